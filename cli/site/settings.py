"""What `--url` says, for `publish` and `serve` alike."""

from urllib.parse import quote, urlsplit

import idna

from events.refusal import Refusal


def public_address(url: str) -> str:
    """Return a URL as the start of every page's address."""
    if not (url := url.strip()):
        return ""
    try:
        parts = urlsplit(url)
        is_sound = (
            parts.scheme in ("http", "https") and parts.hostname and url.isprintable() and " " not in parts.netloc
        )
        name, colon, port = parts.netloc.partition(":")
        host = parts.netloc if parts.netloc.isascii() else idna.encode(name, uts46=True).decode() + colon + port
    except ValueError:
        is_sound = False
    if not is_sound or parts.query or parts.fragment:
        raise Refusal(f'"{url}" is not the address of a folder on the web.', "Write it as https://example.org/league.")
    path = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%~:@+")
    return f"{parts.scheme}://{host}{path}/"
