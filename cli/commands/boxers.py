"""`ringbook boxer`: registering boxers, and reading their sheets."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk, Player
from cli.dispatch.options import BoxerName, OneDivision, Seed, Viewing, WritingDated, WritingFact
from cli.dispatch.parameters import Kind, Options, argument, flag, text
from cli.dispatch.registry import Output, Shown, parameters_of
from events.refusal import Misuse
from events.words import option, words

app = typer.Typer()
boxer = group(app, "boxer", "Register boxers, and read their sheets.", 'boxer show "Maya Torres"')

_SHEET, _STORY, _CUSTOM = "The sheet", "The story", "A sheet as it stands"
Score = Annotated[int | None, text("N", "That ability's score.", _SHEET, on_a_page="")]
Specialties = Annotated[
    list[str] | None,
    text(
        "FOCUS:ABILITY",
        "A specialty, which adds 2 to its ability. With --custom, give each one that the scores already include.",
        _SHEET,
        kind=Kind.SPECIALTY,
        on_a_page="It adds 2, except to a sheet as it stands, whose scores include it.",
    ),
]
Custom = Annotated[
    bool,
    flag(
        "--custom",
        "Allow any scores from 3 to 20, for a sheet that was made in another way.",
        _CUSTOM,
        label="Any scores",
    ),
]
SecretFields = Annotated[
    list[str] | None,
    text("FIELD", "Keep this part of the story from the other players; repeatable.", _STORY, kind=Kind.STORY_FIELD),
]
RevealedFields = Annotated[
    list[str] | None,
    text("FIELD", "Make this secret part of the story public; repeatable.", _STORY, kind=Kind.STORY_FIELD),
]
_WEIGHT = text("WEIGHT", 'The weight, such as 147, 66.7kg or "10st 7".', _SHEET, "--weight")


def _scores(
    scores: Annotated[
        str | None,
        text(
            "TEXT",
            "All six scores at once: Power, Speed, Footwork, Defense, Conditioning and Ring IQ, in that order.",
            _SHEET,
            on_forms=False,
        ),
    ] = None,
    power: Score = None,
    speed: Score = None,
    footwork: Score = None,
    defense: Score = None,
    conditioning: Score = None,
    ring_iq: Annotated[int | None, text("N", "That ability's score.", _SHEET, label="Ring IQ", on_a_page="")] = None,
    recovery: Annotated[int | None, text("N", "The Recovery score; by default, 10.", _CUSTOM)] = None,
) -> dict[str, int]:
    """Return the scores that were given. Each of the other parameters is named for its ability."""
    named = {ability: score for ability, score in locals().items() if isinstance(score, int)}
    if scores is None:
        return named
    from campaign.parsing.values import read_scores

    if named.keys() - {"recovery"}:
        raise Misuse(words("give ", option("scores"), " or the abilities one by one, and not both"))
    return read_scores(scores) | named


def _story(
    age: Annotated[str | None, text("N", "Their age in years.", _STORY, on_a_page="")] = None,
    identity: Annotated[str | None, text("TEXT", "Who they are in a few words, such as she/her.", _STORY)] = None,
    hometown: Annotated[str | None, text("TEXT", "Where they come from.", _STORY)] = None,
    style: Annotated[str | None, text("TEXT", "How they fight, such as slugger or out-boxer.", _STORY)] = None,
    gym: Annotated[str | None, text("TEXT", "Where they train.", _STORY)] = None,
    reason: Annotated[str | None, text("TEXT", "Why they box.", _STORY)] = None,
    goal: Annotated[str | None, text("TEXT", "What they want.", _STORY)] = None,
    rival: Annotated[str | None, text("TEXT", "Whom they most want to beat.", _STORY)] = None,
    stake: Annotated[str | None, text("TEXT", "A personal stake outside the ring.", _STORY)] = None,
    player: Annotated[
        str | None, text("NAME", "Who plays this boxer. The world never fights or trains for a player.", _STORY)
    ] = None,
) -> dict[str, str]:
    """Return the parts of a story that were given. Each parameter is named for its field."""
    return {field: told for field, told in locals().items() if told is not None}


Scores = Annotated[dict[str, int], Options(_scores)]
Story = Annotated[dict[str, str], Options(_story)]
_A_PLAYERS_SCORES = parameters_of(_scores).keys() - {"recovery"}
_A_PLAYERS_STORY = {*parameters_of(_story), "secret"} - {"player"}


@command(
    boxer,
    "add",
    'boxer add "Ada Quinn" --weight 147 --scores "15 14 13 12 10 8" --specialty "Left hook:power"',
    desk=Desk("New boxer", page="boxers", open_panel=_SHEET, unfolded=["player"], needed=["weight"]),
    player=Player({"name", "weight", "specialty", *_A_PLAYERS_SCORES, *_A_PLAYERS_STORY}, own=()),
)
def add(
    name: Annotated[str, argument("The new boxer's name.")],
    scores: Scores,
    story: Story,
    write: WritingFact,
    weight: Annotated[str | None, _WEIGHT] = None,
    specialty: Specialties = None,
    custom: Custom = False,
    xp: Annotated[
        list[str] | None,
        text("ABILITY:N", "Training XP so far; repeatable.", _CUSTOM, kind=Kind.ADJUSTMENT, label="XP", example="2"),
    ] = None,
    career_points: Annotated[int | None, text("N", "The Career Points that they have already.", _CUSTOM)] = None,
    record: Annotated[
        str | None, text("W-L-D", "The wins, losses and draws that they have already.", _CUSTOM, example="12-3-1")
    ] = None,
    secret: SecretFields = None,
    reveal: RevealedFields = None,
    pro: Annotated[bool, flag("--pro", "They are a professional already.", _SHEET, label="Professional")] = False,
) -> Output:
    """Register a boxer. The six core scores are 15, 14, 13, 12, 10 and 8, in any order.

    A sheet with other scores needs --custom.
    """
    from campaign.careers.boxers import add_boxer
    from campaign.parsing.values import read_xp

    if weight is None and write.stamp.replaces is None:
        raise Misuse(words("a new boxer needs a ", option("weight")))
    return write(
        add_boxer,
        name,
        weight,
        scores,
        specialty or (),
        story=story,
        custom=custom,
        xp=dict(map(read_xp, xp or ())),
        career_points=career_points,
        record=record,
        pro=pro,
        secret=secret or (),
        reveal=reveal or (),
    )


@command(boxer, "show", 'boxer show "Maya Torres"')
def show(name: BoxerName, view: Viewing) -> Output:
    """Show a boxer's character sheet."""
    from campaign.reports.sheets import boxer_show
    from cli.render import sheets

    return Shown(boxer_show(view, name), sheets.sheet)


