"""Publishing again gives the files that publishing afresh would, and makes no more pages than it must."""

import json
import os
import random
import re
import shutil
import signal
import time
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from campaign.bouts.record import simulate_bout
from campaign.bouts.terms import Booking
from campaign.careers import boxers, titles
from campaign.corrections import redoing, undoing
from campaign.league import League
from campaign.plumbing.cores import CORES_VARIABLE
from campaign.plumbing.progress import silent
from campaign.reports.redaction import GM as THE_GM
from campaign.reports.redaction import PUBLIC
from campaign.schedule import calendar
from campaign.schedule.cards import create_card
from campaign.writing.placement import Stamp
from cli.site import finished_bout, publish
from cli.site.edition import Edition
from cli.site.pages.links import Links
from cli.site.publishing import fingerprints, folder, manifest
from cli.site.publishing.manifest import MANIFEST
from cli.site.sitemap import Site
from events.refusal import Refusal
from tests.campaign.random_writes import KINDS, NAMES, SCORES, TODAY, act
from tests.gm import DEE, GM, MAYA, SEAN, YUKI
from tests.markers import plant_markers


def files(top="site"):
    found = {path.relative_to(top).as_posix(): path.read_bytes() for path in Path(top).rglob("*") if path.is_file()}
    del found[folder.PUBLISHED]
    return found


def afresh(gm, *options):
    shutil.rmtree("fresh", ignore_errors=True)
    gm.json("publish fresh", *options)
    return files("fresh")


@pytest.fixture
def printed(monkeypatch):
    """The pages that were made from recipes."""
    names, do = [], folder._do

    def watched(top, renderer, jobs):
        names.extend(job.name for job in jobs if job.fingerprint)
        return do(top, renderer, jobs)

    monkeypatch.setattr(folder, "_do", watched)
    return names


def begun(path):
    league = League.create(path)
    with league.write(Stamp(date=TODAY - timedelta(200))) as draft:
        calendar.set_calendar(draft, TODAY)
        titles.create_title(draft, "Belt", "welter")
        create_card(draft, "Gala", TODAY)
        for name in NAMES[:4]:
            boxers.add_boxer(draft, name, 145, SCORES, custom=True)
        simulate_bout(draft, "Ada", "Bo", Booking(rounds=1, seed=1))
    return league


def change(league, chance):
    """A write, a back-dated write, a replacement, an undo, a redo or a new story."""
    how, entry = chance.random(), chance.choice(league.view().entries)
    stamp, kind = Stamp(note=chance.choice([None, "a note"])), chance.choices(list(KINDS), list(KINDS.values()))[0]
    if how < 0.15 and entry.fact.TYPE in KINDS:
        stamp, kind = stamp._replace(replaces=entry.number), entry.fact.TYPE
    elif how < 0.4:
        stamp = stamp._replace(date=TODAY - timedelta(chance.choice([1, 3, 40, 120])))
    with suppress(Refusal), league.write(stamp) as draft:
        if how > 0.93:
            undoing.undo(draft, chance.choice([None, entry.number]), cascade=True)
        elif how > 0.89:
            redoing.redo(draft, None)
        elif how > 0.82:
            story = {chance.choice(["player", "rival"]): chance.choice(NAMES)}
            boxers.edit_boxer(draft, chance.choice(NAMES), story, {})
        elif how > 0.74:
            simulate_bout(draft, *chance.sample(NAMES[:4], 2), Booking(rounds=1, seed=chance.randrange(99)))
        else:
            act(draft, kind, chance)


def spoil(chance):
    """As a hand might: a page deleted, or changed in one letter."""
    path = Path("site", chance.choice(sorted(files().keys() - {MANIFEST})))
    if chance.random() < 0.5:
        path.unlink()
    else:
        path.write_bytes(b"?" + path.read_bytes()[1:])


def published(league, as_of, as_known, top, hide, url):
    try:
        return publish(league.view(as_of, as_known), Path(top), ["nothing", hide], url, silent)
    except Refusal as refusal:  # for edited pages that the league no longer has
        for name in refusal.details:
            Path(top, name).unlink()
        return publish(league.view(as_of, as_known), Path(top), ["nothing", hide], url, silent)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_after_any_change_the_files_are_those_of_a_fresh_publish(seed, tmp_path, monkeypatch, printed):
    monkeypatch.chdir(tmp_path)
    chance, hide, url, spared = random.Random(seed), "nothing", "", 0
    with begun("league") as league:
        for _ in range(25):
            for _ in range(chance.choice([1, 2, 8])):
                change(league, chance)
            if chance.random() < 0.15:
                hide = chance.choice(["nothing", "sheets", "sheets", "notes,stories"])
                url = chance.choice(["", "https://example.org"])
            as_of = chance.choice([None] * 8 + [TODAY - timedelta(2), TODAY - timedelta(100)])
            as_known = chance.choice([None] * 12 + [chance.randint(1, league.log.head().number)])
            made = {}
            for top in ("site", "fresh"):
                printed.clear()
                published(league, as_of, as_known, top, hide, url)
                made[top] = len(printed)
            assert files() == files("fresh")
            spared += made["fresh"] - made["site"]
            shutil.rmtree("fresh")
            if chance.random() < 0.3:
                spoil(chance)
    assert spared > 50


