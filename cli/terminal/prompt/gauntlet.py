"""A pencil gauntlet at the prompt: one live bout after another, until the first loss."""

from collections.abc import Iterator, Sequence
from functools import partial

from campaign.bouts.live.stored import Live
from campaign.bouts.live.table import AnyTable
from campaign.bouts.pencil import book_bout, hp_left, line_up
from campaign.games import transcript
from campaign.games.dice import Chance, seed_or_fresh
from cli.dispatch.options import Seats
from cli.dispatch.writer import Writer
from cli.render.terminal import say
from cli.terminal.prompt import script_given, seating_for, sit_through
from events.values import RED


def play_gauntlet(
    write: Writer, seats: Seats, hero: str, opponents: Sequence[str], seed: int | None, *, carry: bool
) -> None:
    hero, *opponents = line_up(write.league.book(), hero, opponents)
    seating, lines, seeds, hp = (
        seating_for(seats),
        iter(script_given().lines),
        Chance(seed_or_fresh(seed), "gauntlet"),
        None,
    )
    for beaten, opponent in enumerate(opponents):
        say((f"Gauntlet, {beaten + 1} of {len(opponents)}: {hero} v {opponent}", "bold cyan"))
        make = partial(book_bout, red=hero, blue=opponent, seed=seeds.seed(), red_hp=hp)
        live, _ = Live.start(write.league, write.stamp, make)
        table, result = sit_through(write, live, seats, seating, partial(_until_decided, lines))
        if not result:
            return
        result.draw()
        fight = table.lines.fight()
        if not (fight.verdict and fight.verdict.winner is RED):
            say((f"{hero} falls, having beaten {beaten} of {len(opponents)}.", "bold"))
            return
        hp = hp_left(fight) if carry else None
    say((f"{hero} has run the gauntlet.", "bold green"))


def _until_decided(lines: Iterator[transcript.Line], table: AnyTable) -> transcript.Transcript:
    """Return a script's lines for one bout, and leave the rest unread for the next."""

    def own() -> Iterator[transcript.Line]:
        while not table.lines.fight().verdict and (line := next(lines, None)):
            yield line

    return transcript.Transcript({}, own())