@command(boxer, "list", "boxer list --division welterweight")
def list_all(
    view: Viewing,
    division: OneDivision = None,
    players: Annotated[bool, flag("--players", "Only those who have a player.")] = False,
) -> Output:
    """List the boxers, by name."""
    from campaign.reports.sheets import boxer_list
    from cli.render import sheets

    return Shown(boxer_list(view, division, players=players), sheets.roster)


@command(boxer, "timeline", 'boxer timeline "Maya Torres"', desk=Desk(tool=True))
def timeline(name: BoxerName, view: Viewing) -> Output:
    """Show a whole career in order: bouts, journal lines, conditions and belts."""
    from campaign.reports.story import timeline
    from cli.render import story

    return Shown(timeline(view, name), story.timeline)


@command(boxer, "stats", 'boxer stats "Maya Torres"', desk=Desk(tool=True))
def stats(name: BoxerName, view: Viewing) -> Output:
    """Show a boxer's punches thrown and landed, by punch and target."""
    from campaign.reports.records import boxer_stats
    from cli.render import records

    return Shown(boxer_stats(view, name), records.boxer_stats)


@command(
    boxer,
    "edit",
    'boxer edit "Maya Torres" --gym "Iron Bell"',
    desk=Desk("Edit", order=4, open_panel=_STORY),
    player=Player({"name", "reveal", *_A_PLAYERS_STORY}),
)
def edit(
    name: BoxerName,
    story: Story,
    scores: Scores,
    write: WritingFact,
    specialty: Specialties = None,
    custom: Custom = False,
    weight: Annotated[str | None, _WEIGHT] = None,
    secret: SecretFields = None,
    reveal: RevealedFields = None,
    amateur: Annotated[bool, flag("--amateur", "They count as an amateur from this date.", _SHEET)] = False,
) -> Output:
    """Change a boxer's story (an empty text erases a field), or give first scores to one who has none."""
    from campaign.careers.boxers import edit_boxer

    return write(
        edit_boxer,
        name,
        story,
        scores,
        specialty or (),
        custom=custom,
        weight=weight,
        amateur=amateur,
        secret=secret or (),
        reveal=reveal or (),
    )


