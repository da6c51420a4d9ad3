"""Values as people type them: text, names, numbers, weights, records, specialties and methods."""

import re
import unicodedata

from events.refusal import Refusal
from events.values import Ability, Method, Record, Specialty, Weight
from projections.names import key, pick, word

LONGEST_NAME = 120
LONGEST_TEXT = 4000
MOST_DIGITS = 19
POUNDS_IN_A_STONE = 14
LIGHTEST_BARE_WEIGHT = 90
_SENSIBLE_WEIGHT = {"lb": (40, 1500), "kg": (18, 680)}

# Control characters, lone surrogates, and the marks that reverse a line's direction.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def tidy(text: str) -> str:
    """Return the text on one line, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").split())


def printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text)


def clean_text(text: str, what: str, longest: int = LONGEST_TEXT) -> str:
    text = tidy(text)
    if len(text) > longest:
        raise Refusal(f"The {what} is {len(text):,} characters long, and the limit is {longest:,}.")
    if found := UNPRINTABLE.search(text):
        raise Refusal(f"The {what} holds a character that cannot be printed: U+{ord(found[0]):04X}.", "Take it out.")
    return text


def clean_name(text: str, what: str = "name") -> str:
    name = clean_text(text, what, LONGEST_NAME)
    if not key(name):
        raise Refusal(f"The {what} is empty.")
    return name


def _plain_digits(text: str) -> str:
    """Return a number's text without full-width digits, or a spreadsheet's scientific format."""
    text = re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), tidy(text))
    if re.fullmatch(r"[0-9]([.,][0-9]+)?[Ee]\+?0?[0-9]", text):
        return f"{float(text.replace(',', '.')):.12g}"
    return text


def read_number(text: str, what: str) -> int:
    if not (match := re.fullmatch(r"([+-]?([0-9]+))(?:[.,]0{1,2})?", _plain_digits(text))):
        raise Refusal(f'{what} must be a whole number, not "{text}".')
    if len(match[2]) > MOST_DIGITS:
        raise Refusal(f"{what} has {len(match[2]):,} digits, and the limit is {MOST_DIGITS}.")
    return int(match[1])


def read_rating(text: str) -> float:
    """Read a rating: 1720, 1720.5, 1720,5 or 1,720. A mark before exactly three digits sets off the thousands."""
    plain = re.sub(r"^([0-9])[., ']([0-9]{3})(?![0-9])", r"\1\2", _plain_digits(text))
    if not re.fullmatch(r"[0-9]{1,9}(?:[.,][0-9]+)?", plain):
        raise Refusal(f'A rating must be a number, not "{text}".')
    return float(plain.replace(",", "."))


def read_flag(text: str, what: str) -> bool:
    if word(text) in ("yes", "y", "true", "on", "1", "x"):
        return True
    if word(text) in ("no", "n", "false", "off", "0"):
        return False
    raise Refusal(f'{what} must be yes or no, not "{text}".')


def read_ability(text: str) -> Ability:
    return Ability.DEFENSE if word(text) == "defence" else pick("ability", text, Ability)


def read_scores(text: str) -> dict[str, int]:
    """Read the six core scores in the sheet's order, such as "15 14 13 12 10 8". A seventh is Recovery."""
    numbers = re.split(r"[\s,/]+", text.strip())
    if len(numbers) not in (len(Ability) - 1, len(Ability)):
        raise Refusal(f'"{text}" is not six scores.', f"They go in this order: {', '.join(list(Ability)[:-1])}.")
    return {str(ability): read_number(number, "A score") for ability, number in zip(Ability, numbers, strict=False)}


def read_specialty(text: str) -> Specialty:
    focus, colon, ability = text.rpartition(":")
    if not colon:
        raise Refusal(f'"{text}" is not a specialty.', 'Write FOCUS:ABILITY, as in "Left hook:power".')
    return Specialty(clean_name(focus, "specialty's focus"), read_ability(ability))


def read_xp(text: str) -> tuple[str, int]:
    ability, colon, amount = text.rpartition(":")
    if not colon:
        raise Refusal(f'"{text}" is not Training XP.', "Write ABILITY:N, as in power:2.")
    return read_ability(ability), read_number(amount, "XP")


_FRACTIONS = {" ?¼| 1/4": ".25", " ?½| 1/2": ".5", " ?¾| 3/4": ".75"}
_AMOUNT = r"([0-9]{1,4}(?:[.,][0-9]+)?)"
_POUNDS = r"(?:lbs?\.?|pounds?|#)"
_WEIGHT = re.compile(
    rf"{_AMOUNT} ?(?:(?P<lb>{_POUNDS})|(?P<kg>kgs?\.?|kilos?|kilogram(?:me)?s?)"
    rf"|(?P<st>st\.?|stones?),? ?(?:{_AMOUNT} ?{_POUNDS}?)?)?"
)


