"""The difference between two Books: what a write, a correction or a season has changed."""

from collections.abc import Iterator
from datetime import date

from events import shell
from events.values import TournamentKind, spelled
from events.words import Text, Worded, either, run, words
from projections import ladder, orders, plans, regimens, requests, story_impact, tournaments
from projections.book import Book, Boxer, Title, Tournament, in_force_on
from projections.career_points import career_rank
from projections.change import Change
from projections.eligibility import of_other_level
from projections.house_rules import RULES
from projections.identity import story_on
from projections.objections.base import Objection
from projections.objections.competition import HolderAbsent
from projections.rankings import heading, rungs
from projections.specialties import specialties_available, specialties_to_take
from projections.summary import title_terms
from projections.training import xp_for_a_rise

MOST_REIGNS_TOLD = 4  # of one belt


def _figures(book: Book, boxer: Boxer, today: date) -> dict[tuple[str, str], object]:
    """Return the single things on a sheet, by their kind of change and their label."""
    regimen, plan = in_force_on(boxer.regimens, today), in_force_on(boxer.plans, today)
    return {
        ("name", "name"): boxer.name,
        ("weight", "weight"): boxer.weight or "none",
        ("division", "division"): boxer.division or "none",
        ("status", "status"): "retired" if boxer.retired else "active",
        ("protection", "protected"): "yes" if boxer.protected else "no",
        ("regimen", "regimen"): regimens.in_words(regimen) if regimen else "none",
        ("plan", "plan"): plans.in_words(plan) if plan else "none",
        ("record", "record"): str(boxer.record),
        ("knockouts", "knockouts"): boxer.record.knockouts,
        ("points", "Career Points"): boxer.points,
        ("rank", "rank"): career_rank(book, boxer.points),
        ("rating", "rating"): round(boxer.rating),
    }


def impact(before: Book, after: Book, today: date) -> list[Change]:
    """Return the difference between two Books: belts and lost effects first, then each boxer's changes, then the
    rankings.
    """
    changes = [*_existence(before, after), *_league(before, after), *_notes(before, after)]
    changes += story_impact.of_cards(before, after)
    for number, boxer in after.boxers.items():
        old = before.boxers.get(number)
        if old and (old != boxer or before.rules != after.rules):  # a rule can change a rank, with no change of points
            changes += _boxer(before, after, old, boxer)
            changes += _orders(old, boxer, after.today)
            changes += _story(after, old, boxer)
            changes += story_impact.of_boxer(old, boxer)
    was, now = rungs(before, before.calendar or today), rungs(after, after.calendar or today)
    for table, number in now | was if ladder.is_on(before) == ladder.is_on(after) else ():
        old_rung, rung = was.get((table, number)), now.get((table, number))
        if old_rung != rung and number in after.boxers:
            moved = " → ".join(f"#{each}" if each else "unranked" for each in (old_rung, rung))
            changes.append(Change("ranking", after.boxers[number].name, f"{heading(table)} {moved}"))
    return changes


def _existence(before: Book, after: Book) -> Iterator[Change]:
    """Yield what has come into the league, or gone from it. A season's own nights are no news."""
    for was, now in zip(before.named().values(), after.named().values(), strict=True):
        for number in sorted(now.keys() - was.keys() - _season_nights(after)):
            yield Change("added", now[number].name, "is now in the book")
        for number in sorted(was.keys() - now.keys() - _season_nights(before)):
            merged = number in after.merged
            text = f"is now part of {after.boxer(number).name}" if merged else "is no longer in the book"
            yield Change("removed", was[number].name, text)


def _season_nights(book: Book) -> set[int]:
    return {card.id for card in book.cards.values() if card.world}


def _league(before: Book, after: Book) -> Iterator[Change]:
    for number, title in after.titles.items():
        yield from _title(before, after, before.titles.get(number) or Title(0, "", 0, None), title)
    for number, tournament in after.tournaments.items():
        if (old := before.tournaments.get(number)) != tournament:
            yield from _tournament(after, old, tournament)
    for number, fighter in after.fighters.items():
        if (was := before.fighters.get(number)) and (was.wins, was.losses) != (fighter.wins, fighter.losses):
            yield Change("record", fighter.name, f"record {was.wins}-{was.losses} → {fighter.wins}-{fighter.losses}")
    if before.name and before.name != after.name:
        yield Change("name", "The league", f"name {before.name} → {after.name}")
    for rule in RULES:
        if before.rule(rule) != after.rule(rule):
            yield Change("rule", rule, f"{before.rule(rule)} → {after.rule(rule)}")
    if ladder.is_on(after) and not ladder.is_on(before):
        active = (boxer for boxer in after.boxers.values() if not boxer.retired)
        professionals = sorted(boxer.name for boxer in active if ladder.is_pro(after, boxer))
        yield Change("ladder", "Professionals", ", ".join(professionals) or "nobody yet")
    for number in sorted((requests.waiting(after).keys() - requests.waiting(before).keys()) & before.requests.keys()):
        yield Change("request", f"Request {number}", "waits again")
    if before.calendar != after.calendar:
        yield Change("calendar", "Calendar", " → ".join(str(b.calendar or "the real date") for b in (before, after)))


