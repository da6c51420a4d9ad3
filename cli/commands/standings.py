"""Commands for where everyone stands: rankings, titles and the record book."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import AnyDivision, BoutNumber, BoxerName, OneLevel, TitleName, Viewing, WritingFact, day
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
title = group(app, "title", "Create titles, and read their histories.", 'title history "Harbour Belt"')


@command(app, "rankings", "rankings welterweight --since 2024-01-01")
def rankings(
    view: Viewing,
    division: AnyDivision = None,
    order: Annotated[
        str | None, text("rating|points|record", "What to sort by; by default, the league's own order.")
    ] = None,
    since: Annotated[str | None, text("DATE", "Show each boxer's movement since then.")] = None,
    level: OneLevel = None,
) -> Output:
    """Show the rankings, champions on top."""
    from campaign.reports.standings import rankings
    from cli.render import standings

    return Shown(rankings(view, division, order, day(since), level), standings.rankings)


@command(app, "h2h", 'h2h "Maya Torres" "Eddie Dahl"', desk=Desk("Head to head", tool=True))
def h2h(one: BoxerName, other: BoxerName, view: Viewing) -> Output:
    """Show two boxers' record against each other."""
    from campaign.reports.records import head_to_head
    from cli.render import records

    return Shown(head_to_head(view, one, other), records.head_to_head)


@command(app, "records", "records --year 2024 --top 3")
def records(
    view: Viewing,
    top: Annotated[int, text("N", "How many of each; by default, 5.", least=1)] = 5,
    year: Annotated[
        int | None, text("YEAR", "That year's records, and its fighter, fight and upset.", None, "--year")
    ] = None,
) -> Output:
    """Show the records: streaks, knockouts, reigns, defenses, upsets."""
    from campaign.reports.records import records_report
    from cli.render import records

    return Shown(records_report(view, top, year), records.record_book)


@command(app, "digest", "digest --since 2024-01-01", desk=Desk("News for the chat", page="news", tool=True))
def digest(
    view: Viewing,
    since: Annotated[
        str | None, text("DATE", "The first day of the news; by default, the day that the calendar last moved from.")
    ] = None,
) -> Output:
    """Tell the public's news, as text for the group's chat."""
    from campaign.reports.digest import digest
    from cli.render import season

    return Shown(digest(view, day(since)), season.digest)


@command(
    title,
    "create",
    'title create "Canal Belt" --division welterweight',
    desk=Desk("New belt", page="titles", needed=["division"]),
)
def create(
    name: Annotated[str, argument("The new title's name.")],
    write: WritingFact,
    division: Annotated[str | None, text("D", "The division that it belongs to.", kind=Kind.DIVISION)] = None,
    amateur: Annotated[bool, flag("--amateur", "It is for amateurs.")] = False,
    needs: Annotated[str | None, text("RANK", "The career rank that a challenger needs.", kind=Kind.RANK)] = None,
    top: Annotated[int | None, text("N", "A challenger must be among the top N contenders.")] = None,
    defend_within: Annotated[
        int | None, text("WEEKS", "Its holder must defend it this often.", label="Weeks between defenses, at most")
    ] = None,
) -> Output:
    """Create a vacant title."""
    from campaign.careers.titles import create_title

    return write(create_title, name, division, amateur=amateur, needs=needs, top=top, defend_within=defend_within)


@command(title, "award", 'title award "Canal Belt" "Maya Torres"', desk=Desk("Award a belt"))
def award(title: TitleName, name: BoxerName, write: WritingFact) -> Output:
    """Give a title to a boxer without a bout."""
    from campaign.careers.titles import award_title

    return write(award_title, title, name)


@command(title, "vacate", 'title vacate "Harbour Belt"')
def vacate(title: TitleName, write: WritingFact) -> Output:
    """Record that the holder gives a title up."""
    from campaign.careers.titles import vacate_title

    return write(vacate_title, title)


@command(title, "strip", 'title strip "Harbour Belt" --note "missed weight"')
def strip(title: TitleName, write: WritingFact) -> Output:
    """Take a title from its holder."""
    from campaign.careers.titles import vacate_title

    return write(vacate_title, title, stripped=True)


@command(title, "keep", 'title keep "Harbour Belt" 12', desk=Desk("Keep the belt with its holder"))
def keep(title: TitleName, number: BoutNumber, write: WritingFact) -> Output:
    """Rule that an imported title bout without the holder leaves the belt with them."""
    from campaign.careers.titles import keep_title

    return write(keep_title, title, number)


@command(title, "protect", 'title protect "Harbour Belt"', desk=Desk("Protect the belt"))
def protect(title: TitleName, write: WritingFact) -> Output:
    """Keep a title for your story: the world will not put it at stake."""
    from campaign.careers.titles import protect_title

    return write(protect_title, title, True)


@command(title, "unprotect", 'title unprotect "Harbour Belt"', desk=Desk("Unprotect the belt"))
def unprotect(title: TitleName, write: WritingFact) -> Output:
    """Give a protected title back to the world."""
    from campaign.careers.titles import protect_title

    return write(protect_title, title, False)


@command(title, "close", 'title close "Harbour Belt"', desk=Desk(previewed=True))
def close(title: TitleName, write: WritingFact) -> Output:
    """End a title for good. Its history stays."""
    from campaign.careers.titles import close_title

    return write(close_title, title)


@command(title, "history", 'title history "Harbour Belt"')
def history(title: TitleName, view: Viewing) -> Output:
    """Show a title's reigns, oldest first."""
    from campaign.reports.standings import title_history
    from cli.render import standings

    return Shown(title_history(view, title), standings.lineage)


@command(title, "list", "title list")
def list_all(view: Viewing) -> Output:
    """List the titles and their holders."""
    from campaign.reports.standings import title_list
    from cli.render import standings

    return Shown(title_list(view.book), standings.titles)
