"""At a terminal, part of a name or of an ability will do. In a script it will not."""

import pexpect
import pytest

from tests.gm import DEE, MAYA, PROGRAM, SEAN


def at_a_terminal(gm, *words):
    output, status = pexpect.run(f"{PROGRAM} --league {gm.path} {' '.join(words)}", withexitstatus=True, timeout=60)
    return status, " ".join(output.decode().split())


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("train maya pow", f"{MAYA} trains Power"),
        ("bout result okafor sean --winner dee", f"{DEE} beats {SEAN}"),
        ("camp torres:sp,ri dee:c", f"3 sessions for {MAYA}, {DEE}"),
        ("condition add maya cut --effect foot:-1", "cut (Footwork -1)"),
    ],
)
def test_a_part_is_enough_at_a_terminal_and_not_in_a_script(gm, words, told):
    assert "There is no" in gm.refused(words)
    status, output = at_a_terminal(gm, words)
    assert status == 0
    assert told in output


def test_what_fits_several_is_refused_and_a_whole_name_wins(gm):
    gm.add("Luis Torres")
    gm.add("Dee")
    status, output = at_a_terminal(gm, "train torres power")
    assert status == 1
    assert "Luis Torres" in output
    assert MAYA in output
    assert at_a_terminal(gm, "train maya r")[0] == 1  # Ring IQ, or Recovery
    assert "Dee trains Speed" in at_a_terminal(gm, "train dee speed")[1]