def _title(before: Book, after: Book, old: Title, title: Title) -> Iterator[Change]:
    if old.protected != title.protected:
        yield Change("protection", title.name, "is protected" if title.protected else "is no longer protected")
    if old.id and title_terms(old) != title_terms(title):
        yield Change("belt", title.name, f"is now {title_terms(title) or 'open to any professional'}")
    if old.closed != title.closed:
        yield Change("belt", title.name, "is closed" if title.closed else "is open again")
    if old.holder != title.holder:
        if old.holder:
            yield Change("belt", before.boxer(old.holder).name, f"loses {title.name}")
        if title.holder:
            yield Change("belt", after.boxer(title.holder).name, f"gains {title.name}")
        elif not title.closed:
            yield Change("belt", title.name, "is vacant")
    if (stranded := _held_across_levels(after, title)) and not _held_across_levels(before, old):
        yield Change("spoiled", title.name, f"cannot be fought for. {stranded.cause} Vacate the belt, or amend it.")
    yield from _lineage(before, after, old, title)


def _held_across_levels(book: Book, title: Title) -> Objection | None:
    return of_other_level(book, title, book.boxer(title.holder)) if title.holder else None


def _lineage(before: Book, after: Book, old: Title, title: Title) -> Iterator[Change]:
    """Yield how a belt's past has changed: reign by reign if that is brief, and then who holds it."""
    was, now = ({(reign.holder, reign.won): reign for reign in each.reigns} for each in (old, title))
    told = []
    for began, reign in (was | now).items():
        name = (after if began in now else before).boxer(reign.holder).name
        if began in now and reign.implied_by and (began not in was or was[began].implied_by != reign.implied_by):
            keep = _command("title keep", title.name, str(reign.implied_by))
            implied = f"is taken to have vacated {title.name}, as bout {reign.implied_by} was for it. If not: "
            yield Change("implied", name, Worded(implied, keep))
        if began in was and began in now:
            if was[began].defenses != reign.defenses:
                defended = f"defenses of {title.name} {was[began].defenses} → {reign.defenses}"
                told.append(Change("defense", name, defended))
            if was[began].ended not in (None, reign.ended) and reign.ended:
                told.append(Change("reign", name, f"reign with {title.name} now ends on {reign.ended}"))
        elif reign.ended:
            verb = "gains" if began in now else "loses"
            told.append(Change("reign", name, f"{verb} a reign with {title.name}, {reign.won} to {reign.ended}"))
    if len(told) <= MOST_REIGNS_TOLD:
        yield from told
    else:
        yield Change("reign", title.name, f"reigns {len(was)} → {len(now)}")
    has_moved = old.holder == title.holder and title.holder and old.reigns[-1].won != title.reigns[-1].won
    if title.holder and (has_moved or any(change.kind == "reign" for change in told)):
        yield Change("reign", title.name, f"is held by {after.boxer(title.holder).name}, since {title.reigns[-1].won}")


def _tournament(after: Book, old: Tournament | None, tournament: Tournament) -> Iterator[Change]:
    if (winner := tournaments.champion(tournament)) != (old and tournaments.champion(old)):
        text = f"won by {after.boxer(winner).name}" if winner else "no longer has a winner"
        yield Change("tournament", tournament.name, text)
    elif old and not winner and tournament.rules.draw is TournamentKind.KNOCKOUT:
        for pair, meeting in tournament.met.items():
            if meeting.winner and old.met.get(pair) != meeting and meeting.winner in tournaments.still_in(tournament):
                yield Change("tournament", tournament.name, f"{after.boxer(meeting.winner).name} goes through")


