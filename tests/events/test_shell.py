"""Hints are quoted for the shell that they will be pasted into. `python -m tests.wine` pastes one into a cmd."""

import pytest
import shellingham

from events import shell

AGREED = [  # as given, for a POSIX shell, for cmd and PowerShell
    ("--dry-run", "--dry-run", "--dry-run"),
    ("Maya Torres", "'Maya Torres'", '"Maya Torres"'),
    ("O'Rourke", """'O'"'"'Rourke'""", '"O\'Rourke"'),
    (r"C:\Leagues\año.ringbook", r"'C:\Leagues\año.ringbook'", r"C:\Leagues\año.ringbook"),
    ("R&B", "'R&B'", '"R&B"'),
    ("a,b", "a,b", '"a,b"'),
    ("@home", "@home", '"@home"'),
    ("-x.csv", "-x.csv", '"-x.csv"'),
    ("100% fit", "'100% fit'", '"100% fit"'),
]
DISPUTED = [  # as given, for cmd, for PowerShell 7, for PowerShell 5
    ("Bo's $5", '"Bo\'s $5"', "'Bo''s $5'", "'Bo''s $5'"),
    ("“Kid” O’Day", '"“Kid” O’Day"', "'“Kid” O’’Day'", "'“Kid” O’’Day'"),
    ('"R&B" Bo', '"""R&B"" Bo"', "'\"R&B\" Bo'", '\'""R&B"" Bo\''),
    ('"Kid"', '"""Kid"""', "'\"Kid\"'", r"""'\"Kid\"'"""),
    ("%OS%", '"%"OS"%"', "'%OS%'", "'%OS%'"),
    ("my site\\", r'"my site\\"', "'my site\\'", r"'my site\\'"),
]


@pytest.mark.parametrize(("word", "posix", "_"), AGREED)
def test_a_word_for_a_posix_shell(word, posix, _):
    assert shell.join(["ringbook", word]) == f"ringbook {posix}"


@pytest.mark.parametrize(("word", "_", "expected"), AGREED)
def test_a_word_for_cmd_and_powershell_alike(windows, word, _, expected):
    assert shell.join(["ringbook", word]) == f"ringbook {expected}"


@pytest.mark.parametrize(("word", "cmd", "pwsh", "powershell"), DISPUTED)
def test_a_word_that_they_read_differently_is_for_the_one_in_use(windows, monkeypatch, word, cmd, pwsh, powershell):
    def quoted_under(name):
        def detect_shell():
            if name is None:
                raise shellingham.ShellDetectionFailure
            return name, f"{name}.exe"

        monkeypatch.setattr(shellingham, "detect_shell", detect_shell)
        return shell.join([word])

    assert list(map(quoted_under, ("cmd", "pwsh", "powershell", None))) == [cmd, pwsh, powershell, powershell]


def test_a_name_in_a_sentence_has_double_quotes_where_those_will_do():
    assert [shell.quoted(name) for name in ("Cup", "Bo's Cup", "$5 Cup")] == ['"Cup"', '"Bo\'s Cup"', "'$5 Cup'"]
