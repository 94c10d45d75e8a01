"""The operator's colours as a style sheet, with text that stays readable on and in them."""

from collections.abc import Mapping

# Backgrounds from theme.css. Accent text is hardest to read on light paper and on a dark card.
PAPER = {"light": "#f7f2e8", "dark": "#181715"}
_DARK_CARD = "#282623"

_BLACK, _WHITE = "#000000", "#ffffff"
_READABLE = 4.6
"""WCAG AA asks for 4.5."""


def style_sheet(colours: Mapping[str, str]) -> str:
    """Rules that override theme.css, in both themes, for each colour given."""
    from coloraide import Color  # Slow to import, and most sites keep the usual colours.

    def readable(colour: str, on: str, towards: str) -> str:
        """The nearest shade of `colour` that can be read on a background."""
        shades = (step.to_string(hex=True) for step in Color.steps([colour, towards], steps=51, space="srgb"))
        return next(shade for shade in shades if Color(shade).contrast(on) >= _READABLE)

    light: dict[str, str] = {}
    for name, colour in sorted(colours.items()):
        light[name] = colour
        light[f"on-{name}"] = max(_BLACK, _WHITE, key=Color(colour).contrast)
    dark = dict(light)
    if accent := colours.get("accent"):
        light["accent-text"] = readable(accent, on=PAPER["light"], towards=_BLACK)
        dark["accent-text"] = readable(accent, on=_DARK_CARD, towards=_WHITE)
    return _rule(":root", light) + _rule(":root.dark", dark)


def _rule(selector: str, colours: Mapping[str, str]) -> str:
    lines = "".join(f"  --{name}: {colour};\n" for name, colour in colours.items())
    return f"{selector} {{\n{lines}}}\n"
