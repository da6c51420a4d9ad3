"""An amendment: the command that wrote an entry, run again as its replacement, with only what was wrong given."""

from collections.abc import Mapping

from campaign.bouts.same_dice import restate
from cli.dispatch.fact_arguments import Origin
from cli.dispatch.registry import REQUIRED, Output, Parameter, commands, spelled
from cli.dispatch.writer import Writer
from events.refusal import Refusal
from events.words import Blank, option, run, words
from projections.names import word

FROM_THE_DICE = ("red", "blue", "winner", "draw", "no_contest", "method", "round")
_ASIDES = {"note", "because"}


def options_of(origin: Origin) -> list[Parameter]:
    """Return what an amendment can change beside its entry's own options, with each argument as an option."""
    own = commands()[origin.command].parameters.values() if origin.command else ()
    taken = {*commands()["amend"].parameters, "replaces", "times"}
    return [_as_an_option(each, taken) for each in own if each.name not in taken]


def _as_an_option(parameter: Parameter, taken: set[str]) -> Parameter:
    spec, names = parameter.spec, parameter.spec.names
    if spec.is_argument:
        in_the_help = "bout" if spec.metavar == "N" else (spec.metavar or "").lower()
        also = [in_the_help] if in_the_help.isalpha() and in_the_help not in taken else []
        names = tuple(f"--{name}" for name in dict.fromkeys([spelled(parameter.name), *also]))
    if parameter.default is not REQUIRED:
        return parameter
    return Parameter(parameter.name, parameter.type | None, None, spec._replace(is_argument=False, names=names))


def amend(write: Writer, origin: Origin, changes: Mapping[str, object]) -> Output | None:
    stamp = write.stamp._replace(replaces=origin.entry.number)
    unset = {word(name) for name in stamp.unset}
    if origin.is_rolled:
        _check_dice_stand(origin, {*map(word, changes), *unset})
    moves = origin.entry.fact.DATED and (stamp.date or stamp.before)
    if not origin.command or not (changes or moves or unset - _ASIDES):
        return write._replace(stamp=stamp)(restate)
    command = commands()[origin.command]
    arguments = {name: origin.values[name] for name, each in command.parameters.items() if each.default is REQUIRED}
    placing = {"date": stamp.date and str(stamp.date), "replaces": str(stamp.replaces), "unset": list(stamp.unset)}
    return command.run(write.context, arguments | stamp._asdict() | placing | dict(changes))


def _check_dice_stand(origin: Origin, named: set[str]) -> None:
    if name := next((name for name in FROM_THE_DICE if word(name) in named), None):
        bout = origin.entry.bout
        raise Refusal(
            words(f"Bout {bout} was rolled, and its dice would no longer fit another ", option(spelled(name)), "."),
            words(
                run("bout edit", bout),
                " mends a die, ",
                run("bout overturn", bout),
                " changes the official result, and ",
                run("bout result", Blank("…"), replaces=f"b{bout}"),
                " puts a bare result in its place.",
            ),
        )
