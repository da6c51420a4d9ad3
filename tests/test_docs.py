"""The docs' examples run as printed, and their links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import campaign
from cli.main import app
from projections.house_rules import RULES
from tests.gm import EXAMPLES, ROOT

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def squeezed(text):
    return " ".join(text.split())


def run_console(block):
    for command, *shown in (part.splitlines() for part in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]):
        words, _, target = command.partition(" > ")
        program, *arguments = shlex.split(words, comments=True)
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert (program, result.exit_code) == ("ringbook", command.endswith("# refused")), (command, result.output)
        for line in shown:
            assert line.strip() == "…" or squeezed(line) in squeezed(result.output), (command, result.output)
        if target:
            Path(target).write_text(result.stdout, "utf-8")


@pytest.mark.parametrize(
    "name", [name for name, path in PAGES.items() if re.search("```(console|python)", path.read_text("utf-8"))]
)
def test_every_example_runs(name):
    for path in (*EXAMPLES.rglob("*.*"), *(ROOT / "tests" / "format").glob("*.ringbook")):
        shutil.copy(path, ".")
    for language, file, block in BLOCK.findall(PAGES[name].read_text("utf-8")):
        if file:
            Path(file).write_text(block, "utf-8")
        elif language == "console":
            run_console(block)
        elif language == "python":
            exec(block, {})


@pytest.mark.parametrize("name", PAGES)
def test_every_page_is_in_the_readme_and_every_link_leads_somewhere(name):
    assert name == "README.md" or f"docs/{name}" in PAGES["README.md"].read_text("utf-8")
    for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", PAGES[name].read_text("utf-8")):
        assert (path := PAGES[name].parent / target).exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in path.read_text("utf-8").lower()


def test_every_public_name_and_house_rule_is_documented():
    assert all(
        getattr(campaign, name) and f"`{name}" in PAGES["api.md"].read_text("utf-8") for name in campaign.__all__
    )
    assert all(f"`{key}`" in PAGES["rules.md"].read_text("utf-8") for key in RULES)
