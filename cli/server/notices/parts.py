"""What the GM's pages show of the notices."""

from cli.server.request import PageRequest


def chats(request: PageRequest) -> dict[str, object]:
    """Return each chat, and how the last notice to it went."""
    notifier = request.server.notifier
    return {"chats": notifier.chats, "trouble": notifier.trouble}
