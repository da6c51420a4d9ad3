"""Hints are quoted for the shell that they will be pasted into. `python -m tests.wine` pastes them into a cmd."""

import pytest

from events import shell

WORDS = [  # as given, for a POSIX shell, for cmd and PowerShell
    ("--dry-run", "--dry-run", "--dry-run"),
    ("Maya Torres", "'Maya Torres'", '"Maya Torres"'),
    ("O'Rourke", """'O'"'"'Rourke'""", '"O\'Rourke"'),
    (r"C:\Leagues\año.ringbook", r"'C:\Leagues\año.ringbook'", r"C:\Leagues\año.ringbook"),
    ("R&B", "'R&B'", '"R&B"'),
    ("a,b", "a,b", '"a,b"'),
    ("@home", "@home", '"@home"'),
    ("-x.csv", "-x.csv", '"-x.csv"'),
    ("100% fit", "'100% fit'", '"100% fit"'),
    ("Ca$h", "'Ca$h'", '--% "Ca$h"'),
    ("“Kid” Bo", "'“Kid” Bo'", '--% "“Kid” Bo"'),
    ('"R&B" Bo', "'\"R&B\" Bo'", '--% """R&B"" Bo"'),
    ("%OS%", "%OS%", '--% "%"OS"%"'),
    ("my site\\", "'my site\\'", '--% "my site\\\\"'),
    ("", "''", '--% ""'),
]


@pytest.mark.parametrize(("word", "posix", "_"), WORDS)
def test_a_word_for_a_posix_shell(word, posix, _):
    assert shell.join(["ringbook", word]) == f"ringbook {posix}"


@pytest.mark.parametrize(("word", "_", "expected"), WORDS)
def test_a_word_for_cmd_and_powershell(windows, word, _, expected):
    assert shell.join(["ringbook", word]) == f"ringbook {expected}"


def test_a_name_in_a_sentence_has_double_quotes_where_those_will_do():
    assert [shell.quoted(name) for name in ("Cup", "Bo's Cup", "$5 Cup")] == ['"Cup"', '"Bo\'s Cup"', "'$5 Cup'"]