def _notes(before: Book, after: Book) -> Iterator[Change]:
    """Yield the notes that have come and gone. Several bouts that stop or start deciding one belt are told as one."""
    was, now = _objections(before), _objections(after)
    changed = {about: objection for about, objection in (now | was).items() if (about in was) != (about in now)}
    gone, come = ([changed[about] for about in changed if (about in now) == is_new] for is_new in (False, True))
    if gone == come:  # an entry has been mended, and its notes have passed to the new version
        return
    by_belt: dict[tuple[str, bool], list[Objection]] = {}
    for about, objection in changed.items():
        if isinstance(objection, HolderAbsent):
            by_belt.setdefault((objection.name, about in now), []).append(objection)
    for (belt, is_new), (first, *later) in by_belt.items():
        if later:
            yield Change("reign", belt, f"{len(later) + 1} later bouts {'no longer' if is_new else 'now'} decide it")
        if later and is_new:
            yield Change("note", belt, Worded(f"The first of them: {first.cause}", _mend(first)))
    for about, objection in changed.items():
        if isinstance(objection, HolderAbsent) and by_belt[objection.name, about in now][1:]:
            continue
        if about in now:
            noted = Worded(f"{objection.CONSEQUENCE}. {objection.cause}", _mend(objection))
            yield Change("note", f"Entry {about[0]}", noted)
        else:
            yield Change("note-cleared", f"Entry {about[0]}", f"no longer noted: {objection.cause}")


def _objections(book: Book) -> dict[tuple[int, object], Objection]:
    return {(entry, objection.key): objection for entry, noted in book.notes.items() for objection in noted}


def _mend(objection: Objection) -> Text:
    if not isinstance(objection, HolderAbsent):
        return ""
    return words(" To let that bout decide it: ", _command("title vacate", objection.name, before=f"b{objection.bout}"))


def _command(command: str, *names: str, **options: str) -> Text:
    """Return a command to paste, or a page's button for it. A name that looks like an option needs -- before it."""
    flags = [each for name, value in options.items() for each in (f"--{name}", value)]
    rest = [*flags, "--", *names] if any(name.startswith("-") for name in names) else [*names, *flags]
    return either(f"ringbook {command} {shell.join(rest)}", run(command, *names, **options))


def _boxer(before: Book, after: Book, old: Boxer, new: Boxer) -> Iterator[Change]:
    for ability, score in new.scores.items() if old.scores else ():
        if old.scores[ability] != score:
            yield Change("score", new.name, f"{spelled(ability)} {old.scores[ability]} → {score}")
        if old.xp[ability] != new.xp[ability]:
            earned = f"{old.xp[ability]} → {new.xp[ability]} of {xp_for_a_rise(after, score)}"
            yield Change("xp", new.name, f"{spelled(ability)} XP {earned}")
    if bool(old.scores) != bool(new.scores):
        yield Change("score", new.name, "has scores now" if new.scores else "has no scores now")
    for verb, having, lacking in (("gains", new, old), ("loses", old, new)):
        for specialty in having.specialties:
            if specialty not in lacking.specialties:
                yield Change("specialty", new.name, f'{verb} the specialty "{specialty.focus}"')
    for verb, book, having, lacking in (("knows", after, new, old), ("no longer knows", before, old, new)):
        for number in having.techniques:
            if number not in lacking.techniques:
                yield Change("technique", new.name, f"{verb} {book.techniques[number].name}")
    if bool(old.fading_since) != bool(new.fading_since):
        yield Change("stage", new.name, "is fading" if new.fading_since else "is no longer fading")
    if ladder.is_on(after) and (is_pro := ladder.is_pro(after, new)) != ladder.is_pro(before, old):
        yield Change("level", new.name, "is now a professional" if is_pro else "is now an amateur")
    was = _figures(before, old, after.today)
    for (kind, label), now in _figures(after, new, after.today).items():
        if was[kind, label] != now:
            yield Change(kind, new.name, f"{label} {was[kind, label]} → {now}")
    if specialties_available(after, new) > specialties_available(before, old) and specialties_to_take(after, new):
        yield Change("specialty-earned", new.name, "may choose a specialty")


def _orders(old: Boxer, new: Boxer, today: date) -> Iterator[Change]:
    """Yield the changes to what is dated ahead of a boxer's regimen, plan and player."""
    was, now = orders.coming(old, today), orders.coming(new, today)
    for verb, having, lacking in (("", now, was), ("no longer ", was, now)):
        for day, of, to in (each for each in having if each not in lacking):
            yield Change("coming", new.name, f"{verb}from {day}: {of} {to or 'none'}")


def _story(after: Book, old: Boxer, new: Boxer) -> Iterator[Change]:
    old_story, story = story_on(after, old, after.today), story_on(after, new, after.today)
    for field in old_story | story:
        if (field in old.secret) != (field in new.secret):
            yield Change("story", new.name, f"{field} is {'secret' if field in new.secret else 'no longer secret'}")
        if old_story.get(field) != story.get(field):
            yield Change("story", new.name, f"{field} {old_story.get(field, 'none')} → {story.get(field, 'none')}")
