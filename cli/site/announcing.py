"""What the terminal says of a site that has been published."""

from cli.render.terminal import count, say
from cli.site import SiteReport


def published(report: SiteReport) -> None:
    say(f"Published {count(report['files'], 'file')}: {report['written']:,} written, {report['removed']:,} removed.")
    _hidden(report)
    if waiting := report["waiting"]:
        say((f"Left out until their day: {count(waiting, 'entry', 'entries')} dated after today.", "dim"))
    say("Open ", (report["index"], "bold"), whole=True)


def _hidden(report: SiteReport) -> None:
    hidden, by_league = report["hidden"], report["hidden_by_league"]
    if only_here := [each for each in hidden if each not in by_league]:
        say((f"Hidden: {', '.join(hidden)}.", "dim"))
        say(f"Only this folder remembers to hide {', '.join(only_here)}. Other folders and the server do not.")
    elif hidden:
        say((f"Hidden: {', '.join(hidden)}. That holds until --hide nothing.", "dim"))
    if "sheets" in hidden:
        say(("The sheets of the players' own boxers still show.", "dim"))
    if shown := [each for each in by_league if each not in hidden]:
        say(f"The league still hides {', '.join(shown)}, and so will the next publish without --hide nothing.")
