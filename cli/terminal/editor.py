"""`bout edit`: export a bout, open it in the GM's editor, and record what comes back in its place."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from campaign.bouts.edit import Edit, what_fits
from campaign.bouts.live.stored import Overtaken
from campaign.games.transcript import Unfinished, split_lines
from campaign.transfer.formats.text import read_transcript
from cli.dispatch.registry import Output
from cli.dispatch.writer import Writer
from cli.render.terminal import refuse, say
from events import system
from events.refusal import Refusal

NOT_STARTED = (126, 127)  # the shell's statuses for a command that cannot be run or found
TOO_QUICK = 3  # seconds, in which nobody has edited a bout
_WORD = re.compile(r"\"([^\"]+)\"|'([^']+)'|(\S+)")


def edit_bout(write: Writer, number: str, *, unfinished: bool, resheet: bool) -> Output:
    edit = Edit(write.league.view(), number, resheet=resheet)
    entry, original = edit.entry, edit.text
    write = write._replace(stamp=write.stamp._replace(replaces=entry.number))
    handle, name = tempfile.mkstemp(prefix=f"ringbook-bout-{entry.bout}-", suffix=".bout")
    os.close(handle)
    path, keep = Path(name), True
    path.write_text(original, encoding="utf-8")
    try:
        while True:
            _run_editor(path)
            text = read_transcript(name)
            if split_lines(text) == split_lines(original) and not (resheet or edit.needs_new_seed):
                keep = False
                assert entry.bout
                unchanged = write(lambda draft: None)
                unchanged.report["bout"] = entry.bout
                return unchanged
            try:
                shown = write(edit.put_back, text, unfinished or edit.was_unfinished)
            except Overtaken:
                raise
            except Refusal as refusal:
                fitting = what_fits(text, refusal)
                answer = _ask(text, refusal, can_keep=fitting is not None)
                if answer == "e":
                    continue
                if answer == "k" and fitting is not None:
                    return write(edit.put_back, fitting, True)
                raise Refusal(f"Bout {entry.bout} is unchanged.") from None
            keep = write.stamp.dry_run
            return shown
    finally:
        if keep:
            say(f"The edited text is kept in {path}", stderr=True, whole=True)
        else:
            with suppress(PermissionError):  # Windows removes no file that an editor still has open
                path.unlink()


def _run_editor(path: Path) -> None:
    """Run the GM's editor, as git does: VISUAL unless the terminal is dumb, then EDITOR, and by way
    of a POSIX shell.
    """
    visual = None if os.environ.get("TERM") == "dumb" else os.environ.get("VISUAL")
    editor = visual or os.environ.get("EDITOR") or ("notepad" if system.WINDOWS else "vi")
    command = _windows_command(editor) if system.WINDOWS else ["/bin/sh", "-c", f'{editor} "$@"', editor]
    # Its output goes to the terminal by way of stderr when stdout is taken, as it is with --json.
    stdout = None if sys.stdout.isatty() else 2
    before, started = path.read_bytes(), time.monotonic()
    try:
        status = subprocess.run([*command, path], stdout=stdout).returncode
    except OSError:
        raise _cannot_start(editor) from None
    if status in NOT_STARTED:
        raise _cannot_start(editor)
    if status:
        raise Refusal(f"The editor ended with status {status}, so the bout is unchanged.")
    if system.WINDOWS and sys.stdin.isatty() and time.monotonic() - started < TOO_QUICK and path.read_bytes() == before:
        # An editor with tabs hands the file to the window that it already has, and ends at once.
        say("Renderer Enter once you have saved the bout.", stderr=True)
        sys.stdin.readline()


def _windows_command(editor: str) -> list[str]:
    """Return the program and its options.

    A backslash escapes nothing, and a path with spaces may come without quotes.
    """
    editor = os.path.expandvars(editor)
    words = [double or single or bare for double, single, bare in _WORD.findall(editor)]
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length])
        if program := shutil.which(name) or shutil.which(f"{name}.exe"):
            return [program, *words[length:]]
    raise _cannot_start(editor)


def _cannot_start(editor: str) -> Refusal:
    return Refusal(f'Cannot start the editor "{editor}".', "Set VISUAL or EDITOR to one that is installed.")


def _ask(text: str, refusal: Refusal, *, can_keep: bool) -> str:
    if refusal.line and not isinstance(refusal, Unfinished):
        say((f"{refusal.line:>4}  ", "dim"), (split_lines(text)[refusal.line - 1], "bold"), stderr=True)
    refuse(Refusal(refusal.cause, "" if isinstance(refusal, Unfinished) else refusal.hint, line=refusal.line))
    while True:
        keep = "[k]eep the bout only up to there, " if can_keep else ""
        say(f"[e]dit again, {keep}or [q]uit?", stderr=True)
        answer = (sys.stdin.readline() or "q").strip().lower()[:1]
        if answer in ("e", "q") or (answer == "k" and can_keep):
            return answer
