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
    light: dict[str, str] = {}
    for name, colour in sorted(colours.items()):
        light[name] = colour
        light[f"on-{name}"] = max(_BLACK, _WHITE, key=lambda text: contrast(text, colour))
    dark = dict(light)
    if accent := colours.get("accent"):
        light["accent-text"] = _readable(accent, on=PAPER["light"], towards=_BLACK)
        dark["accent-text"] = _readable(accent, on=_DARK_CARD, towards=_WHITE)
    return _rule(":root", light) + _rule(":root.dark", dark)


def contrast(one: str, other: str) -> float:
    """WCAG's contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, on: str, towards: str) -> str:
    """The nearest shade of `colour` that can be read on a background."""
    shades = (_mix(colour, towards, step / 50) for step in range(51))
    return next(shade for shade in shades if contrast(shade, on) >= _READABLE)


def _mix(one: str, other: str, share: float) -> str:
    pairs = zip(_channels(one), _channels(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (_linear(channel / 255) for channel in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _rule(selector: str, colours: Mapping[str, str]) -> str:
    lines = "".join(f"  --{name}: {colour};\n" for name, colour in colours.items())
    return f"{selector} {{\n{lines}}}\n"
