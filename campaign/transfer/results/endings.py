"""Who met in each row of a results file and how it ended, from all the columns that have a say."""

import re
from collections.abc import Iterator
from functools import lru_cache

from campaign.parsing import values
from campaign.transfer.columns.bad_rows import by_line
from campaign.transfer.columns.claims import Claim, is_first_boxers, is_not_fought, not_fought, read_how
from campaign.transfer.columns.scores import Ending, higher, is_chess_score, read_points, score_outcome, split_pair
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Suggestion, Unsettled
from campaign.transfer.results.outcome_columns import ColumnClaims, Corners, read_outcomes
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Method, Side
from projections.names import key, word

_DRAWN = ("tie", "tied", "stalemate", "repetition", "threefoldrepetition", "insufficientmaterial", "empate", "remis")
_VOIDED = ("overturned", "cnc", "couldnotcontinue")


class Disagreement(Refusal):
    """Two columns of one row name different winners."""


class Endings:
    """Who met in each row, and how it ended.

    `names` and `endings` are by line. A row that fails is a bad row, and a column that fails is refused.
    """

    def __init__(self, sheet: Spreadsheet, rows: list[FieldRow]) -> None:
        self.sheet = sheet
        self.winner_first = sheet.fields.isdisjoint(("blue", "pair"))  # the columns are Winner and Loser
        self.names: dict[int, Corners] = {}
        self.endings: dict[int, Claim] = {}
        self.silent: set[int] = set()  # the lines that do not say who won
        for row in rows:
            with sheet.judging(row.line):
                self.names[row.line] = self._names(row)
        rows = [row for row in rows if row.line in self.names]
        self._columns = dict(self._outcome_columns(rows))
        self._check_whose_result(rows)
        self._scores_bind = self._do_scores_bind(rows)
        disagreements = {}
        for row in rows:
            with sheet.judging(row.line):
                try:
                    self.endings[row.line] = self._ending(row)
                except Disagreement as disagreement:
                    disagreements[row.line] = disagreement.cause
                    raise
        if len(disagreements) > 1 and len(disagreements) * 4 >= len(rows):
            raise Refusal(
                f"The columns disagree on who won in {len(disagreements)} of {len(rows)} rows.",
                "One of them means something else, or the boxers' columns are the wrong way round.",
                details=by_line(disagreements),
            )

    def _names(self, row: FieldRow) -> Corners:
        boxer = self.sheet.reading.boxer
        if self.winner_first:
            first, second = row.get("winner") or boxer or "", row.get("loser")
        elif "pair" in row.cells:
            first, second = split_pair(row.cells["pair"])
        else:
            first, second = row.get("red") or boxer or "", row.get("blue")
        names = {RED: _boxers_name(first), BLUE: _boxers_name(second)}
        if boxer and key(boxer) not in map(key, names.values()):
            raise Refusal(f"{boxer} is not in this bout.")
        return names

    def _outcome_columns(self, rows: list[FieldRow]) -> Iterator[tuple[str, ColumnClaims]]:
        red, blue = self.sheet.column("red"), self.sheet.column("blue")
        headers = {RED: red.header if red else "", BLUE: blue.header if blue else ""}
        for field in ("result",) if self.winner_first else ("winner", "loser", "result"):
            if column := self.sheet.column(field):
                cells = {row.line: row.cells[field] for row in rows if field in row.cells}
                yield field, read_outcomes(self.sheet, column, cells, self.names, headers)

    def _check_whose_result(self, rows: list[FieldRow]) -> None:
        """Refuse a result column that could be either boxer's.

        A bare Win or Loss is the first boxer's. Under --boxer or beside Winner and Loser, that needs a look.
        """
        column, boxer = self.sheet.column("result"), self.sheet.reading.boxer
        if not column:
            return
        claims = self._columns["result"].claims
        owner_is_second = [
            row.line
            for row in rows
            if boxer and key(boxer) == key(self.names[row.line][BLUE]) and is_first_boxers(row.get("result"))
        ]
        if not self.winner_first:
            if owner_is_second and "winner" not in self.sheet.fields:
                first_boxers = Suggestion(self.sheet.reading._replace(boxer=None), "If it is the first boxer's", {})
                raise Unsettled(
                    f"{boxer} is named second here, so a Win or a Loss could be either boxer's.",
                    f"If it is {boxer}'s, write the winner's name instead.",
                    offers=[first_boxers],
                    line=owner_is_second[0],
                )
            return
        for line in owner_is_second:
            if claims[line].outcome is BLUE:  # the record's owner lost, as the Loser column says too
                claims[line] = claims[line]._replace(outcome=RED)
        if contrary := [line for line, claim in claims.items() if claim.outcome is BLUE]:
            raise Unsettled(
                f"Column {column.label} gives this bout to the boxer who is read as its loser.",
                "If the two columns of names are only the two corners, map them as red and blue.",
                offers=[self.sheet.offer_to_ignore(column)],
                line=contrary[0],
            )

    def _score_text(self, row: FieldRow) -> str:
        in_column = (read.scores[row.line] for read in self._columns.values() if row.line in read.scores)
        return next(in_column, row.get("score"))

    def _score(self, row: FieldRow) -> Ending | None:
        first, second = read_points(row.get("red-score")), read_points(row.get("blue-score"))
        if first is not None and second is not None:
            return higher(first, second)
        return score_outcome(self._score_text(row))

    def _do_scores_bind(self, rows: list[FieldRow]) -> bool:
        """Return whether a score must agree with a named winner. Many keepers write the winner's score first."""
        if self.sheet.is_mapped("red-score") or self.sheet.is_mapped("blue-score"):
            return True
        in_outcome_column = any(read.scores for read in self._columns.values())
        if self.winner_first or not (in_outcome_column or self.sheet.is_mapped("score")):
            return False
        texts = [text for row in rows if (text := self._score_text(row))]
        return all(map(is_chess_score, texts)) or BLUE in map(score_outcome, texts)

    def _claims(self, row: FieldRow) -> Iterator[tuple[str, Claim]]:
        if "method" in row.cells:
            yield "method", read_method_cell(row.cells["method"])
        if "drawn" in row.cells and values.read_flag(row.cells["drawn"], "Drawn"):
            yield "drawn", Claim(Method.DRAW)
        for field, read in self._columns.items():
            if row.line in read.failures:
                raise read.failures[row.line]
            claim = read.claims.get(row.line, Claim())
            if field == "loser" and isinstance(claim.outcome, Side):
                claim = claim._replace(outcome=OTHER[claim.outcome])
            yield field, claim

    def _ending(self, row: FieldRow) -> Claim:
        by_field = dict(self._claims(row))
        claims = list(by_field.values())
        how = min((claim for claim in claims if claim.method), key=_is_only_a_detail, default=Claim())
        ended_in = next((claim.round for claim in claims if claim.round), None)
        stated = {claim.outcome for claim in claims if claim.outcome}
        if len(stated) > 1:
            said = ((self.sheet.column(field), row.get(field)) for field, claim in by_field.items() if claim.outcome)
            cells = ", but ".join(f'{column.label} has "{cell[:60]}"' for column, cell in said if column)
            raise Disagreement(f"The columns disagree on the result: {cells}.")
        return Claim(self._outcome(row, next(iter(stated), None), how), how.method, ended_in, how.other)

    def _outcome(self, row: FieldRow, stated: Ending | None, how: Claim) -> Ending:
        score = self._score(row)
        if stated is None and self.winner_first:
            if score is Method.DRAW and is_chess_score(self._score_text(row)):
                return Method.DRAW
            if score is Method.DRAW and not how.method:
                raise Refusal(
                    "The score is level, but the row has a winner.", "Write Draw as its result, if it was one."
                )
            stated = RED
        if stated is None:
            if score is None:
                self.silent.add(row.line)
                raise Refusal("The row does not say who won.", "Write Draw, if it was one.")
            return score
        # A boxer can be ahead on points and be stopped, and a level score can be settled by a tie-break.
        on_points = not how.method or (not how.other and values.read_method(how.method) is Method.DECISION)
        if self._scores_bind and on_points and isinstance(score, Side) and stated is OTHER[score]:
            raise Disagreement("The score and the winner disagree.")
        return stated


