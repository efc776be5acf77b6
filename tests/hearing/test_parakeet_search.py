"""The search and its guides, on a transducer whose every state says what it sounds like."""

import math

import numpy as np
import pytest

from tests.hearing.questions import GUESS
from voice_host.hearing.engines.parakeet.guides import AnyWords, Pieces, SetPhrases, letters_of
from voice_host.hearing.engines.parakeet.letter_model import LetterModel
from voice_host.hearing.engines.parakeet.search import search
from voice_host.language.matcher import Matcher

PIECES = Pieces([" The", " the", " wolf", " wool", " w", "olf", " owl", " l", "'", "ours", "."])
BLANK = len(PIECES.texts)


def heard(guide, *sounds):
    """Each sound gives some pieces their chances, and the rest is the blank's. Every step moves on by one."""
    chances = np.array([[each.get(text, 0) for text in PIECES.texts] + [1 - sum(each.values())] for each in sounds])
    states = np.log(np.hstack([chances, np.tile([0, 1], (len(sounds), 1))]) + 1e-20).astype(np.float32)
    return search(states, lambda state, tokens, memories: [np.tile(state, (len(tokens), 1)), memories], BLANK, guide)


def best_text(found):
    return "".join(PIECES.texts[token] for token in max(found.values(), key=lambda each: each.merit).tokens[1:])


@pytest.mark.parametrize(("wool", "text"), [(0.6, " The wolf."), (0.9999, " The wool.")])
def test_the_sentences_settle_a_close_call_but_do_not_overrule_a_clear_sound(wool, text):
    sounds = {" The": 1}, {" wool": wool, " wolf": 1 - wool}, {".": 1}
    assert best_text(heard(AnyWords(PIECES, "It's the wolf!\nthe owl"), *sounds)) == text


def test_silence_is_no_words():
    assert best_text(heard(AnyWords(PIECES, "the wolf"), {}, {" the": 0.01}, {})) == ""


def test_a_phrase_is_scored_over_all_its_spellings_however_much_likelier_other_words_are():
    guide = SetPhrases(PIECES, ["Wolf", "owl"])
    found = heard(guide, {" wool": 0.9, " wolf": 0.06, " w": 0.03, " owl": 0.01}, {"olf": 0.5})
    chances = {phrase: math.exp(found[letters].merit) for phrase, letters in guide.letters.items()}
    assert chances == pytest.approx({"Wolf": 0.045, "owl": 0.005}, rel=1e-3)


def test_a_phrase_with_an_apostrophe_and_a_full_stop_is_found_and_one_with_no_pieces_is_not():
    guide = SetPhrases(PIECES, ["l’ours", "李"])
    found = heard(guide, {" l": 1}, {"'": 1}, {"ours": 1}, {".": 1})
    assert found[guide.letters["l’ours"]].merit == pytest.approx(0, abs=1e-3)
    assert guide.letters["李"] not in found


@pytest.mark.parametrize("before", ["\n", "\n the ", "\n the wol", "\n never seen"])
def test_the_next_letters_chances_add_up_to_one(before):
    model = LetterModel(letters_of("the wolf\nthe owl\nÉté" * 50))
    total = sum(math.exp(model.log_chance(before, letter)) for letter in "\n thewolfé")
    assert total == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_the_sentences_name_this_tables_players_and_hold_no_slot(lang):
    sentences = Matcher(lang).phrasebook(GUESS).sentences
    assert min(sentences.count("Emma"), sentences.count("Oliver")) > 100 and "{" not in sentences
