"""Reads the settings that say who publishes the site, and how far ahead."""

import re
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from generator.core.calendar import RELEASED_AHEAD
from generator.core.nodes import Node
from generator.core.settings import Analytics, Publisher

PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")

_WEB_ADDRESS = re.compile(r"https?://[a-z0-9.-]+(:\d+)?([/?#][^\s<>\"]*)?", re.IGNORECASE | re.ASCII)
_OWN_SCRIPT = re.compile(r"(\w[\w.-]*/)*\w[\w.-]*\.m?js", re.ASCII)
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+")
_SCRIPT_KEYS = ("src", "sends-to", "integrity", "crossorigin")


def days_ahead(node: Node) -> int:
    days = node.number("`publish-ahead`")
    if days < RELEASED_AHEAD:
        cause = f"`publish-ahead: {days}` would leave players in the east without a puzzle."
        raise node.refusal(cause, f"Give {RELEASED_AHEAD} or more.")
    return days


def publisher(node: Node) -> Publisher:
    if isinstance(node.value, str):
        return Publisher(node.text("The publisher"))
    fields = node.fields("`publisher`", required=("name",), optional=("link", "logo"))
    given = {key: it for key, it in fields.items() if not it.is_empty}
    return Publisher(
        fields["name"].text("The name"),
        _web_address(given["link"]) if "link" in given else None,
        _picture(given["logo"]) if "logo" in given else None,
    )


def contact(node: Node) -> str:
    address = node.text("The contact").removeprefix("mailto:")
    if not _EMAIL.fullmatch(address):
        raise node.refusal(f'"{address}" is not an email address.', "Write it like puzzles@example.org.")
    return address


def analytics(node: Node) -> Analytics:
    """The script's address alone, or the attributes of the tag that its provider gives."""
    fields = {"src": node}
    if not isinstance(node.value, str):
        keys = (key.text("A key").lower() for key, _ in node.pairs("`analytics`"))
        data = [key for key in keys if re.fullmatch("data-[a-z0-9_-]+", key)]
        fields = node.fields("`analytics`", required=("src",), optional=(*_SCRIPT_KEYS[1:], *data))
    elif "<script" in node.value.lower():
        cure = "Give its attributes on lines of their own below: `src:`, and each that starts with `data-`."
        raise node.refusal("This is a whole tag.", cure)
    sends_to = (
        [_web_address(it) for it in fields.pop("sends-to").listed("`sends-to`")]
        if "sends-to" in fields
        else []
    )
    attributes = {key: it.text(f"`{key}`") for key, it in fields.items()}
    source = attributes["src"]
    if source.startswith("//"):
        attributes["src"] = f"https:{source}"
    if not _WEB_ADDRESS.fullmatch(attributes["src"]):
        attributes["src"] = source.removeprefix("/").removeprefix("public/")
        if not _OWN_SCRIPT.fullmatch(attributes["src"]):
            cure = "Write it like https://example.org/count.js, or name a script that is in public/."
            raise fields["src"].refusal(f'"{source}" is not the address of a script.', cure)
    addresses = map(urlsplit, filter(_WEB_ADDRESS.fullmatch, [*attributes.values(), *sends_to]))
    return Analytics(attributes, sorted({f"{it.scheme}://{it.netloc}".lower() for it in addresses}))


def _web_address(node: Node) -> str:
    address = node.text("The address")
    if not _WEB_ADDRESS.fullmatch(address):
        raise node.refusal(f'"{address}" is not a web address.', "Write it like https://example.org/.")
    return address


def _picture(node: Node) -> str:
    typed = node.text("The logo")
    path = PurePosixPath(typed.replace("\\", "/"))
    if ":" in typed or path.is_absolute() or ".." in path.parts:
        cure = "Copy the picture there, and give its name, such as logo.svg."
        raise node.refusal(f'"{typed}" is not in the site\'s folder.', cure)
    if path.suffix.lower() not in PICTURES:
        raise node.refusal(f'"{typed}" is not a picture for the web.', f"Use one of: {', '.join(PICTURES)}.")
    return str(path)
