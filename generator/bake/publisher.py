"""The operator's own files that the settings name: a logo, and a script for visitor counts."""

from pathlib import Path

from generator.core.errors import refusal
from generator.core.settings import Settings

PUBLIC = "public"
MAX_LOGO_BYTES = 100_000


def read_logo(root: Path, settings: Settings) -> dict[str, bytes]:
    """The logo as an asset, by name; nothing if there is none."""
    if not (name := settings.publisher and settings.publisher.logo):
        return {}
    place = settings.places["publisher"]
    path = next((it for it in (root / name, root / PUBLIC / name) if it.is_file()), None)
    if not path:
        raise refusal(place, f"There is no file {name} for the logo.", f"Put it beside {place.file}.")
    if path.stat().st_size > MAX_LOGO_BYTES:
        cause = (
            f"The logo {name} is over the limit of {MAX_LOGO_BYTES:,} bytes, and every player must load it."
        )
        raise refusal(place, cause, "Use an SVG, or a picture about 60 pixels high.")
    return {f"icons/publisher{path.suffix.lower()}": path.read_bytes()}


def check_script(public: Path, settings: Settings) -> None:
    """Refuse a script of the site's own that is not among the files to publish."""
    script = settings.analytics
    if script and script.is_own and not (public / script.attributes["src"]).is_file():
        cause = f"There is no file {PUBLIC}/{script.attributes['src']}."
        raise refusal(
            settings.places["analytics"], cause, "Put it there, or give its whole https:// address."
        )
