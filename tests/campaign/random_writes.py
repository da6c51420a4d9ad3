"""One write of each kind, with random arguments, for the model test."""

from datetime import date, timedelta

from campaign.bouts import pencil, record
from campaign.bouts.bare_result import record_result
from campaign.bouts.overturn import overturn
from campaign.bouts.terms import Booking
from campaign.careers import boxers, climb, titles, training
from campaign.games.ring.plans import PlanAsked
from campaign.requests.answering import approve, decline
from campaign.requests.asking import ask
from campaign.requests.responding import consent, withdraw
from campaign.rules import house_rules, techniques
from campaign.schedule import calendar, cards, tournaments, undercard
from campaign.story.boxers import add_condition, adjust, end_condition
from campaign.story.journal import tally, write_line
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.results.importing import import_bouts
from campaign.world.clock import advance
from campaign.world.season import Plan, simulate_season

TODAY = date(2024, 1, 9)
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
SCORES = {"power": 19, "speed": 14, "footwork": 13, "defense": 12, "conditioning": 10, "ring-iq": 8}
KINDS = {
    "boxer-registered": 1,
    "boxer-renamed": 1,
    "boxers-merged": 2,
    "boxer-edited": 1,
    "trained": 6,
    "specialty-chosen": 3,
    "weighed-in": 1,
    "retired": 1,
    "unretired": 1,
    "title-created": 1,
    "title-awarded": 2,
    "title-vacated": 2,
    "bout-recorded": 16,
    "rule-set": 2,
    "calendar-set": 1,
    "title-kept": 2,
    "tournament-created": 3,
    "tournament": 1,
    "withdrew": 1,
    "fighter-added": 1,
    "pencil-bout-recorded": 1,
    "season": 1,
    "import": 5,
    "preset-adopted": 1,
    "technique-created": 1,
    "technique-learned": 2,
    "technique-forgotten": 1,
    "card-created": 1,
    "bout-booked": 4,
    "scratched": 1,
    "card-moved": 1,
    "card-cancelled": 1,
    "card": 2,
    "boxer-protected": 1,
    "title-protected": 1,
    "title-closed": 1,
    "condition-added": 2,
    "condition-ended": 1,
    "boxer-adjusted": 2,
    "bout-overturned": 8,
    "journal-written": 1,
    "tallied": 1,
    "turned-pro": 2,
    "made-amateur": 2,
    "regimen-set": 2,
    "regimen-cleared": 1,
    "plan-set": 2,
    "plan-cleared": 1,
    "swapped": 2,
    "camp": 1,
    "advance": 2,
    "request": 5,
    "approval": 3,
    "refusal": 1,
    "withdrawal": 1,
    "consent": 1,
}


def act(draft, kind, chance):
    """One write of a kind, with random arguments. It may well be refused."""
    pick, book = chance.choice, draft.book
    one, other = chance.sample([*(boxer.name for boxer in book.boxers.values()), "Ada", "Bo"], 2)
    belt, cup = pick(["Belt", "Belt", "Crown"]), pick(["Cup", "Vase"])
    ability = pick(["power", "power", "speed"])
    match kind:
        case "boxer-registered":
            boxers.add_boxer(
                draft, pick(NAMES), 145, SCORES, custom=True, career_points=pick([None, 5]), pro=pick([True, False])
            )
        case "boxer-renamed":
            boxers.rename_boxer(draft, one, pick(NAMES))
        case "boxers-merged":
            boxers.merge_boxers(draft, one, other)
        case "boxer-edited":
            boxers.edit_boxer(draft, one, {"gym": pick(NAMES), "player": pick(["Sam", "Kim"])}, {})
        case "trained":
            training.train(draft, one, ability, bonus=pick([True, False]))
        case "specialty-chosen":
            training.choose_specialty(draft, one, f"Focus:{ability}")
        case "weighed-in":
            training.weigh_in(draft, one, pick([145, 145, 150]))
        case "retired" | "unretired":
            (boxers.retire if kind == "retired" else boxers.unretire)(draft, one)
        case "title-created":
            titles.create_title(draft, belt, "welter", amateur=pick([True, False]), top=pick([None, 2]))
        case "title-awarded":
            titles.award_title(draft, belt, one)
        case "title-vacated":
            titles.vacate_title(draft, belt, stripped=pick([True, False]))
        case "rule-set":
            switch = pick(["xp-carry-over", "sparring-points", "ladder", "ladder"]), "on"
            house_rules.set_rule(draft, *pick([("elo-k", "10"), ("stoppage-rest", "2"), switch, switch]))
        case "calendar-set":
            calendar.set_calendar(draft, TODAY)
        case "tournament-created":
            entrants = dict.fromkeys([one, other, *chance.sample(NAMES[:4], 2)])
            tournaments.create_tournament(draft, cup, "knockout", list(entrants), major=True, title=pick([None, belt]))
        case "tournament":
            tournaments.simulate_tournament(draft, cup, chance.randrange(99))
        case "title-kept":
            implying = [reign.implied_by for title in book.titles.values() for reign in title.reigns]
            titles.keep_title(draft, belt, pick([*filter(None, implying)] or [1]))
        case "withdrew":
            tournaments.withdraw(draft, cup, one)
        case "fighter-added":
            pencil.add_fighter(draft, pick(NAMES), 5, "Bomb:4")
        case "pencil-bout-recorded":
            pencil.simulate_bout(draft, "Black Joe", pick([*NAMES[:2], "White Tiger"]), 1)
        case "season":
            simulate_season(draft, Plan(2), chance.randrange(99))
        case "import":
            pairs = [(one, other), chance.sample(NAMES, 2)]
            rows = [
                f"2024-01-0{pick('159')},{red},{blue},{pick(['Win', 'Loss', 'Draw'])},{belt}" for red, blue in pairs
            ]
            sheet = Source("rows", "\n".join(["date,red,blue,result,title", *rows]).encode())
            import_bouts(draft, sheet, Reading(), create_boxers=True)
        case "bout-recorded":
            terms = pick([{}, {"titles": [belt]}, {"titles": [belt]}, {"format": "sparring"}, {"tournament": cup}])
            if "titles" in terms and chance.random() < 0.2:
                terms["missed_weight"] = [one]
            if chance.random() < 0.2:
                terms |= {"purses": [f"{other}:7"], "division": pick([None, "welter"])}
                terms["weighed"] = [f"{other}:{pick([146, 148])}"]
            booking = Booking(rounds=1, seed=chance.randrange(99), **terms)
            if chance.random() < 0.2:
                return record.simulate_bout(draft, one, other, booking)
            result = pick([{"winner": one}, {"winner": other, "method": "ko"}, {"draw": True}, {"no_contest": True}])
            record_result(draft, one, other, booking, **result)
        case _:
            tell(draft, kind, chance, one, other, belt)
    return None


