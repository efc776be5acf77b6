import json
from contextlib import closing

import numpy as np
import pytest
import vosk

from tests.hearing.questions import CLAIM, NAMES
from tests.support import korean
from tests.support.speech import staged
from voice_host import resources
from voice_host.hearing.engines.choice import EngineChoice, open_recogniser
from voice_host.hearing.engines.vosk.grammar import UNKNOWN_WORD, VoskGrammar, restore
from voice_host.hearing.engines.vosk.recogniser import VoskRecogniser
from voice_host.hearing.recogniser import Acoustics
from voice_host.language.matcher import Matcher
from voice_host.messages.questions import Expect, question_for

(DEER,), (OWL,) = korean.WORDS["deer"], korean.WORDS["owl"]
CLEAR = Acoustics(1, 1, 40, distinct=True)


@pytest.fixture(scope="module")
def recogniser(tmp_path_factory):
    accented = tmp_path_factory.mktemp("vosk") / "modèle de Zoé"
    accented.symlink_to(korean.MODEL)
    with closing(open_recogniser(EngineChoice("vosk", accented), "en", korean.WORDS)) as recogniser:
        yield recogniser


def speak(recogniser, text):
    for block in np.array_split(staged(korean.say(text), before=0.3, after=0.2), 30):
        recogniser.feed(block)
    return recogniser.recognise(CLEAR)


@pytest.mark.parametrize("animal", korean.WORDS)
def test_the_real_library_hears_each_word(recogniser, animal):
    recogniser.begin(CLAIM)
    (reading,) = speak(recogniser, *korean.WORDS[animal]).readings
    assert reading.heard.slots == {"animal": animal}
    assert 0.5 < reading.probability <= 1


def test_speech_may_go_on_after_a_transcript(recogniser):
    recogniser.begin(CLAIM)
    assert recogniser.recognise(CLEAR).transcript == ""
    assert speak(recogniser, DEER).transcript == recogniser.recognise(CLEAR).transcript == DEER
    assert speak(recogniser, OWL).transcript == f"{DEER} {OWL}"


def test_a_sentence_gets_a_free_transcript_beside_the_grammar(recogniser):
    recogniser.begin(question_for(Expect.YES_NO))
    recognition = speak(recogniser, "오늘 날씨가 정말 좋아요 우리 학교에 갑니다")
    assert len(set(recognition.transcript.split()) - {UNKNOWN_WORD}) >= 2
    assert not recognition.transcript.isascii()
    assert (recognition.readings, recognition.trust > 0) == ((), True)


def test_a_long_word_that_the_grammar_is_sure_of_waits_for_no_free_transcript(monkeypatch):
    grammars, decoder = [], vosk.KaldiRecognizer
    monkeypatch.setattr(vosk, "KaldiRecognizer", lambda *args: grammars.append(args[2:]) or decoder(*args))
    recogniser = VoskRecogniser(korean.MODEL, Matcher("en", korean.WORDS))
    recogniser.begin(CLAIM)
    (reading,) = speak(recogniser, *korean.WORDS["macaque"]).readings
    assert reading.heard.slots == {"animal": "macaque"}
    assert grammars and all(grammars)


def test_a_long_pause_loses_nothing(recogniser):
    recogniser.begin(CLAIM)
    for block in np.array_split(staged(korean.say(DEER), after=3), 100):
        recogniser.feed(block)
    assert speak(recogniser, OWL).transcript == f"{DEER} {OWL}"


def test_each_question_has_its_own_grammar_unless_any_name_may_come(recogniser):
    recogniser.begin(question_for(Expect.PLAYER, (OWL,)))
    assert speak(recogniser, korean.NO).transcript != korean.NO
    recogniser.begin(NAMES)
    assert set(speak(recogniser, korean.NO).transcript.split()) - {OWL, UNKNOWN_WORD}


@pytest.mark.parametrize("names", [(), ("qqqq",), ('"]\\', "\0", "\udc80", "<eps>", "#0", "-", "!SIL")])
def test_no_list_of_names_crashes_it(recogniser, names):
    recogniser.begin(question_for(Expect.PLAYER, names))
    assert korean.NO not in speak(recogniser, korean.NO).transcript


def test_it_knows_which_names_it_cannot_hear(recogniser):
    assert recogniser.unknown_words([DEER, f"{DEER} {OWL}", "Qqqq", f"{DEER} Qqqq"]) == {"Qqqq", f"{DEER} Qqqq"}


def test_phrases_are_spelt_with_known_words_and_read_back():
    known = {"start", "zany", "match", "clown", "fish", "zoe", "got", "it", "l'", "élan", "Wolf", "<UNK>", "towel"}
    phrases = ("start Zanimatch", "clownfish", "Zoé got it!", "Xiu got it", "l’élan", "wolf")
    grammar, originals = VoskGrammar(known.__contains__, "en").compile(phrases)
    assert "élan" in grammar  # Vosk does not read JSON's escapes
    assert json.loads(grammar) == [
        *("start zany match", "clown fish", "zoe got it", "l' élan", "Wolf"),
        *("it", "towel", "<UNK>"),
    ]
    heard = ["<UNK>", "start", "zany", "match", "zoe", "clown", "fish", "fish"]
    assert restore(heard, originals) == f"{UNKNOWN_WORD} start zanimatch zoé clownfish fish"


def test_an_empty_grammar_is_never_written():
    assert VoskGrammar(lambda word: False, "en").compile(("wolf",)) == (None, {})


@pytest.mark.parametrize("lang", resources.languages())
def test_every_pack_has_decoys_and_a_spelling_for_the_games(lang):
    grammar = VoskGrammar(lambda word: word != "zanimatch" and "zani" not in word, lang)
    assert len(json.loads(grammar.compile(())[0])) > 100
    assert not grammar.lacks("Zanimatch")


def test_a_transcript_in_mid_word_does_not_lose_the_word(recogniser):
    recogniser.begin(CLAIM)
    for half in np.array_split(staged(korean.say(OWL), before=0.3, after=0.3), 2):
        recogniser.feed(half)
        transcript = recogniser.recognise(CLEAR)
    assert transcript.transcript == OWL
