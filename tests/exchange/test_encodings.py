"""A text in an old code page is read right, or refused with the option that reads it right."""

import pytest

from campaign.exchange.files.text import decode
from events.refusal import Refusal
from tests.exchange.sheets import refusal, roster

WESTERN = [
    *("Hélène Lefèvre", "Geneviève", "François Lévêque", "Loïc Benoît", "Zoë", "Jérôme Lebœuf", "JOSÉ MUÑOZ", "Iñaki"),
    *("João Simões", "Inês", "Cauã", "Niccolò", "Giosuè", "Søren Kjær", "Øystein Røed", "Håkan Åberg", "Jürgen Groß"),
    *("Guðmundur Þórsson", "Seán O’Brien", "Ivy “Sugar” Marsh", "146½", "£5 – 1º", "Maria\xa0da Silva", "O´Neill"),
    *("Ma’a Nonu", "De’andre", "Ivy’s", "3×3min", "Dock•Pier", "Light–heavyweight", "Nº 1", "€5", "Mª José"),
]
OTHERS = {
    "cp1250": [
        *("Jiří Novák", "Dvořák", "Karel Čapek", "Němec", "Kučera", "Łukasz", "Kamiński", "Wiśniewski", "Bąk"),
        *("Stępień", "Erdős", "Szűcs", "Győző", "Petrović", "Kovač", "Đorđe", "Ştefan Mureşan", "Ľubomír"),
    ],
    "cp1252": ["Þiðrik Rútur"],
    "iso8859_2": ["Tomáš Žižka", "Wiśniewski"],
    "cp1254": ["Yılmaz", "Ayşe", "Erdoğan", "İbrahim", "Şahin", "Uğur"],
    "cp1257": ["Jānis Bērziņš", "Eglė Kazlauskaitė"],
    "cp1251": ["Иван Петров", "Олексій", "ИВАНОВ", "Ян"],
    "koi8_r": ["Иван Петров"],
    "cp866": ["Иван Петров"],
    "cp1253": ["Γιώργος Παππάς"],
    "mac_roman": ["José Muñoz", "Björn", "Ortuño", "García"],
    "cp850": ["José Muñoz", "Jürgen"],
    "cp932": ["山田 太郎"],
}


@pytest.mark.parametrize("name", [*WESTERN, "\n".join(WESTERN)])
def test_western_names_need_no_option(name):
    assert decode(f"name\n{name}\n".encode("cp1252")).text == f"name\n{name}\n"


@pytest.mark.parametrize(("encoding", "name"), [(code, name) for code, names in OTHERS.items() for name in names])
def test_one_name_in_another_code_page_is_never_misread(encoding, name):
    content = f"name\n{name}\n".encode(encoding)
    try:
        readings = [decode(content)]
    except Refusal as refused:
        readings = [decode(content, option.split()[1]) for option in refused.details]
    assert f"name\n{name}\n" in [reading.text for reading in readings]


@pytest.mark.parametrize("encoding", ["cp1250", "cp1254", "cp1251", "koi8_r", "cp1253", "mac_roman"])
def test_several_names_settle_the_code_page(encoding):
    text = "\n".join(["name", *OTHERS[encoding]])
    assert decode(text.encode(encoding)) == (text, encoding, True)


def test_a_long_text_in_another_script_is_told_by_its_letters():
    text = "name,goal\n" + "محمد عبد الرحمن,يريد أن يكون بطل العالم في الملاكمة قبل نهاية السنة\n" * 20
    assert decode(text.encode("cp1256")).text == text


def test_garbled_names_among_english_are_not_taken_for_another_script():
    content = b"name,goal\n" + b"Jo\xa4\xe9x,to be the champion of the world and then to retire\n" * 20
    with pytest.raises(Refusal, match="cannot be told"):
        decode(content)


def test_a_czech_roster(empty):
    roster(empty, "name\nJiří Novák\nIvy Marsh\n".encode("cp1250"))
    assert {boxer["name"] for boxer in empty.json("boxer list")} == {"Jiří Novák", "Ivy Marsh"}


def test_a_doubt_is_refused_with_both_readings(empty):
    content = "name\nErdős\n".encode("cp1250")
    assert "--encoding cp1250 gives: Erdős --encoding cp1252 gives: Erdõs" in refusal(empty, "boxers", content)
    roster(empty, content, "--encoding cp1250")
    assert [boxer["name"] for boxer in empty.json("boxer list")] == ["Erdős"]


def test_one_word_of_utf8_among_many_others_is_not_garbled():
    content = "\n".join(WESTERN).encode("cp1252") + "\nAndré\n".encode()
    with pytest.raises(Refusal, match="not valid utf-8"):
        decode(content)
