"""A game with the real Parakeet, which is kept apart so that the other tests' host does not find it."""

import psutil
import pytest
from rapidfuzz import fuzz

from tests.hearing.questions import VERDICT
from tests.spoken.family import Family
from tests.spoken.hosts import SimulatedHost
from tests.spoken.test_games import assert_won
from tests.support.speech import staged, synthesise
from voice_host import models
from voice_host.hearing.engines.choice import whisper_model
from voice_host.hearing.engines.parakeet.fetching import fetch_in_background, parakeet_model
from voice_host.hearing.engines.parakeet.guides import plain
from voice_host.hearing.engines.parakeet.recogniser import ParakeetRecogniser
from voice_host.language.classifier.convert import sentence_model
from voice_host.language.matcher import Matcher
from voice_host.messages.utterance import Hints

pytestmark = pytest.mark.slow

SENTENCE = "could you remind us which of us has the most photos"


@pytest.fixture
def _with_parakeet(monkeypatch):
    others, cache = [whisper_model().fetch(), sentence_model().fetch()], models.cache_folder() / "with-parakeet"
    cache.mkdir(exist_ok=True)
    for folder in others:
        (cache / folder.name).unlink(missing_ok=True)
        (cache / folder.name).symlink_to(folder)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(cache))
    worker = fetch_in_background()
    parakeet_model().fetch()  # one of the two waits for the other
    worker.close()


def transcript_of(host, text):
    since = len(host.events)
    host.open_question()
    host.hear(staged(synthesise(text), before=0.1, after=0.1))
    host.expect("heard", since, intent="score")
    return host.last_heard.transcript


@pytest.fixture
def parakeet_hears(_with_parakeet):
    recogniser = ParakeetRecogniser(parakeet_model().folder)

    def hears(samples, hints):
        recogniser.begin(hints)
        recogniser.feed(staged(samples, before=0.3, after=0.1))
        return recogniser.recognise()

    return hears


def test_it_scores_the_phrase_that_was_said_above_its_rhymes(parakeet_hears):
    phrases = ("the bear", "the deer", "the hare")
    for said in phrases:
        _, *scored = parakeet_hears(synthesise(said), Hints(phrases, (0, 0, 0)))
        assert max(scored, key=lambda each: each.scores["score"]).text == said


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("fr", ["on a fini", "tu peux répéter", "c'est à qui de jouer", "pas si vite"]),
        ("de", ["wer ist dran", "nicht so laut", "wir sind fertig", "sag das noch mal"]),
    ],
)
def test_told_the_language_it_spells_a_poor_voice_better(parakeet_hears, lang, sentences):
    def likeness(hints):
        heard = (parakeet_hears(synthesise(text, f"espeak:{lang}"), hints)[0].text for text in sentences)
        return fuzz.ratio(plain(" ".join(heard)), plain(" ".join(sentences)))

    told = likeness(Hints((), (), lang=lang, sentences=Matcher(lang).phrasebook(VERDICT).sentences))
    assert told > likeness(Hints((), ())) + 5


@pytest.mark.usefixtures("_with_parakeet", "doubting")
def test_it_hears_sentences_and_the_game_outlives_it(home):
    with SimulatedHost(home, players=None, no_wait=True, secret="screen") as host:
        family = Family(host, "photosaphari")
        family.play(until=lambda question: question["expect"] == "verdict")
        assert transcript_of(host, SENTENCE).lower().rstrip("?.") == SENTENCE
        (parakeet,) = (each for each in psutil.Process().children() if each.memory_info().rss > 600e6)
        parakeet.kill()
        assert transcript_of(host, "tell us who has the most photos")
        assert_won(family.play(), "photosaphari")
    assert "CC BY 4.0" in (parakeet_model().folder / "CREDIT.txt").read_text()