@pytest.mark.slow
def test_a_page_loses_no_link_by_being_given_only_its_own(tmp_path, monkeypatch):
    def texts():
        view = league.view()
        site = Site(Edition(view, PUBLIC))
        return {path: site.text(source) for path, source in site.sources()}

    chance = random.Random(1)
    with begun(tmp_path / "league") as league:
        for _ in range(200):
            change(league, chance)
        with_few = texts()
        monkeypatch.setattr(Links, "among", lambda every, *_: every._replace(bout_pages=list(every.bout_pages)))
        assert texts() == with_few


def test_one_more_bout_remakes_only_the_pages_that_tell_of_it(gm, printed):
    for name in (SEAN, YUKI):
        gm.json("weigh-in", name, 160)  # out of the way of the others' rankings
    for seed in range(3):
        gm.json("bout sim", SEAN, YUKI, "--seed", seed)
    gm.json("publish site")
    printed.clear()
    gm.json("card create Gala --on 2030-01-01")
    day = gm.json("bout sim", MAYA, DEE, "--seed 1")["date"]
    gm.json("publish site")
    moved = {f"boxers/{gm.sheet(name)['id']}.html" for name in (MAYA, DEE)}
    card, month = f"cards/{gm.json('card show Gala')['id']}.html", f"archive/{day[:7]}.html"
    assert set(printed) == {"bouts/3.html", "bouts/4.html", "bouts/4.bout", card, month, *moved}


@pytest.mark.slow
def test_no_fingerprint_depends_on_what_the_league_has_cached(demo):
    demo.json("rebuild")
    expected = afresh(demo)
    assert demo.sql("SELECT count(*) FROM checkpoint") != [(0,)]
    for table in ("cache", "checkpoint"):
        demo.sql(f"DELETE FROM {table}")
    assert afresh(demo) == expected


def test_another_league_with_the_same_names_and_results_gets_its_own_pages(gm):
    other = GM(shutil.copy(gm.path, "other"))
    for each, said in ((gm, "mine"), (other, "else")):
        each.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nseed: 1\nfirst red # {said}\nbell\nstop blue")
        each.json("publish site")
    assert files() == afresh(other)
    assert b"# else" in files()["bouts/1.bout"]


def test_another_program_makes_every_page_again(gm, printed, monkeypatch):
    gm.json("bout sim", MAYA, DEE)
    gm.json("publish site")
    every = list(printed)
    monkeypatch.setattr(manifest, "program", lambda: "another")
    gm.json("publish site")
    assert printed == every * 2


def test_a_changed_template_or_rule_is_another_program(tmp_path, monkeypatch):
    import cli

    monkeypatch.setattr(cli, "__path__", [shutil.copytree(cli.__path__[0], tmp_path / "cli")])
    seen = {manifest.program.__wrapped__()}
    for name in ("site/templates/parts.html", "site/charts.py"):
        with (tmp_path / "cli" / name).open("a") as file:
            file.write(" ")
        seen.add(manifest.program.__wrapped__())
    assert len(seen) == 3


