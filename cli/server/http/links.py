"""Links: who holds which secret token, and where notices go.

They are kept beside the league, in a file that only its owner can read, with what each player and the group have seen.
"""

import hmac
import secrets
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import Annotated, NamedTuple

import msgspec

from campaign.reports.lately import Mark
from campaign.reports.notices import Told
from campaign.reports.redaction import Viewer
from events.disk import write_privately
from events.refusal import Refusal
from projections.names import key

TOKEN_BYTES = 32
FEEDS = "feeds"  # where a seat's path would be, for the token that opens the feed and the calendar alone
SEAT_PATH = "gm|watch|player-[0-9a-f]{8}"
Token = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{43,}\Z")]  # an edit must not leave one that is guessed


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    WATCH = "watch"


class Seat(NamedTuple):
    """The role and the player that a link signs in."""

    role: Role
    player: str | None = None

    @property
    def path(self) -> str:
        """Each seat has its own, so that one browser can hold several. It has no user's text in it."""
        if self.player is None:
            return str(self.role)
        return f"player-{sha256(key(self.player).encode()).hexdigest()[:8]}"

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.role is Role.GM, self.player)


GM, WATCH = Seat(Role.GM), Seat(Role.WATCH)


class Chat(msgspec.Struct, frozen=True):
    """A chat that is sent notices."""

    id: str  # by which a page names it, since its address is a secret
    url: str
    service: str  # such as Discord


class Look(msgspec.Struct, frozen=True):
    """What one player has seen of the league."""

    before: Mark  # their latest visit began
    latest: Mark
    at: float  # the time of that look, in seconds since 1970


class _Kept(msgspec.Struct):
    league: str  # its first hash, so that another league of the same name does not inherit the links
    tokens: dict[str, Token] = {}  # by a seat's path
    guests: list[str] = []  # players who have no boxer
    looks: dict[str, Look] = {}  # by a seat's path
    chats: list[Chat] = []
    told: Told | None = None  # none while there is no chat


class Links:
    def __init__(self, league_file: Path, league: str, *, fresh: bool) -> None:
        self.path = league_file.with_name(f"{league_file.name}.links")
        self.tokens: dict[Seat, str] = {}  # replaced whole, so that another thread can read it
        self.feeds = ""
        self._league = league
        self._players: list[str] = []
        self._read_as: bytes | None = None
        self._kept = _Kept(league)
        self._lock = RLock()  # the notifier has a thread of its own
        self.revision = 0  # it rises whenever anything here changes
        if fresh:
            with suppress(Refusal):  # new links are the way out of a damaged file
                self._read()
            self._kept, self._read_as = msgspec.structs.replace(self._kept, tokens={}, guests=[]), None
        else:
            self._read()

    @property
    def looks(self) -> dict[str, Look]:
        return self._kept.looks

    @property
    def chats(self) -> list[Chat]:
        return self._kept.chats

    @property
    def told(self) -> Told | None:
        return self._kept.told

    def seat_of(self, token: str) -> Seat | None:
        """Return the seat of a token. Every token is compared, each in constant time."""
        found = [seat for seat, own in self.tokens.items() if _is_same(own, token)]
        return found[0] if found else None

    def is_current(self, seat_path: str, token: str) -> bool:
        return seat_path in self._kept.tokens and _is_same(self._kept.tokens[seat_path], token)

    def keep_up(self, players: Iterable[str]) -> None:
        """Give each new player a link, and take up what another server has replaced."""
        self._players = list(players)
        self.keep()

    def keep(self, **changes: object) -> None:
        """Save new values for some fields of the file, over whatever another server has saved."""
        with self._lock:
            if self._read_as is not None:
                self._read()
            self._settle(msgspec.structs.replace(self._kept, **changes))

    def move_on(self, was: Told, told: Told) -> bool:
        """Save what the group is about to be told, unless another server has got there first. Return whether it did."""
        with self._lock:
            self.keep()
            if is_ours := self.told == was:
                self.keep(told=told)
            return is_ours

    def replace(self, seat_path: str) -> None:
        self.keep(tokens={path: token for path, token in self._kept.tokens.items() if path != seat_path})

    def invite(self, name: str) -> None:
        if Seat(Role.PLAYER, name).path not in (seat.path for seat in self.tokens):
            self.keep(guests=[*self._kept.guests, name])

    def _settle(self, kept: _Kept) -> None:
        """Save the tokens, and only then put them to use. A token is on disk before anyone is shown it."""
        players = {key(name): Seat(Role.PLAYER, name) for name in reversed([*self._players, *kept.guests])}
        seats = [GM, WATCH, *(players[name] for name in sorted(players))]
        paths = [FEEDS, *(seat.path for seat in seats)]
        missing = {path: secrets.token_urlsafe(TOKEN_BYTES) for path in paths if path not in kept.tokens}
        kept = msgspec.structs.replace(kept, tokens=kept.tokens | missing)
        if kept != self._kept:
            content = msgspec.json.format(msgspec.json.encode(kept)) + b"\n"
            write_privately(self.path, content)
            self._kept, self._read_as = kept, content
            self.revision += 1
        self.tokens = {seat: kept.tokens[seat.path] for seat in seats}
        self.feeds = kept.tokens[FEEDS]

    def _read(self) -> None:
        try:
            if (content := self.path.read_bytes()) == self._read_as:
                return
            kept = msgspec.json.decode(content, type=_Kept)
        except FileNotFoundError:
            return
        except OSError as error:
            raise Refusal(f"Cannot read {self.path}: {error.strerror}.", "It holds the links.") from None
        except (msgspec.MsgspecError, UnicodeError):
            raise Refusal(f"{self.path} is damaged.", "`ringbook serve --new-links` makes new ones.") from None
        else:
            self._kept, self._read_as = kept if kept.league == self._league else _Kept(self._league), content
            self.revision += 1


def _is_same(own: str, given: str) -> bool:
    return hmac.compare_digest(own.encode(), given.encode(errors="replace"))
