"""`ringbook serve`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cli.commands import command
from cli.dispatch.context import Context
from cli.dispatch.parameters import flag, text

app = typer.Typer()

USUAL_PORT = 8020


@command(app, "serve", "serve --lan --hide sheets", kept_off="It is the server itself.")
def serve(
    context: Context,
    port: Annotated[
        int, text("N", "The port to listen on; 0 picks a free one.", least=0, most=65535, shows_default=True)
    ] = USUAL_PORT,
    lan: Annotated[bool, flag("--lan", "Let phones on this network in. It is plain HTTP: trust the network.")] = False,
    address: Annotated[str | None, text("IP", "Like --lan, but put this address in the links.")] = None,
    url: Annotated[str | None, text("PUBLIC", "The address of your own HTTPS proxy.", None, "--url")] = None,
    hide: Annotated[
        list[str] | None, text("sheets|stories|notes|nothing", "Keep this from all but the GM from now on; repeatable.")
    ] = None,
    new_links: Annotated[bool, flag("--new-links", "Replace everyone's link.")] = False,
    invite: Annotated[list[str] | None, text("PLAYER", "Make a link for one who has no boxer yet; repeatable.")] = None,
    notify: Annotated[
        list[str] | None, text("URL", "Send notices to this chat from now on; repeatable. `nothing` forgets them all.")
    ] = None,
    opens: Annotated[bool, flag("--open", "Open the desk in your browser.")] = False,
) -> None:
    """Run the evening on your desk, players' phones and a big screen.

    In an empty folder, the desk's link opens a page that starts a league.
    """
    import webbrowser
    from threading import Thread

    from campaign.parsing.values import clean_name, clean_text
    from cli.render.terminal import refuse
    from cli.server import ServerReport, Settings, announcing, serve
    from cli.server.http.address import Address
    from cli.server.notices.chats import check_addresses
    from cli.site.settings import public_address

    gm = clean_text(context.author or "", "author") or "GM"
    public = public_address(url or "").rstrip("/")
    invited = [clean_name(name, "player's name") for name in invite or ()]
    check_addresses(chats := [url.strip() for url in notify or ()])
    settings = Settings(port, lan or bool(address), address or "", public, hide or (), new_links, gm, invited, chats)
    is_new = not os.path.lexists(context.path)

    def announce(report: ServerReport, address: Address) -> None:
        in_words = announcing.welcoming if is_new else announcing.listening
        (announcing.as_one_line if context.json else in_words)(report, address)
        if opens:  # on a thread, since a browser in a terminal does not return
            Thread(target=webbrowser.open, args=[report["gm"]], daemon=True).start()

    serve(Path(context.path), settings, announce, refuse)
