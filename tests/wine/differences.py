"""Each thing that Windows does differently: arguments, paths, pipes, the editor, quoting and the console."""

import os
import re

import pyte

from tests.gm import MAYA
from tests.wine.desk import CannotTry, on_windows

FAR_AWAY = "Łucja 東京"  # in no one code page
CARD = "100%OS% <Live>"
STOPPAGE = "red: Ann\r\nblue: Bea\r\nstop blue\r\n"


def check_text_is_stored_as_typed(desk):
    note = "~20 people, $$500, %OS%"
    entry = desk.json("journal", "add", "*.ringboo?", "--note", note)["entry"]
    line = desk.json("log", "--entry", str(entry))
    assert line["note"] == note, line
    assert line["summary"].endswith("*.ringboo?"), line


def check_paths_are_expanded(desk):
    home = desk.output("python", "-c", "import os; print(os.path.expanduser('~'))").strip()
    assert desk.json("export", "rankings", r"~\rankings.csv")["file"] == rf"{home}\rankings.csv"
    desk.json("backup", r"%PLACE%\copy.ringbook", PLACE=on_windows(desk.folder))
    assert (desk.folder / "copy.ringbook").is_file()


def check_a_long_form_path_opens(desk):
    long_form = "\\\\?\\" + on_windows(desk.folder)
    desk.json("--league", rf"{long_form}\league.ringbook", "backup", rf"{long_form}\copy.ringbook")
    assert desk.json("--league", "copy.ringbook", "rankings") == desk.json("rankings")


def check_reserved_names_are_refused(desk):
    for words in (["export", "boxers", "con.csv"], ["backup", "friday 20:30"], ["backup", "friday."]):
        assert "Windows cannot have a file called" in desk.refused(*words)


def check_an_export_over_an_open_file_says_to_close_it(desk):
    with desk.start("python", "-uc", "file = open('out.csv', 'w'); print(); input()") as excel:
        excel.stdout.readline()
        try:
            assert "close it there" in desk.refused("export", "boxers", "out.csv")
        finally:
            excel.communicate(b"\n")


def check_pipes_carry_any_name(desk):
    desk.register(FAR_AWAY, "Bea")
    transcript = STOPPAGE.replace("Ann", FAR_AWAY)
    assert FAR_AWAY in desk.text("bout", "record", "-", input=transcript.encode())
    assert FAR_AWAY in desk.text("bout", "play", input=f"{transcript}accept\r\n".encode("utf-8-sig"))
    assert "東京" in desk.refused("title", "history", "東京")
    desk.paste("ringbook boxer list >list.txt")
    assert FAR_AWAY in (desk.folder / "list.txt").read_text("utf-8")


def check_a_closed_pipe_ends_quietly(desk):
    reader = "from subprocess import *; p = Popen('ringbook log --all', stdout=PIPE); p.stdout.close(); print(p.wait())"
    assert desk.run("python", "-c", reader) == (0, "1\n", "")


def check_a_folder_marked_read_only_takes_writes(desk):
    desk.folder.chmod(0o555)  # which Wine shows as the mark
    try:
        if not os.access(desk.folder, os.W_OK):
            raise CannotTry("only for root does Wine have the mark without forbidding the write")
        assert desk.output("python", "-c", "import os; print(os.stat('.').st_file_attributes & 1)") == "1\n"
        desk.json("journal", "add", "In Documents")
        assert "In Documents" in desk.text("journal", "list")
    finally:
        desk.folder.chmod(0o755)


def check_an_editor_with_spaces_in_its_path(desk):
    desk.register("Ann", "Bea")
    bout = str(desk.json("bout", "record", "-", input=STOPPAGE.encode())["bout"])
    (folder := desk.folder / "Program Files").mkdir()
    (folder / "new ed.cmd").write_bytes(b'@python "%~dp0ed.py" %1 %2 %3\r\n')
    (folder / "ed.py").write_text(
        "import pathlib, sys\n*_, old, new, name = ['', ''] + sys.argv[1:]\npath = pathlib.Path(name)\n"
        "path.write_bytes(path.read_bytes().replace(f'stop {old}'.encode(), f'stop {new}'.encode()))\n"
    )
    editor = on_windows(folder / "new ed.cmd")
    for setting, winner in ((f"{editor} blue red", "blue"), (f'"{editor}" red blue', "red")):
        desk.json("bout", "edit", bout, EDITOR=setting)
        assert desk.json("bout", "show", bout)["winner"] == winner
    assert desk.json("bout", "edit", bout, EDITOR=editor)["entry"] is None  # an untouched file is no edit
    assert "Cannot start the editor" in desk.refused("bout", "edit", bout, EDITOR="no-such-editor")


def book_awkward_names(desk):
    red, blue = 'Ann "R&B" O\'Hara', "Bea Ca$h"
    desk.register(red, blue)
    desk.on_linux("boxer", "edit", red, "--player", "Jo")
    desk.on_linux("card", "create", CARD, "--on", "2030-01-01")
    desk.on_linux("card", "book", CARD, red, blue)
    (desk.folder / "moves").write_text("stop blue\naccept\n")


def check_a_hint_can_be_pasted_into_cmd(desk):
    book_awkward_names(desk)
    (hint,) = re.findall("ringbook bout play .*", desk.paste('ringbook card run "100%"OS"% <Live>"'))
    told = desk.paste(f"{hint} <moves")
    assert desk.json("card", "show", CARD)["bouts"][0]["bout"], f"{hint}\n{told}"


def check_a_hint_can_be_pasted_into_powershell(desk):
    book_awkward_names(desk)
    desk.powershell(f"ringbook card run '{CARD}' >hints")
    (hint,) = re.findall("ringbook bout play .*", (desk.folder / "hints").read_text("utf-8"))
    told = desk.powershell(f"Get-Content moves | {hint}")
    assert desk.json("card", "show", CARD)["bouts"][0]["bout"], f"{hint}\n{told}"


# Wine's console claims to read escape codes, and does not. With the claim withdrawn, it is a true legacy console.
LEGACY = """
import ctypes, subprocess, sys
system = ctypes.windll.kernel32
system.SetConsoleMode(system.GetStdHandle(-11), 3)
subprocess.run(sys.argv[1:])
"""


def check_a_legacy_console_has_colour_and_boxes(desk):
    def drawn(*words):
        screen = pyte.Screen(100, 200)
        pyte.Stream(screen).feed(desk.console("python", "-c", LEGACY, "ringbook", *words).read())
        return screen

    # An escape code takes up cells there, so a line that has some wraps early, or does not end where it should.
    sheet = drawn("boxer", "show", MAYA)
    box = [line.rstrip() for line in sheet.display if line.strip()][:12]
    assert box[0].startswith("┌"), "\n".join(box)
    assert len(set(map(len, box))) == 1, "\n".join(box)
    assert {cell.fg for row in sheet.buffer.values() for cell in row.values() if cell.data == "█"} - {"default"}
    rankings = [line.rstrip() for line in drawn("rankings", "lightweight").display if line.strip()]
    expected = desk.on_linux("rankings", "lightweight").replace("★", "*").splitlines()
    assert rankings == [line for line in expected if line], "\n".join(rankings)


def check_a_bout_is_played_at_the_keyboard(desk):
    desk.register("Ann", "Bea")
    console = desk.console("python", "-c", LEGACY, "ringbook", "bout", "play", "Ann", "Bea", "--roll")
    console.expect("›")
    console.send("stop blue\r")
    console.expect("(?i)accept")
    console.send("accept\r")
    console.read()
    assert desk.json("boxer", "show", "Ann")["record"]["wins"] == 1
