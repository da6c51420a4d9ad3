"""What every league has without an entry of its own. Stored facts refer to these by their ids, which are negative."""

from events.values import Ability, Contest, Fighter, Lasting, Modifier, Punch, SpecialPunch, Technique

ORIGINAL_FIGHTERS = {
    -1: Fighter("Black Joe", 10, "Big Magnum", 4, {"straight": 3, "hook": 3}),
    -2: Fighter("White Tiger", 12, "Thunder punch", 4, {"uppercut": 3}),
    -3: Fighter("Kamikaze Sansuki", 10, "Kamikaze shot", 6, {}),
    -4: Fighter("Mister Question", 15, "Athena Bom", 4, {}),
}

# The three that the handbook names. A bout freezes their numbers, so tuning them changes no bout already fought.
# `ringbook balance --techniques` measures them. None costs Stamina, which the handbook leaves too scarce to spend.
# A cached Book holds them too, so raise FOLD_VERSION with any change.
STOCK_TECHNIQUES = {
    -11: Technique(
        "Feint",
        contest=Contest(Ability.RING_IQ, Ability.RING_IQ, Modifier(+8, (Ability.POWER, Ability.SPEED), Lasting.ROUND)),
        uses=2,
    ),
    -12: Technique("Combination", punch=SpecialPunch(Punch.CROSS, Ability.SPEED, 4, 10), uses=6),
    -13: Technique(
        "Force the guard",
        contest=Contest(
            Ability.POWER,
            Ability.DEFENSE,
            Modifier(-4, (Ability.DEFENSE, Ability.FOOTWORK, Ability.RING_IQ), Lasting.BOUT),
            on_opponent=True,
        ),
        uses=1,
    ),
}
