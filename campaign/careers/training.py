"""The everyday entries of a career: training, specialties and weigh-ins."""

from campaign.draft import Draft
from campaign.reading.values import read_ability, read_specialty, read_weight
from events import facts
from projections.titles import out_of_division


def train(draft: Draft, name: str, ability: str, *, bonus: bool = False) -> None:
    draft.record(facts.Trained(draft.book.find_boxer(name).id, read_ability(ability), bonus))


def choose_specialty(draft: Draft, name: str, specialty: str) -> None:
    draft.record(facts.SpecialtyChosen(draft.book.find_boxer(name).id, read_specialty(specialty)))


def weigh_in(draft: Draft, name: str, weight: str | float) -> None:
    number = draft.book.find_boxer(name).id
    draft.record(facts.WeighedIn(number, read_weight(str(weight))))
    boxer = draft.book.boxer(number)
    draft.warnings += [
        f"{boxer.name} still holds {title.name}, a {title.division} title, until it is vacated or stripped."
        for title in draft.book.belts(boxer)
        if out_of_division(title, boxer)
    ]
