"""Which addresses a link or an image may have."""

import re
from html import unescape

SCHEMES = frozenset({
    "http", "https", "ftp", "ftps", "sftp", "mailto", "tel", "sms", "geo", "maps", "webcal",
    "irc", "ircs", "matrix", "xmpp", "facetime", "skype", "whatsapp", "tg", "sgnl", "discord",
    "slack", "msteams", "zoommtg",
})  # fmt: skip
"""The allowed URL schemes. Each fetches a page or opens an app, and none runs a script."""

# Browsers skip tabs and line ends anywhere, and spaces and control characters at the start.
_SKIPPED = re.compile(r"^[\x00-\x20]+|[\t\n\r]")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):")


def address_problem(written: str, image: bool = False) -> str | None:
    """Why an `href` or `src` is not allowed, or None if it is. `written` may hold HTML entities."""
    address = _SKIPPED.sub("", unescape(written)).lower()
    found = _SCHEME.match(address)
    if not found or found[1] in SCHEMES or (image and address.startswith("data:image/")):
        return None
    return (
        f"An address can't start with '{found[1][:40]}:'. "
        "Use https:, mailto: or tel:, or the path of a file in docs/."
    )
