"""Notifier: it watches the league on a thread of its own, and hands each notice that is due to every chat.

No write waits for it, or even knows of it. What it is about to send is first noted in the links' file, so a notice
can be lost in a crash, and is never sent twice.
"""

import secrets
import traceback
from collections.abc import Sequence
from threading import Event, RLock, Thread
from typing import NamedTuple

from campaign.league import League
from campaign.reports.chat import chat_text
from campaign.reports.notices import Told, from_now_on, notices_since
from campaign.story.hiding import NOTHING
from cli.server.hidden import Hiding
from cli.server.http.links import Chat, Links
from cli.server.notices.chats import Delivery, Sender, service_at
from events.refusal import Refusal

LOOK_EVERY = 0.25  # seconds
LAST_NOTICES = 1.0  # seconds that each chat gets, after Ctrl-C


class ChatStatus(NamedTuple):
    """A chat as the desk shows it, without its address."""

    id: str
    service: str
    last: Delivery | None = None
    failed: int = 0


class Notifier:
    def __init__(self, league: League, links: Links, hiding: Hiding) -> None:
        self.changes = 0  # it rises whenever the desk has something new to show
        self.trouble: str | None = None  # why no notice can be made just now
        self._league, self._links, self._hiding = league, links, hiding
        self._senders: dict[str, Sender] = {}  # by each chat's id
        self._told: Told | None = None  # it runs ahead of the file's for as long as there is nothing to send
        self._saved: Told | None = None
        self._looked_at: object = None
        self._lock, self._closing = RLock(), Event()
        self._thread = Thread(target=self._watch, name="notifier", daemon=True)

    def start(self, urls: Sequence[str]) -> None:
        """Begin to watch. Addresses from the command line add to the old ones, and "nothing" starts afresh."""
        for chat in self._links.chats if NOTHING in urls else ():
            self.forget(chat.id)
        for url in urls:
            if url != NOTHING:
                self.add(url)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        for sender in self._senders.values():
            sender.finish(LAST_NOTICES)

    @property
    def chats(self) -> list[ChatStatus]:
        return [
            ChatStatus(chat.id, chat.service, sender.last, sender.failed)
            if (sender := self._senders.get(chat.id))
            else ChatStatus(chat.id, chat.service)
            for chat in self._links.chats
        ]

    def add(self, url: str) -> None:
        """Tell another chat of whatever happens from now on."""
        links = self._links
        if all(chat.url != url for chat in links.chats):
            chat = Chat(secrets.token_hex(4), url, str(service_at(url).service_name))
            links.keep(chats=[*links.chats, chat], told=links.told or from_now_on(self._league.view()))

    def forget(self, chat_id: str) -> None:
        others = [chat for chat in self._links.chats if chat.id != chat_id]
        self._links.keep(chats=others, **({} if others else {"told": None}))
        self._current_senders()

    def send_a_trial(self) -> None:
        if not self._links.chats:
            raise Refusal("There is no chat to send to.", "Add one first.")
        self._send(chat_text(f"A trial notice from {self._league.view().legible_book.name}. It works."))

    def _send(self, notice: str) -> None:
        for sender in self._current_senders():
            sender.send(notice)

    def _current_senders(self) -> list[Sender]:
        with self._lock:
            urls = {chat.id: chat.url for chat in self._links.chats}
            for gone in self._senders.keys() - urls.keys():
                self._senders.pop(gone).drop()
            for new in urls.keys() - self._senders.keys():
                self._senders[new] = Sender(urls[new], self._note_a_change)
            return list(self._senders.values())

    def _note_a_change(self) -> None:
        self.changes += 1

    def _watch(self) -> None:
        while not self._closing.wait(LOOK_EVERY):
            trouble = None
            try:
                self._look()
            except Refusal as refusal:  # as when the file is locked, which may pass
                trouble = refusal.cause
            except Exception:  # or else this thread would end, and the notices with it, unnoticed
                trouble = "ringbook has met a fault of its own, which the terminal shows."
                if trouble != self.trouble:
                    traceback.print_exc()
            if trouble != self.trouble:
                self.trouble = trouble
                self._note_a_change()

    def _look(self) -> None:
        if not (saved := self._links.told):
            return
        if saved != self._saved or not self._told:
            self._told = self._saved = saved
        view = self._league.view()
        if (now := (view.head, view.today)) == self._looked_at:
            return
        hidden = self._hiding.of(view)  # which writes to a restored file that hides less
        notices, told = notices_since(self._told, view := self._league.view(), hidden)
        is_worth_saving = notices or told.live != saved.live or not view.last_fact.number <= saved.entry <= view.upto
        if is_worth_saving and not self._links.move_on(saved, told):
            return
        self._told, self._looked_at = told, now
        for notice in notices:
            self._send(notice)
