"""A server that has begun to listen."""

import sys

import msgspec

from cli.render.terminal import say, warn
from cli.server import ServerReport
from cli.server.http.address import LOOPBACK, Address, on_the_network

_NO_NETWORK = "This machine seems to be on no network, so no phone can open these links."


def as_one_line(report: ServerReport, address: Address) -> None:
    if address.lan and address.host == LOOPBACK:
        warn(_NO_NETWORK)
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


def welcoming(report: ServerReport, address: Address) -> None:
    say(("There is no league here yet. This link starts one:", "bold"))
    say((f"  {report['gm']}", "cyan"), whole=True)
    say("Leave this running while you play. Ctrl-C stops it.")
    _tell_who_can_connect(address)


def listening(report: ServerReport, address: Address) -> None:
    behind = f", behind {address.public}" if address.public else ""
    say((f"Serving on {address.own}{behind}. ", "bold"), "Ctrl-C stops it.\n")
    links = [("Your desk, with everyone's QR code", report["gm"]), ("The big screen", report["watch"])]
    for whose, link in [*links, *report["players"].items()]:
        say((whose, "bold"))
        say((f"  {link}", "cyan"), whole=True)
    say()
    if not report["players"]:
        say("Nobody has a corner yet. A boxer's Player, at the desk or with --player, gets one.")
    _tell_who_can_connect(address)


def _tell_who_can_connect(address: Address) -> None:
    if address.lan and address.host == LOOPBACK:
        warn(_NO_NETWORK)
    elif address.lan:
        if others := [f"{host} ({name})" for host, name in on_the_network().items() if host != address.host]:
            say(f"If no phone can open these links, give --address one of: {', '.join(others)}.")
        say(("This is plain HTTP: use it only on a network that you trust.", "yellow"))
    elif not address.public:
        say(("Only this machine can open these links. --lan lets phones in.", "dim"))
    sys.stdout.flush()
