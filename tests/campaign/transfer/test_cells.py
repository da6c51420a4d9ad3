"""Single values as people write them."""

from datetime import date

import pytest

from campaign.parsing.dates import read_date
from campaign.parsing.values import read_method, read_number, read_record, read_weight
from campaign.transfer.columns.claims import read_claim, read_round
from events.refusal import Refusal
from events.values import BLUE, RED, Method, Record, Weight

DRAW, NC = Method.DRAW, Method.NO_CONTEST


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-02", "2024/3/2", "20240302", "2024-03-02T20:00:00+01:00", "02/03/2024", "2.3.2024", "2. 3. 24"),
        *("02-03-2024 20:00", "Sat 02/03/2024", "Saturday, 2/3/24", "2024-03-02 (Sat)", "02/03/2024 8 PM"),
        *("2 March 2024", "March 2nd, 2024", "Sat, Mar. 2, 2024", "02-Mar-24", "2nd of March 2024", "2MAR2024"),
        *("2024–03–02", "２０２４/０３/０２"),
    ],
)
def test_dates(text):
    assert read_date(text, day_first=True) == date(2024, 3, 2)


@pytest.mark.parametrize(
    "text", ["02/03/2024", "Sat 02/03/2024", "02/03/2024 UTC", "March 2024", "Oct 23", "2024", "45353", "2024-02-30"]
)
def test_a_date_is_never_guessed_or_completed(text):
    with pytest.raises(Refusal, match=r"not a date|day first or month first"):
        read_date(text)


@pytest.mark.parametrize(
    ("text", "weight"),
    [
        *((text, Weight(147)) for text in ("147", "147 lbs.", "10st 7", "10 stone 7 lb", "10.5st", "1.47E+02")),
        *((text, Weight(66.7, "kg")) for text in ("66,7kg", "66.7 KG", "６６.７ kg", "66.7 kg (147 lb)")),
        ("146½", Weight(146.5)),
        ("146 1/2 lb", Weight(146.5)),
    ],
)
def test_weights(text, weight):
    assert read_weight(text) == weight


@pytest.mark.parametrize("text", ["10st 14", "1,470", "heavy", "147-154", "inf"])
def test_what_is_no_weight(text):
    with pytest.raises(Refusal, match="weight"):
        read_weight(text)


@pytest.mark.parametrize("text", ["14", "14.0", "14,00", "+14", "１４", "1.40E+01"])
def test_whole_numbers(text):
    assert read_number(text, "Power") == 14


@pytest.mark.parametrize("text", ["14.5", "1.000", "14?", "#REF!", "1e99", "1²"])
def test_what_is_no_whole_number(text):
    with pytest.raises(Refusal, match="Power must be a whole number"):
        read_number(text, "Power")


def test_records():
    assert {read_record(text) for text in ("4-1-0", "4–1", "4 1 0", "4W 1L 0D")} == {Record(4, 1, 0)}
    assert read_record("4-1-2 (3 KOs, 1 NC)") == Record(4, 1, 2, 1, 3)
    with pytest.raises(Refusal, match="knockouts or no contests"):
        read_record("4–1 (2)")
    with pytest.raises(Refusal, match="a date, not a record"):
        read_record("4/1/2000")


def test_methods():
    read = [read_method(text) for text in ("K.O.", "TKO", "RTD", "Corner retirement", "UD", "td", "DQ", "No-Contest")]
    assert read == ["ko", "tko", "tko", "tko", "decision", "decision", "disqualification", "no-contest"]


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        *((text, (8, 12)) for text in ("8 (12), 1:29", "8/12", "8 of 12", "8 (12) 1:29", "8/12x3", "8 (12), 1.29")),
        *((text, (8, None)) for text in ("8", "8.0", "R8", "8th", "Round 8", "8, 2:00")),
        ("? (10)", (None, 10)),
        ("– (12)", (None, 12)),
    ],
)
def test_rounds(text, rounds):
    assert read_round(text) == rounds


def verdict(text, red="Ann Smith", blue="Cat de Wit"):
    claim = read_claim(text, {RED: red, BLUE: blue}, {RED: "Home", BLUE: "Away"}, winner_column=False)
    return claim.outcome, claim.method, claim.round


@pytest.mark.parametrize(
    ("text", "read"),
    [
        *((text, (RED, None, None)) for text in ("W", "Win", "red", "1", "W/L", "A. Smith", "Home", "win_A")),
        *((text, (BLUE, None, None)) for text in ("Loss", "Blue corner", "Fighter 2", "de Wit", "win_B", "Blue win")),
        *((text, (BLUE, None, None)) for text in ("Won by de Wit", "Winner: Cat de Wit", "Smith lost to de Wit")),
        ("W-TKO 8", (RED, "TKO", 8)),
        ("L KO3", (BLUE, "KO", 3)),
        ("Lost by split decision", (BLUE, "split decision", None)),
        ("Smith won via UD in round 12", (RED, "UD", 12)),
        ("Wit won via RTD in round 7", (BLUE, "RTD", 7)),
        ("de Wit def. Smith by SD (115-113, 113-115, 116-112)", (BLUE, "SD", None)),
        ("de Wit wins by KO at 1:29 of round 3", (BLUE, "KO", 3)),
        ("Smith was stopped by de Wit in the 5th", (BLUE, "stopped", 5)),
        ("Smith KO 2", (RED, "KO", 2)),
        ("Smith won the 12-round bout by KO in round 3", (RED, "KO", 3)),
        ("Draw (SD)", (DRAW, "draw", None)),
        ("D-MD", (DRAW, "MD", None)),
        ("No Contest", (NC, "no contest", None)),
    ],
)
def test_verdicts(text, read):
    assert verdict(text) == read


def test_a_name_that_is_also_a_boxing_word():
    assert verdict("Smith won via KO in round 3", blue="Min Ko") == (RED, "KO", 3)
    assert verdict("Smith beat Ko on points", blue="Min Ko") == (RED, "points", None)
    assert verdict("Drew won via UD in round 4", blue="Nancy Drew") == (BLUE, "UD", 4)
    assert verdict("Smith was beaten by Drew", blue="Nancy Drew") == (BLUE, None, None)
    assert verdict("Victoria", blue="Victoria Li") == (BLUE, None, None)
    assert verdict("Bye Lee won by KO", blue="Bye Lee") == (BLUE, "KO", None)
    assert verdict("Kid 3 won via KO in round 3", red="Kid 3") == (RED, "KO", 3)
    assert verdict("Eubank Jr. won via KO", red="Chris Eubank Jr", blue="Roy Jones Jr") == (RED, "KO", None)


@pytest.mark.parametrize("text", ["Brown won by KO", "Smith stopped", "Smith DQ", "Win (NC)", "cancelled", "Smith?!x"])
def test_a_verdict_is_never_guessed(text):
    with pytest.raises(Refusal, match=r"who won|contradicts"):
        verdict(text)


def test_a_surname_that_both_have():
    with pytest.raises(Refusal, match="either boxer"):
        verdict("Smith won via UD", blue="Bea Smith")
