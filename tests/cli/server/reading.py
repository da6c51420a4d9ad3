"""What a GM reads on a page, and what must never be among it."""

import re
from html.parser import HTMLParser

OF_A_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|`|ringbook (?!serve)[a-z]+ ['\-0-9]|\b[A-Z]{3,}[:=][A-Z±]|\b[Ss]eed\b|█|<pre"
)


class _Text(HTMLParser):
    def __init__(self):
        super().__init__()
        self.parts = []

    def handle_starttag(self, tag, attributes):
        self.parts += ["<pre"] * (tag == "pre")
        self.parts += [value for name, value in attributes if name in ("placeholder", "aria-label")]

    def handle_data(self, data):
        self.parts.append(data)


def text_of(html):
    """Return all the words of some HTML, those that are folded away included."""
    reader = _Text()
    reader.feed(html)
    return " ".join(" ".join(reader.parts).split())


def terminal_talk(html):
    """Return each flag, command, placeholder or seed in some HTML, with the words around it."""
    text = text_of(html)
    return [text[max(0, found.start() - 40) : found.end() + 40] for found in OF_A_TERMINAL.finditer(text)]
