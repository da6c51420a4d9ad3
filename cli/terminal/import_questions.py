"""When an import is unsure of a file: ask at a terminal, and anywhere else print the commands that would settle it."""

import os
import sys
from collections.abc import Callable, Sequence

import typer

from campaign.transfer.columns.headers import IGNORE
from campaign.transfer.columns.options import Reading
from campaign.transfer.columns.suggestions import Choices, ColumnSample, Need, Suggestion, Unsettled
from cli.dispatch.registry import Output
from cli.dispatch.writer import Writer
from cli.render.terminal import refuse, say
from cli.terminal.completion import DEFAULT_LEAGUE, LEAGUE_VARIABLE
from events import shell
from events.refusal import Refusal
from projections.names import word

_QUESTIONS = {Need.DATE: "On what day were the bouts (YYYY-MM-DD)?", Need.BOXER: "Whose record is it?"}


class NoAnswer(Exception):
    """The user would rather not go on."""


def settled(attempt: Callable[[Reading], Output], reading: Reading, write: Writer, file: str) -> Output:
    """Try the import until it is sure of the file. No question is asked while the league is being written."""

    def command(options: Reading) -> str:
        return _command(write, file, options)

    may_ask = file != "-" and not reading.guess and not write.context.json and _at_terminal()
    given = reading
    while True:
        try:
            shown = attempt(reading)
        except Unsettled as unsettled:
            if not may_ask or not (unsettled.offers or unsettled.need or unsettled.choices):
                _print_refusal(unsettled, command)
                raise typer.Exit(1) from None
            say((unsettled, "yellow"), *(f"\n  {detail}" for detail in unsettled.details[:10]), stderr=True)
            try:
                reading = _answer(unsettled, reading)
            except NoAnswer:
                raise Refusal("Nothing was imported.") from None
        except Refusal:
            if reading != given:
                say("With your answers, the command is: ", command(reading), stderr=True, whole=True)
            raise
        else:
            if reading != given:
                say("Next time: ", command(reading), stderr=True, whole=True)
            return shown


def _at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()


def _command(write: Writer, file: str, reading: Reading) -> str:
    """Return the whole command under other options, quoted for the shell."""
    words = ["ringbook"]
    league = write.context.path
    if league != DEFAULT_LEAGUE or os.environ.get(LEAGUE_VARIABLE):
        words += ["--league", league]
    path = f"./{file}" if file.startswith("-") and file != "-" else file
    words += [*write.context.name.split(), path, *reading.options()]
    for option, value in (("--note", write.stamp.note), ("--by", write.stamp.by)):
        if value:
            words += [option, value]
    if write.stamp.dry_run:
        words.append("--dry-run")
    if write.context.json:
        words.append("--json")
    return shell.join(words)


def _print_refusal(unsettled: Unsettled, command: Callable[[Reading], str]) -> None:
    """Print a refusal with the commands that would lift it.

    Each line stays whole, so that a command can be copied from a narrow terminal.
    """
    refuse(Refusal(unsettled.cause, details=unsettled.details, line=unsettled.line))
    for line in unsettled.hint_lines(command):
        say((line, "cyan"), stderr=True, whole=True)


def _ask(question: str) -> str:
    say((question, "bold"), stderr=True)
    try:
        return input("> ").strip()
    except EOFError:
        raise NoAnswer from None


def _choose(question: str, answers: Sequence[str], default: str = "") -> str:
    """Ask for one of the answers, by its whole word or by a beginning that no other has."""
    while True:
        typed = word(_ask(question) or default)
        exact = [answer for answer in answers if word(answer) == typed]
        begun = [answer for answer in answers if typed and word(answer).startswith(typed)]
        if len(exact or begun) == 1:
            return (exact or begun)[0]
        say(f"Answer with one of: {', '.join(answers)}.", stderr=True)


def _answer(unsettled: Unsettled, reading: Reading) -> Reading:
    if unsettled.need:
        if not (given := _ask(_QUESTIONS[unsettled.need])):
            raise NoAnswer
        return reading._replace(date=given) if unsettled.need is Need.DATE else reading._replace(boxer=given)
    choices, offers = unsettled.choices, unsettled.offers
    if choices is None:
        return _pick_offer(offers).reading
    if offers:
        offer = _narrow(offers, choices)
        _show(offer.label, offer.sentences, offer.reading, reading)
        answer = _choose("Import it so? yes, no, or columns to name them yourself [no]", ("yes", "no", "columns"), "no")
        if answer == "yes":
            return offer.reading
        if answer == "no":
            raise NoAnswer
    return _column_by_column(choices, reading)


def _show(label: str, sentences: Sequence[str], proposed: Reading, given: Reading) -> None:
    say(f"{label}:", *(f"\n    {sentence}" for sentence in sentences), stderr=True)
    if proposed.create_boxers and not given.create_boxers:
        say("Its names will be registered as new boxers.", stderr=True)


def _pick_offer(offers: Sequence[Suggestion]) -> Suggestion:
    if len(offers) == 1:
        for sentence in offers[0].sentences:
            say(f"    {sentence}", stderr=True)
        if _choose(f"{offers[0].label}, say yes [no]", ("yes", "no"), "no") == "no":
            raise NoAnswer
        return offers[0]
    numbers = [str(number) for number in range(1, len(offers) + 1)]
    for number, offer in zip(numbers, offers, strict=True):
        say(f"  {number}. {offer.label}", *(f"\n       {sentence}" for sentence in offer.sentences), stderr=True)
    answer = _choose(f"Which is it? {', '.join(numbers)} or neither [neither]", [*numbers, "neither"], "neither")
    if answer == "neither":
        raise NoAnswer
    return offers[int(answer) - 1]


def _narrow(offers: Sequence[Suggestion], choices: Choices) -> Suggestion:
    """Ask about just those columns on which the readings differ."""
    for column in choices.columns:
        fields = list(dict.fromkeys(offer.fields.get(column.number, IGNORE) for offer in offers))
        if len(fields) > 1:
            field = _choose(f"{_about(column)} Is it {' or '.join(fields)}?", fields)
            offers = [offer for offer in offers if offer.fields.get(column.number, IGNORE) == field]
    return offers[0] if len(offers) == 1 else _pick_offer(offers)


def _about(column: ColumnSample) -> str:
    return f"Column {column.label} holds {', '.join(cell[:30] for cell in column.cells)}."


def _column_by_column(choices: Choices, given: Reading) -> Reading:
    say(f"The fields are {', '.join(choices.fields)}.", stderr=True)
    mapping = list(choices.reading.mapping)
    for column in choices.columns:
        field = _choose(f"{_about(column)} Which field is it? [{IGNORE}]", [*choices.fields, IGNORE], IGNORE)
        if field != IGNORE:
            mapping.append(f"{column.address}={field}")
    reading = choices.reading._replace(mapping=mapping)
    sentences = choices.sentences(reading)
    if not sentences:
        raise Refusal("Those columns are not enough to read a row.")
    _show("That gives", sentences, reading, given)
    if _choose("Import it so? yes or no [no]", ("yes", "no"), "no") == "no":
        raise NoAnswer
    return reading
