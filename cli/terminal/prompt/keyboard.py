"""Asking at the keyboard, with the state of the bout always above the cursor."""

import re
from collections.abc import Iterable, Iterator, Sequence

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.auto_suggest import AutoSuggest, Suggestion
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import DummyHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.shortcuts import CompleteStyle
from rich.text import Text

from campaign.games.words import ANY_LABEL, Words, split
from cli.render.terminal import plain_console, styled

_NOT_A_WORD = re.compile(r"~?[0-9]+|bonus|(dis)?advantage|[-+][0-9]+")


def _is_meant(word: str, typed: str) -> bool:
    """Return whether some typed letters are a word, or its start."""
    return word.lower().startswith(typed) or (word == ANY_LABEL and Words(typed).at_quote)


class Legal(Completer, AutoSuggest):
    """A completer that offers the next word of the lines that are legal now, stepping over dice and the actor."""

    def __init__(self, lines: Iterable[str], actor: str | None = None) -> None:
        self.lines, self.actor = [split(line) for line in lines], actor

    def next_words(self, typed: str) -> tuple[list[str], str]:
        words = split(typed.lower())
        partial = "" if not words or typed.endswith(" ") else words.pop()
        words = words[1:] if words[:1] == [self.actor] else words
        said = [word for word in words if not _NOT_A_WORD.fullmatch(word)]
        following = []
        for line in self.lines:
            own = [word for word in line if not _NOT_A_WORD.fullmatch(word)]
            if len(own) > len(said) and all(map(_is_meant, own, said)):
                following.append(own[len(said)])
        return [word for word in dict.fromkeys(following) if word.lower().startswith(partial)], partial

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        words, partial = self.next_words(document.text_before_cursor)
        return (Completion(f"{word} ", -len(partial), display=word) for word in words)

    def get_suggestion(self, buffer: Buffer, document: Document) -> Suggestion | None:
        words, partial = self.next_words(document.text)
        return Suggestion(words[0][len(partial) :]) if len(words) == 1 else None


class Keyboard:
    def __init__(self) -> None:
        self._history = InMemoryHistory()

    def ask(self, status: Sequence[Text], question: str, legal: Legal | None = None, default: str = "") -> str:
        session: PromptSession[str] = PromptSession(
            completer=legal,
            auto_suggest=legal,
            history=self._history if legal else DummyHistory(),
            complete_style=CompleteStyle.READLINE_LIKE,  # a menu would cover the status
            erase_when_done=True,
        )

        def message() -> ANSI:
            offered = "  ".join(legal.next_words(session.default_buffer.text)[0]) if legal else ""
            hint = styled((offered, "dim"))
            hint.truncate(plain_console().width - 1, overflow="ellipsis")
            return _message([*status, hint], question)

        return session.prompt(message, default=default).strip()

    def secret(self, status: Sequence[Text], question: str, keys: Iterable[str]) -> str:
        """Ask for one key, which is never shown."""
        bindings, allowed = KeyBindings(), set(keys)

        @bindings.add("<any>")
        @bindings.add("enter")
        def _(event: KeyPressEvent) -> None:
            if event.data.lower() in allowed:
                event.app.exit(result=event.data.lower())

        session: PromptSession[str] = PromptSession(key_bindings=bindings, is_password=True, erase_when_done=True)
        return session.prompt(_message(status, question))


def _message(status: Sequence[Text], question: str) -> ANSI:
    console = plain_console()
    with console.capture() as drawn:
        for line in status:
            console.print(line)
        console.print(styled((f"{question} › ", "bold")), end="", soft_wrap=True)
    return ANSI(drawn.get())
