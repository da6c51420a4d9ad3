"""The docs' examples run as printed, and their links lead somewhere."""

import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest

import campaign
from cli.dispatch.registry import commands
from projections.house_rules import RULES
from tests import command_reference
from tests.gm import EXAMPLES, ROOT
from tests.manual import run_examples

LABELLED = (".py", ".html", ".js")
PAGES = {str(path.relative_to(ROOT / "docs").as_posix()): path for path in sorted((ROOT / "docs").rglob("*.md"))}
PAGES |= {"README.md": ROOT / "README.md", "CHANGELOG.md": ROOT / "CHANGELOG.md"}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] if b"$ ringbook publish" in path.read_bytes() else [])
        for name, path in PAGES.items()
        if re.search(b"```(console|python)", path.read_bytes())
    ],
)
def test_every_example_runs(name, demo_file):
    if "on the league that `ringbook demo` makes" in PAGES[name].read_text("utf-8"):
        shutil.copy(demo_file, ".")
    run_examples(PAGES[name], [*EXAMPLES.rglob("*.*"), *(ROOT / "tests" / "format").glob("*.ringbook")])


def anchors(path):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_every_page_is_in_the_readme_and_every_link_leads_somewhere(name):
    page = PAGES[name]
    assert name == "README.md" or f"({page.relative_to(ROOT).as_posix()})" in PAGES["README.md"].read_text("utf-8")
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8")):
        path = page.parent / target if target else page
        if "cli" in path.parts[-3:]:  # the source, which a run against the wheel has only as a package
            path = files("cli.site") / path.name
        assert path.is_file(), target
        assert not anchor or anchor in anchors(path), (target, anchor)


def test_the_list_of_commands_is_current():
    assert command_reference.PAGE.read_text("utf-8") == command_reference.page(), (
        "run python -m tests.command_reference"
    )


def test_every_button_that_the_manual_names_is_on_a_page():
    """A name in bold on a page for the desk or the corner must be a label in the source."""
    source = "".join(path.read_text("utf-8") for path in Path(str(files("cli"))).rglob("*") if path.suffix in LABELLED)
    labels = {command.label for command in commands().values()}
    pages = [PAGES["tutorial.md"], files("cli.site") / "playing.md", *(ROOT / "docs" / "how-to").iterdir()]
    named = {name for page in pages for name in re.findall(r"\*\*([A-Z][^*:]*)\*\*", page.read_text("utf-8"))}
    assert {name for name in named - labels if name.lower() not in source.lower()} == set()


def test_every_public_name_and_house_rule_is_documented():
    assert all(
        getattr(campaign, name) and f"`{name}" in PAGES["api.md"].read_text("utf-8") for name in campaign.__all__
    )
    assert all(f"`{key}`" in PAGES["rules.md"].read_text("utf-8") for key in RULES)
