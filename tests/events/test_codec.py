"""Events survive the codec, and nothing is coerced on the way in."""

from datetime import date
from enum import Enum
from types import UnionType
from typing import get_args, get_origin

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events import codec
from events.gym import Trained
from events.refusal import Unreadable
from tests.counts import examples

PLAIN = {int: st.integers(-(2**63), 2**63 - 1), str: st.text(), bool: st.booleans(), date: st.dates()}
PLAIN |= {float: st.floats(0, 2000), type(None): st.none()}


def values(kind):
    inner = [values(each) for each in get_args(kind) if each is not ...]
    if isinstance(kind, UnionType):
        return st.one_of(inner)
    if get_origin(kind) is dict:
        return st.dictionaries(*inner, max_size=3)
    if get_origin(kind) is tuple:
        return st.lists(*inner, max_size=3).map(tuple) if ... in get_args(kind) else st.tuples(*inner)
    if attrs.has(kind):
        return st.builds(kind, **{field.name: values(field.type) for field in attrs.fields(kind)})
    return st.sampled_from(kind) if issubclass(kind, Enum) else PLAIN[kind]


@pytest.mark.parametrize("name", codec.TYPES)
@settings(max_examples=examples(20))
@given(data=st.data())
def test_every_event_survives_the_codec(name, data):
    event = data.draw(values(codec.TYPES[name]))
    row = codec.encode(event)
    assert codec.decode(*row) == event
    assert repr(codec.decode(*row)) == repr(event)  # in which a word is not its Enum, nor 7 the same as 7.0


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("trained", '{"boxer":7.9,"ability":"power"}'),
        ("trained", '{"boxer":true,"ability":"power"}'),
        ("trained", '{"boxer":7,"ability":"power","bonus":"false"}'),
        ("trained", '{"boxer":7}'),
        ("trained", "[7]"),
        ("league-founded", '{"name":null}'),
        ("switched", '{"off":["3"]}'),
        ("calendar-set", '{"today":20240101}'),
        ("weighed-in", '{"boxer":7,"weight":"147"}'),
    ],
)
def test_a_wrong_value_is_refused_and_not_coerced(name, data):
    with pytest.raises(Unreadable, match="damaged"):
        codec.decode(name, 1, data)


@pytest.mark.parametrize(("name", "version"), [("danced", 1), ("trained", 2), ("trained", 0)])
def test_an_unknown_type_or_version_is_refused(name, version):
    with pytest.raises(Unreadable, match="does not know"):
        codec.decode(name, version, "{}")


@pytest.mark.parametrize("data", ['{"boxer":7,"ability":"luck"}', '{"boxer":7,"ability":"power","more":1}'])
def test_a_newer_word_or_field_is_not_called_damage(data):
    with pytest.raises(Unreadable, match=r"does not know: the (ability 'luck'|field 'more')") as refusal:
        codec.decode("trained", 1, data)
    assert "newer ringbook" in refusal.value.hint


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("bout-recorded", '{"red":1,"blue":2,"terms":{"more":1}}'),
        ("bout-recorded", '{"red":1,"blue":2,"terms":{},"result":{"method":"ko","more":1}}'),
        ("boxer-edited", '{"boxer":1,"sheet":{"scores":{},"specialties":[{"focus":"A","ability":"power","more":1}]}}'),
    ],
)
def test_a_newer_field_is_noticed_at_any_depth(name, data):
    with pytest.raises(Unreadable, match="does not know: the field 'more'"):
        codec.decode(name, 1, data)


def test_an_old_version_is_upcast_step_by_step(monkeypatch):
    monkeypatch.setattr(Trained, "VERSION", 3)
    monkeypatch.setitem(codec.UPCASTS, ("trained", 1), lambda old: {"boxer": old["who"], "stat": old["stat"]})
    monkeypatch.setitem(codec.UPCASTS, ("trained", 2), lambda old: {"boxer": old["boxer"], "ability": old["stat"]})
    assert codec.decode.__wrapped__("trained", 1, '{"who":4,"stat":"speed"}') == Trained(4, "speed")
