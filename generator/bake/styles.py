"""A page's style sheets as one file, which is lighter than several and is a single request."""

import re
from collections.abc import Mapping

_LINK = rb'<link rel="stylesheet" href="([^"]*/css/)([^"]+)\.css">'


def join_styles(html: bytes, sheets: Mapping[str, bytes]) -> tuple[bytes, dict[str, bytes]]:
    """The page with each run of links to `sheets` made one link, and the joined sheets by their asset path.

    `sheets` goes by name, such as "base". Links to any others stay as they are, and in their order.
    """
    joined = {}

    def join(run: re.Match[bytes]) -> bytes:
        links = re.findall(_LINK, run[0])
        names = [name.decode() for _, name in links]
        name = ".".join(names).replace("/", "-")
        joined[f"css/{name}.css"] = b"".join(sheets[it] for it in names)
        return b'<link rel="stylesheet" href="%b%b.css">' % (links[0][0], name.encode())

    known = b"|".join(re.escape(name.encode()) for name in sheets)
    link = rb'<link rel="stylesheet" href="[^"]*assets/\w+/css/(?:%b)\.css">' % known
    return re.sub(rb"%b(?:\s*%b)+" % (link, link), join, html), joined
