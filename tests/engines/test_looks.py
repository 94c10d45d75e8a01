"""What WebKit and Firefox might draw otherwise than Chromium."""

_OFF_CENTRE = """async (png, selector) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 2000 });
  const context = canvas.getContext("2d");
  context.drawImage(picture, 0, 0);
  const box = document.querySelector(selector).getBoundingClientRect();
  const [left, top, size] = [box.left, box.top, box.width].map(Math.round);
  const { data } = context.getImageData(left, top, size, size);
  const dark = [...Array(size * size).keys()].filter((at) => data[4 * at + 1] < 90);
  const mean = (along) => dark.reduce((sum, at) => sum + along(at) + 0.5, 0) / dark.length;
  return Math.hypot(mean((at) => at % size) - size / 2, mean((at) => Math.floor(at / size)) - size / 2);
}"""
"""How many pixels the dark part of a square element lies from its middle, in a screenshot."""


def test_a_colour_blind_shape_is_centred(visitor):
    visitor.open("quartets/").click("#open-settings")
    visitor.click("[name=theme][value=light]")
    visitor.click("#shapes")
    visitor.close_dialog()
    visitor.click("#deselect")  # A click waits for the page to be still, and brings the pencils into view.
    assert visitor.call(_OFF_CENTRE, list(visitor.driver.screenshot()), '.pencil [data-level="green"]') < 1.5


def test_a_link_has_a_thin_underline(visitor):
    underline = """() => {
      const style = getComputedStyle(document.querySelector("#cannot-save .link"));
      return [style.textDecorationLine, style.textDecorationThickness];
    }"""
    assert visitor.open("credits/").call(underline) == ["underline", "1px"]
