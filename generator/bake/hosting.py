"""The files that browsers, hosts and search engines read, and players never see."""

import json
from collections.abc import Iterable
from html import escape
from urllib.parse import urlsplit

from generator.bake.colours import PAPER
from generator.core.settings import Settings

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"


def host_files(settings: Settings, pages: Iterable[str]) -> dict[str, bytes]:
    """What the host reads. None of it is kept for offline play."""
    files = {".nojekyll": ""}
    if settings.address:
        files["sitemap.xml"] = _sitemap(settings.address, pages)
    if settings.headers:
        files["_headers"] = _headers(folder(settings), _policy(settings))
    return {name: text.encode() for name, text in files.items()}


def folder(settings: Settings) -> str:
    """The site's path on its host, such as `/games/`, as far as the settings tell."""
    return urlsplit(settings.address or "/").path


def manifest(settings: Settings, assets: str) -> bytes:
    """What makes the site installable. It has no `id`, which would be relative to the origin."""
    icons = [
        {
            "src": f"{assets}icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": settings.title,
        "short_name": settings.title,
        "description": settings.tagline,
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER["light"],
        "theme_color": PAPER["light"],
        "icons": icons,
    }
    return json.dumps(fields, indent=2).encode()


def _sitemap(address: str, pages: Iterable[str]) -> str:
    entries = "".join(f"  <url><loc>{escape(address + page)}</loc></url>\n" for page in pages)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )


def _policy(settings: Settings) -> str:
    """Only the script for visitor counts may reach another origin."""
    if not (origins := settings.analytics and " ".join(settings.analytics.origins)):
        return _POLICY
    return "; ".join([_POLICY, *(f"{kind}-src 'self' {origins}" for kind in ("script", "connect", "img"))])


def _headers(root: str, policy: str) -> str:
    """For Netlify and Cloudflare Pages. They join rules that overlap, so no header is set twice."""
    return (
        f"{root}*\n  Content-Security-Policy: {policy}\n  X-Content-Type-Options: nosniff\n"
        f"{root}assets/*\n  Cache-Control: public, max-age=31536000, immutable\n"
        f"{root}data/*\n  Cache-Control: no-cache\n"
        f"{root}sw.js\n  Cache-Control: no-cache\n"
    )
