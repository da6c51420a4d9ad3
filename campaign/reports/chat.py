"""Making text safe to paste or post into a chat, where it must read as it was written.

Discord, Slack, Telegram and WhatsApp each have their own Markdown, and only some take a backslash as an escape. So
each character that one of them would act on is replaced by one that looks like it.
"""

import re

# Mentions and channels; emphasis, code and spoilers; links; and the escape itself.
_ANYWHERE = {
    **{"@": "(at)", "<": "‹", ">": "›", "#": "♯"},
    **{"*": "∗", "_": "ˍ", "~": "∼", "`": "ˋ", "|": "¦"},
    **{"[": "⟦", "]": "⟧", "\\": "⧵"},
}
# These are common in ordinary text, so they are replaced only where they would be markup.
_IN_PLACE = {
    r"^( *)-": r"\1–",  # a list, or a rule
    r"^( *)\+": r"\1˖",
    r"^( *[0-9]+)\.(?= )": r"\1․",  # a numbered list
    r"^( *[0-9]+)\)(?= )": r"\1❩",
    r"(?<!\S)/(?=\w)": "∕",  # a command
    r"(?<![0-9]):(?=[\w+-]+:)|:(?=//)": "∶",  # an emoji's name, or an address
    r"&(?=#?\w+;)": "＆",  # an HTML entity
}


def chat_text(text: str) -> str:
    """Return text that no chat will turn into formatting, a mention, an emoji, a command or a masked link."""
    for markup, lookalike in _IN_PLACE.items():
        text = re.sub(markup, lookalike, text, flags=re.MULTILINE)
    return text.translate(str.maketrans(_ANYWHERE))