def _is_only_a_detail(claim: Claim) -> bool:
    """Return whether a win's method is unknown words, such as "Left hook", which give way to another column's KO."""
    return claim.other and not claim.outcome and not read_how(claim.method or "").method


@lru_cache(maxsize=1 << 12)
def _boxers_name(text: str) -> str:
    return values.clean_name(text, "boxer's name")


@lru_cache(maxsize=1 << 10)
def read_method_cell(text: str) -> Claim:
    """Read a cell of a column that is known to hold methods, where unknown words are another sport's."""
    if values.is_other_method(text):
        timed = re.fullmatch(r"(.+?),? (?:in )?(?:round|rd|r) ?([0-9]{1,3})", text, re.IGNORECASE)
        return Claim(None, timed[1], int(timed[2]), other=True) if timed else Claim(None, text, other=True)
    if is_not_fought(text):
        raise not_fought(text)
    if (how := read_how(text)).method:
        return how
    if word(text) in _DRAWN + _VOIDED:
        return Claim(Method.DRAW if word(text) in _DRAWN else Method.NO_CONTEST, text, other=True)
    if word(text) in ("technical", "tech"):
        hint = "Write the whole method. If the rest is in another column, map both columns to method."
        raise Refusal(f'"{text}" is only the first half of a method.', hint)
    if meant := values.misspelled_method(text):
        raise Refusal(f'There is no method "{text}".', f'Did you mean "{meant}"?')
    if not any(character.isalpha() for character in text):
        raise Refusal(f'There is no method "{text}".')
    return Claim(None, values.clean_name(text, "method"), other=True)