def read_weight(text: str, unit: str = "lb") -> Weight:
    """Read a weight: 147, 66.7kg or 10st 7. A bare number is in `unit`."""
    typed = re.sub(r" \([0-9][^()]*\)$", "", _plain_digits(text).lower())  # "147 lb (66.7 kg)" says it twice
    for fraction, decimals in _FRACTIONS.items():
        typed = re.sub(fraction, decimals, typed)
    if unit == "st":
        typed = re.sub(r"^([0-9]+)[ -]([0-9.]+)$", r"\1st \2", typed)
    if not (match := _WEIGHT.fullmatch(typed)):
        raise Refusal(f'"{text}" is not a weight.', 'Write pounds (147), kilograms (66.7kg) or stones ("10st 7").')
    unit = next((name for name in ("lb", "kg", "st") if match[name]), unit)
    amount, pounds = (float((part or "0").replace(",", ".")) for part in (match[1], match[5]))
    if pounds >= POUNDS_IN_A_STONE:
        raise Refusal(f'"{text}" is not a weight: a stone has {POUNDS_IN_A_STONE} pounds.')
    if unit == "st":
        amount, unit = amount * POUNDS_IN_A_STONE + pounds, "lb"
    least, most = _SENSIBLE_WEIGHT[unit]
    if not least <= amount <= most:
        raise Refusal(f"{amount:g} {unit} is no boxer's weight.", f"ringbook takes {least} to {most} {unit}.")
    return Weight(round(amount, 3), unit)


def read_record(text: str) -> Record:
    """Read a record: 4-1-0, 4-1, "4 1 0" or "4-1-0 (3 KO, 1 NC)"."""
    rest, extra = re.sub(r"\(w-l(-[dt])?\)", "", tidy(text).lower()), {"nc": 0, "ko": 0}
    if re.search(r"\([0-9]+\)", rest):
        raise Refusal(f'In "{text}", the number in brackets could be knockouts or no contests.', "Add KO or NC to it.")
    for count, what in re.findall(r"([0-9]{1,5}) ?(nc|ko)", rest):
        extra[what] = int(count)
    rest = re.sub(r"[0-9]{1,5} ?(nc|ko)'?s?|[(),]", " ", rest).strip()
    gap = r"(?: *[-–—/] *| +)"
    if not (match := re.fullmatch(rf"([0-9]{{1,5}})w?{gap}([0-9]{{1,5}})l?(?:{gap}([0-9]{{1,5}})d?)?", rest)):
        raise Refusal(f'"{text}" is not a record.', "Write wins-losses-draws, as in 4-1-0.")
    if int(match[1]) >= 1900 or int(match[3] or 0) >= 1900:
        raise Refusal(f'"{text}" is a date, not a record.', "A spreadsheet may have turned it into one.")
    return Record(int(match[1]), int(match[2]), int(match[3] or 0), extra["nc"], extra["ko"])


def typed_weight(typed: str | float) -> Weight:
    """Read a weight that a command is given. A small number by itself is more likely kilograms than pounds."""
    number = _plain_digits(str(typed))
    if re.fullmatch(_AMOUNT, number) and float(number.replace(",", ".")) < LIGHTEST_BARE_WEIGHT:
        raise Refusal(f"A weight of {number} needs its unit.", f"Write {number}kg, or {number}lb.")
    return read_weight(str(typed))


_METHODS = {
    Method.KO: "ko, knockout, knock out, count out, counted out",
    Method.TKO: "tko, ko/tko, technical knockout, technical ko, rtd, ret, retired, retirement, corner retirement, "
    "corner stoppage, referee technical decision",
    Method.STOPPAGE: "stoppage, rsc, rsf, referee stoppage, referee's stoppage, referee stopped contest, stopped",
    Method.DECISION: "decision, dec, ud, sd, md, pts, td, nws, points, unanimous, split, majority, points decision, "
    "unanimous decision, split decision, majority decision, technical decision, newspaper decision",
    Method.DRAW: "draw, drawn, drew, split draw, majority draw, unanimous draw, technical draw",
    Method.DISQUALIFICATION: "disqualification, disqualified, dq, dsq, disq",
    Method.NO_CONTEST: "no contest, nc, nd, no decision",
    # Ways to win in other sports, and without a fight.
    Method.OTHER: "other, forfeit, forfeited, walkover, walk over, wo, default, no show, withdrawal, submission, sub, "
    "technical submission, tapout, tap out, pinfall, ippon, resignation, resign, checkmate, mate, time forfeit, "
    "timeout, out of time, outoftime",
}
METHOD_NAMES = {name: method for method, names in _METHODS.items() for name in names.split(", ")}
_METHOD_WORDS = {word(name): method for name, method in METHOD_NAMES.items()}


def read_method(text: str) -> Method:
    if method := _METHOD_WORDS.get(word(text)):
        return method
    if is_other_method(text):
        return Method.OTHER
    raise Refusal(f'There is no method "{text}".', f"Use {', '.join(Method)}, or UD, SD, MD, PTS, TD, RTD, DQ, NC.")


def is_other_method(text: str) -> bool:
    """Return whether it is a known way to win that boxing lacks, with or without a detail: "Submission (armbar)"."""
    return _METHOD_WORDS.get(word(re.split(r"[(,:]| [-–] ", text)[0])) is Method.OTHER


def misspelled_method(text: str) -> str | None:
    """Return the boxing method that some unknown words are only a slip away from."""
    from difflib import get_close_matches

    boxing = {word(name): name for name, method in METHOD_NAMES.items() if method is not Method.OTHER}
    close = get_close_matches(word(text).replace("0", "o"), boxing, 1, 0.8)
    return boxing[close[0]] if close else None
