"""Words that a terminal and a page each put in their own way."""

import pickle

from events.words import Option, Run, Worded, either, option, run, spaced, words


def test_a_terminal_and_a_page_each_get_their_side_of_an_either():
    told = words("Give ", either("--map X=ignore", option("map")), ".")
    assert str(told) == "Give --map X=ignore."
    assert told.on_a_page == ("Give ", Option("map"), ".")


def test_a_worded_text_is_a_terminals_string_that_keeps_its_command():
    warning = pickle.loads(pickle.dumps(Worded("Try ", run("undo", 3), ".")))
    assert warning == "Try `ringbook undo 3`."
    assert Run("undo", (3,), {}) in words("Line 2: ", warning).on_a_page


def test_spaced_passes_over_what_is_empty():
    assert str(spaced("", "One.", words(), option("two"))) == "One. --two"