@command(boxer, "rename", 'boxer rename "Maya Torres" "Maya Torres Vega"')
def rename(
    old: Annotated[str, argument("A boxer's name.", kind=Kind.BOXER, label="Boxer")],
    new: Annotated[str, argument("The new name.", label="New name")],
    write: WritingFact,
) -> Output:
    """Give a boxer another name, throughout the book."""
    from campaign.careers.boxers import rename_boxer

    return write(rename_boxer, old, new)


@command(boxer, "merge", 'boxer merge "M. Torres" "Maya Torres"', desk=Desk(previewed=True))
def merge(name: BoxerName, into: BoxerName, write: WritingFact) -> Output:
    """Join two spellings of one person: the first one's history goes to the second."""
    from campaign.careers.boxers import merge_boxers

    return write(merge_boxers, name, into)


@command(
    boxer, "turn-pro", 'boxer turn-pro "Maya Torres"', desk=Desk("Turn professional", order=0), player=Player({"name"})
)
def turn_pro(name: BoxerName, write: WritingFact) -> Output:
    """Turn an amateur professional. They keep their points and record, and give up their amateur belts."""
    from campaign.careers.climb import turn_pro

    return write(turn_pro, name)


@command(boxer, "retire", 'boxer retire "Maya Torres"')
def retire(name: BoxerName, write: WritingFact) -> Output:
    """Retire a boxer, who leaves the rankings and vacates any belt."""
    from campaign.careers.boxers import retire

    return write(retire, name)


@command(boxer, "unretire", 'boxer unretire "Maya Torres"')
def unretire(name: BoxerName, write: WritingFact) -> Output:
    """Bring a boxer out of retirement."""
    from campaign.careers.boxers import unretire

    return write(unretire, name)


@command(boxer, "protect", 'boxer protect "Eddie Dahl"')
def protect(name: BoxerName, write: WritingFact) -> Output:
    """Keep a boxer for your story: the world will not book or retire them."""
    from campaign.careers.boxers import protect_boxer

    return write(protect_boxer, name, True)


@command(boxer, "unprotect", 'boxer unprotect "Eddie Dahl"')
def unprotect(name: BoxerName, write: WritingFact) -> Output:
    """Give a protected boxer back to the world."""
    from campaign.careers.boxers import protect_boxer

    return write(protect_boxer, name, False)


@command(boxer, "adjust", 'boxer adjust "Maya Torres" --score speed:-1 --note "the years tell"')
def adjust(
    name: BoxerName,
    write: WritingFact,
    score: Annotated[
        list[str] | None,
        text("ABILITY:±N", "A change to a score, which stays within 3 and 20; repeatable.", kind=Kind.ADJUSTMENT),
    ] = None,
    career_points: Annotated[str | None, text("±N", "Added to their Career Points.")] = None,
) -> Output:
    """Override a score or the Career Points, as an event in the story."""
    from campaign.story.boxers import adjust

    return write(adjust, name, score or (), career_points)


@command(boxer, "age", 'boxer age "Maya Torres" --roll 14', desk=Desk("Age roll", needed=["roll"]))
def age(
    name: BoxerName,
    write: WritingFact,
    roll: Annotated[int | None, text("N", "The face of the d20.")] = None,
    lose: Annotated[
        list[str] | None, text("ABILITY", "A point to lose, in place of the rule's; repeatable.", kind=Kind.ABILITY)
    ] = None,
) -> Output:
    """Record an extra age roll. The calendar makes two a year by itself, under the house rule ageing."""
    from campaign.careers.age import roll_for_age

    return write(roll_for_age, name, roll, lose or ())


@command(
    boxer, "generate", "boxer generate --count 8 --division middleweight", desk=Desk("Make up opponents", page="boxers")
)
def generate(
    count: Annotated[int, text("N", "How many boxers to make.")],
    write: WritingDated,
    division: OneDivision = None,
    seed: Seed = None,
    experience: Annotated[
        str, text("novice|pro|elite", "How far their careers have come; by default, novice.")
    ] = "novice",
) -> Output:
    """Make up boxers, with names and stories, to fill the league."""
    from campaign.reports.writes import written
    from campaign.world.generate import generate_boxers
    from cli.render import writes

    draft, _ = write.at_length(generate_boxers, count, division, seed, experience)
    return Shown(written(draft), writes.written)