def a_request(draft, chance, other):
    """One of the writes that Sam may ask for."""
    own = chance.choice([boxer.name for boxer in draft.book.played_by("Sam")] or ["Ada"])
    name, card, weight = chance.choice(NAMES), chance.choice(["Gala", "Smoker"]), chance.choice([145, 150])
    return chance.choice(
        [
            lambda tried: boxers.add_boxer(tried, name, 145, SCORES, custom=True),
            lambda tried: boxers.edit_boxer(tried, own, {"rival": other}, {}),
            lambda tried: training.weigh_in(tried, own, weight),
            lambda tried: climb.turn_pro(tried, own),
            lambda tried: cards.book_bout(tried, card, own, other, Booking(rounds=1), TODAY + timedelta(7)),
        ]
    )


def tell(draft, kind, chance, one, other, belt):
    """The same for the GM's own rules, and for the story."""
    pick = chance.choice
    card, night, label = pick(["Gala", "Gala", "Smoker"]), TODAY + timedelta(pick([0, 0, 7])), pick(["cut", "flu"])
    match kind:
        case "preset-adopted":
            house_rules.adopt_preset(draft, pick(["distance", "handbook"]))
        case "technique-created":
            techniques.create_technique(draft, pick(["Bolo", "Shove"]), techniques.PunchAsked("hook"))
        case "technique-learned":
            techniques.learn_technique(draft, one, pick(["Feint", "Bolo"]))
        case "technique-forgotten":
            techniques.forget_technique(draft, one, pick(["Feint", "Bolo"]))
        case "card-created":
            cards.create_card(draft, card, night)
        case "bout-booked":
            cards.book_bout(draft, card, one, other, Booking(rounds=1, titles=pick([[], [belt]])))
        case "scratched":
            cards.scratch(draft, card, one)
        case "card-moved":
            cards.move_card(draft, card, night)
        case "card-cancelled":
            cards.cancel_card(draft, pick(["Smoker", card]))
        case "card":
            undercard.run_card(draft, card, chance.randrange(99))
        case "boxer-protected":
            boxers.protect_boxer(draft, one, pick([True, False]))
        case "title-protected":
            titles.protect_title(draft, belt, pick([True, False]))
        case "title-closed":
            titles.close_title(draft, pick(["Crown", belt]))
        case "condition-added":
            add_condition(
                draft,
                one,
                label,
                ["speed:-1"],
                out=pick([True, False]),
                until=pick([None, TODAY]),
                secret=pick([True, False]),
            )
        case "condition-ended":
            end_condition(draft, one, label)
        case "boxer-adjusted":
            adjust(draft, one, [pick(["power:+2", "power:-3", "ring-iq:-6"])], pick([None, "+6", "-2"]))
        case "bout-overturned":
            if bouts := [entry for entry in draft.history.effective if entry.fact.TYPE == "bout-recorded"]:
                bout = pick(bouts[-3:])
                winner = draft.book.boxer(pick(bout.fact.boxers)).name
                overturn(draft, bout.bout, **pick([{"winner": winner}] * 2 + [{"draw": True}, {"no_contest": True}]))
        case "journal-written":
            write_line(draft, f"Line {chance.randrange(99)}", [one], secret=pick([True, False]))
        case "turned-pro":
            climb.turn_pro(draft, one)
        case "made-amateur":
            boxers.edit_boxer(draft, one, {}, {}, amateur=True)
        case "regimen-set":
            climb.set_regimen(draft, one, [pick(["power", "speed:15"]), "defense"], pick([None, 7]))
        case "regimen-cleared":
            climb.clear_regimen(draft, one)
        case "plan-set":
            climb.set_plan(draft, one, PlanAsked(target=pick(["head", "body"])))
        case "plan-cleared":
            climb.clear_plan(draft, one)
        case "camp":
            training.run_camp(draft, [], 2)
        case "swapped":
            cards.swap(draft, card, one, other)
        case "advance":
            advance(draft, "1d")
        case "request":
            ask(draft, "Sam", a_request(draft, chance, other))
        case "approval":
            approve(draft, [pick(list(draft.book.requests) or [1])])
        case "refusal":
            decline(draft, pick(list(draft.book.requests) or [1]))
        case "withdrawal":
            withdraw(draft, pick(list(draft.book.requests) or [1]))
        case "consent":
            consent(draft, pick(list(draft.book.requests) or [1]), accepted=pick([True, False]))
        case "tallied":
            tally(draft, one, "money", pick(["+5", "-3"]))
