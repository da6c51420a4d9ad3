"""The facts of the gym.

A fact is a frozen record of something that was done. It never holds what follows from that: "Ada trained Power", and
not "Ada's Power is 16". A stored score would outlive a correction to the session that raised it.
"""

from attrs import frozen

from events.values import Ability, Dated, Specialty


@frozen
class Trained(Dated):
    """A training session in one ability."""

    TYPE = "trained"  # its name in the file, which never changes
    boxer: int  # the number of the entry that registered them, so that a rename changes no fact
    ability: Ability
    bonus: bool = False  # the GM awarded a second XP
    by_regimen: bool = False  # the calendar recorded it, and it follows any correction to the regimen
    times: int = 1  # one of the world's training camps is many sessions in one entry


@frozen
class SpecialtyChosen(Dated):
    """A boxer takes a specialty that Career Points have earned."""

    TYPE = "specialty-chosen"
    boxer: int
    specialty: Specialty