def test_a_file_is_trusted_unread_only_if_it_is_older_than_a_manifest_that_has_not_been_copied(gm, monkeypatch):
    gm.json("bout sim", MAYA, DEE)
    gm.json("publish site")
    right, page = files(), Path("site/bouts/1.html")
    was = page.stat()
    page.write_bytes(right["bouts/1.html"].swapcase())
    os.utime(page, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert gm.json("publish site")["written"] >= 1
    assert files() == right

    later = (int(time.time()) + 5) * manifest.SECOND
    page.write_bytes(right["bouts/1.html"].swapcase())
    os.utime(Path("site", MANIFEST), ns=(later, later + 1000))  # as when it was the last of its folder to be copied
    assert gm.json("publish site")["written"] >= 1
    assert files() == right

    os.utime(Path("site", MANIFEST), ns=(later, later))
    monkeypatch.setattr(manifest, "has_hash", pytest.fail)
    assert gm.json("publish site")["written"] == 0


@pytest.mark.parametrize("settings", [{}, {"hide": "", "url": ""}, {"made of": "1" * 30, "result x": "{"}])
def test_an_older_or_odd_manifest_still_works(gm, settings):
    gm.json("bout sim", MAYA, DEE)
    gm.json("publish site")
    hashes = {name: sha256(content).hexdigest() for name, content in files().items() if name != MANIFEST}
    Path("site", MANIFEST).write_text(json.dumps({**hashes, folder.PUBLISHED: "", **settings}))
    gm.json("undo")
    assert gm.json("publish site --hide nothing")["removed"] == 4
    assert files() == afresh(gm)


def test_the_manifest_is_the_same_whatever_is_kept_back(gm, monkeypatch):
    """But for the head hash, which the ledger's page has too. The time of writing is no secret, so the clock stands."""
    monkeypatch.setattr("events.pending.datetime", SimpleNamespace(now=lambda zone: datetime(2025, 1, 1, tzinfo=zone)))
    manifests = []
    for secret, ability in (("Spy", "power"), ("Heir", "speed")):
        each = GM(shutil.copy(gm.path, secret))
        each.json("boxer edit", MAYA, "--gym", secret)
        each.json("journal add", secret, "--secret --boxer", MAYA)
        each.json("tally", MAYA, secret, 5, "--secret")
        lines = f"red: {MAYA}\nblue: {DEE}\nseed: 1\nnote: {secret}\nfirst red # {secret}\nbell\nstop blue"
        each.json("bout record -", input=lines)
        each.json(*(("train", MAYA, ability) if secret == "Spy" else ("technique learn", MAYA, "Feint")))
        each.json("train", DEE, ability)
        each.json("card create Gala --on 2030-01-01")
        each.json("card book Gala", MAYA, DEE)
        each.json("publish", f"{secret}-site", "--hide sheets,notes,stories")
        manifests.append(json.loads(Path(f"{secret}-site", MANIFEST).read_text()))
    differing = {name for name in manifests[0] | manifests[1] if manifests[0].get(name) != manifests[1].get(name)}
    assert differing == {"made of", "ledger.html"}


@pytest.mark.parametrize("hide", ["nothing", "sheets", "stories", "notes"])
def test_nothing_that_is_kept_back_goes_into_a_fingerprint(gm, monkeypatch, hide):
    """Anyone could check a guess against a hash, so what is hashed must be as public as what is written."""
    markers, hashed = plant_markers(gm), []

    def watched(encode):
        return lambda plain: hashed.append(encode(plain)) or hashed[-1]

    for module in (fingerprints, finished_bout):
        monkeypatch.setattr(module, "_encode", watched(module._encode))
    gm.json("publish site --hide", hide)
    told = repr(list(map(msgspec.msgpack.decode, hashed))).encode() + Path("site", MANIFEST).read_bytes()
    assert b"SECRET" not in told
    assert not re.search(rb" (987|7654321|7654326)[,}]", told)
    shown = {kind for kind, marker in markers.items() if marker in told}
    assert hide not in shown
    assert shown >= {"sheets", "stories"} - {hide}


def test_a_publish_that_is_cut_short_can_be_repeated_even_once_its_cause_is_undone(gm, monkeypatch):
    gm.json("bout sim", MAYA, DEE)
    gm.json("publish site")
    gm.json("boxer rename", MAYA, "Maya Towers")
    with monkeypatch.context() as patch:
        patch.setattr(folder, "_remove", lambda *_: signal.raise_signal(signal.SIGINT))
        assert gm.run("publish site").exit_code == 130
    gm.json("undo")
    gm.json("publish site")
    assert files() == afresh(gm)


@pytest.mark.slow
def test_a_worker_makes_the_same_pages(demo_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gm = GM(shutil.copy(demo_file, "demo"))
    expected = afresh(gm, "--hide sheets,notes")
    monkeypatch.setattr(folder, "LEAST_CHUNKS", 1)
    monkeypatch.setenv(CORES_VARIABLE, "2")
    gm.json("publish site --hide sheets,notes")
    assert files() == expected


def test_one_page_is_found_as_the_list_has_it(demo_file):
    with League.open(demo_file) as league:
        view = league.view()
        sites = [Site(Edition(view, viewer)) for viewer in (PUBLIC, THE_GM)]
        assert sites[0].edition.index is sites[1].edition.index
        for path, source in list(sites[0].sources())[::3]:
            assert sites[0].page(path)() == sites[0].text(source)
        for path in ("", "bouts/0.html", "bouts/01.html", "bouts/1.txt", "boxers/1.html", "x/index.html", "/404.html"):
            assert sites[0].page(path) is None
