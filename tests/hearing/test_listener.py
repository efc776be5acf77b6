"""Synthesised speech through the real detector, recogniser and matcher."""

import numpy as np
import pytest

from tests.hearing.questions import CLAIM, GUESS, NAMES, VERDICT, VOICE, YES_NO
from tests.support.speech import staged, synthesise
from voice_host.audio import pcm
from voice_host.hearing.engines.whisper.model import WhisperModel
from voice_host.language.matcher import Matcher, Phrase
from voice_host.messages.questions import Expect, question_for
from voice_host.speaking import sounds

BLOCK = 512


def spoken(*parts, **margins):
    return staged(*(synthesise(part, VOICE) if isinstance(part, str) else part for part in parts), **margins)


def timed(listener, question, samples, block=BLOCK):
    """Each answer, with the second of the recording at which it came."""
    listener.ask(question)
    starts = range(0, len(samples), block)
    return [(heard, (at + block) / pcm.RATE) for at in starts for heard in listener.feed(samples[at : at + block])]


def meanings(listener, question, samples, block=BLOCK):
    answers = [heard for heard, _ in timed(listener, question, samples, block)] + listener.flush()
    return [(heard.certainty, heard.intent, dict(heard.slots)) for heard in answers]


def sure(intent, **slots):
    return [("sure", intent, slots)]


@pytest.mark.parametrize(
    ("question", "parts", "expected"),
    [
        (GUESS, ("um", 1.2, "is it the", 0.8, "turtle"), sure("animal", animal="turtle")),
        (GUESS, ("I think it is", 1.2, "the wolf"), sure("animal", animal="wolf")),
        (GUESS, ("wolf", 0.25, "no", 0.8, "turtle"), sure("animal", animal="turtle")),
        (VERDICT, ("Emma", 0.8, "got it"), sure("got_it", player="Emma")),
        (NAMES, ("Emma", 1.0, "Oliver", 1.0, "and", 0.8, "Peter"), sure("players", names=["Emma", "Oliver", "Peter"])),
    ],
)
def test_a_hesitation_is_waited_for(listener, question, parts, expected):
    listener.quick = parts[0] != "wolf"  # a correction this quick follows a whole answer
    assert meanings(listener, question, spoken(*parts, after=2)) == expected


@pytest.mark.parametrize(
    ("question", "parts", "expected"),
    [
        (GUESS, ("um", 1.0, "the", 0.8, "turtle"), {"animal": "turtle"}),
        (CLAIM, ("Oliver", 0.7, "penguin"), {"animal": "penguin", "player": "Oliver"}),
    ],
)
def test_a_word_at_a_time_is_one_utterance(listener, question, parts, expected):
    ((_, intent, slots),) = meanings(listener, question, spoken(*parts, after=2))
    assert (intent, slots) == ("animal", expected)


@pytest.mark.parametrize(
    ("question", "word", "seconds"),
    [(YES_NO, "yes", 0.4), (VERDICT, "who's winning", 0.4), (GUESS, "turtle", 0.85), (VERDICT, "Oliver got it", 0.85)],
)
def test_a_whole_answer_ends_early_and_one_that_scores_after_a_breath(listener, question, word, seconds):
    samples = spoken(word, after=1)
    ((heard, at),) = timed(listener, question, samples)
    assert heard.certainty == "sure"
    assert at - (len(samples) / pcm.RATE - 1) < seconds


@pytest.mark.parametrize(("question", "word"), [(GUESS, "turtle"), (YES_NO, "yes"), (VERDICT, "Oliver got it")])
def test_it_ends_in_a_beat_where_a_correction_can_be_heard_over_the_reply(listener, question, word):
    listener.quick = True
    samples = spoken(word, after=1)
    ((heard, at),) = timed(listener, question, samples)
    assert heard.certainty == "sure"
    assert at - (len(samples) / pcm.RATE - 1) < 0.22


@pytest.mark.parametrize("correction", ["no, the wolf", "no wait, the wolf"])
def test_a_late_correction_is_a_second_answer(listener, correction):
    listener.quick = True
    first, (_, intent, slots) = meanings(listener, GUESS, spoken("turtle", 0.4, correction))
    assert [first] == sure("animal", animal="turtle")
    assert (intent, slots) == ("animal", {"animal": "wolf"})


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (GUESS, "you are talking much too fast for us", sure("slower")),
        (VERDICT, "they both got it wrong this time", sure("nobody")),
    ],
)
def test_a_sentence_that_no_template_has_is_understood(listener, question, text, expected):
    assert meanings(listener, question, spoken(text)) == expected


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("you are talking much too fast for us", 0.5), ("I reckon somebody has taken the wolf away", 0.6)],
)
def test_a_sentence_is_over_in_half_a_second_whether_or_not_it_leaves_a_doubt(listener, text, seconds):
    listener.quick = True
    samples = spoken(text, after=1)
    ((heard, at),) = timed(listener, GUESS, samples)
    assert heard.intent
    assert at - (len(samples) / pcm.RATE - 1) < seconds


@pytest.mark.parametrize("start", [0.3, 2, 5.5, 9.5])
def test_a_near_voice_is_heard_against_a_television_which_does_not_hold_it_open(listener, start):
    listener.quick = True
    talk = synthesise("and now the weather which will be wet in the north and windy all along the coast", "flite:slt")
    word = synthesise("turtle", VOICE)
    sound = staged(word, before=start + 1.5, after=4)
    answers = timed(listener, GUESS, sound + np.resize(talk, len(sound)) * word.std() / talk.std() / 10)
    ((heard, at),) = [(heard, at) for heard, at in answers if heard.intent]
    assert (heard.certainty, heard.slots) == ("sure", {"animal": "turtle"})
    assert at - (len(sound) / pcm.RATE - 4) < 0.5


@pytest.mark.parametrize("hertz", [50, 60])
def test_loud_hum_hides_nothing(listener, hertz):
    sound = spoken("turtle", before=1) / 4
    hum = sum(np.sin(2 * np.pi * hertz * n * np.arange(len(sound)) / pcm.RATE) / n**4 for n in (1, 2, 3)) / 10
    assert meanings(listener, GUESS, sound + hum) == sure("animal", animal="turtle")


@pytest.mark.parametrize(
    ("text", "intent"),
    [("slow down", "slower"), ("what does mutate mean", "rule"), ("end the game", "end_game")],
)
def test_a_rare_command_is_heard(listener, text, intent):
    assert [meaning[:2] for meaning in meanings(listener, GUESS, spoken(text))] == [("sure", intent)]


def test_a_misheard_rare_command_is_at_least_asked_about(listener):
    assert [intent for _, intent, _ in meanings(listener, GUESS, spoken("louder"))] == ["louder"]


def test_two_answers_are_two_utterances(listener):
    assert meanings(listener, YES_NO, spoken("yes", 1.0, "no")) == sure("yes") + sure("no")


@pytest.mark.parametrize("text", ["not the wolf", "I saw a turtle at the zoo last week", "where is my towel"])
def test_talk_that_holds_an_answer_is_not_one(listener, text):
    assert meanings(listener, GUESS, spoken(text)) == [("none", None, {})]


@pytest.mark.parametrize("block", [1, 160, 1000, 10**6])
def test_the_size_of_the_blocks_does_not_matter(listener, block):
    assert meanings(listener, YES_NO, spoken("yes", before=0.2, after=0.5), block) == sure("yes")


@pytest.mark.parametrize(("gain", "offset"), [(0.02, 0), (10, 0), (0.5, 0.3)])
def test_a_faint_clipped_or_offset_microphone(listener, gain, offset):
    samples = np.clip(spoken("turtle") * gain + offset, -1, 1)
    assert meanings(listener, GUESS, samples) == sure("animal", animal="turtle")


def test_no_length_of_window_loses_the_words(whisper):
    model, word = WhisperModel(whisper.folder, "en"), spoken("yes", before=0.3, after=1.5)
    windows = (word[: round(seconds * pcm.RATE)] for seconds in np.arange(1.2, 1.6, 0.02))
    assert {model.text(model.decode(model.encode(window), 4).tokens) for window in windows} == {"Yes."}


def test_a_recording_with_no_silence_round_it(listener):
    assert meanings(listener, GUESS, synthesise("who's winning", VOICE)) == sure("score")


@pytest.mark.parametrize("value", [0.0, np.nan, np.inf])
def test_silence_and_nonsense_are_not_speech(listener, value):
    assert meanings(listener, GUESS, np.full(2 * pcm.RATE, value, np.float32)) == []


@pytest.mark.parametrize("gain", [0.3, 1, 2])
def test_the_forest_is_not_speech_and_hides_none(listener, gain):
    forest = pcm.resample(sounds.forest(), sounds.SOUND_RATE, pcm.RATE) * gain
    assert meanings(listener, GUESS, staged(forest, forest)) == []
    word = spoken("turtle", before=2)
    assert meanings(listener, GUESS, word + forest[: len(word)]) == sure("animal", animal="turtle")


def test_endless_talk_is_cut_short_and_an_answer_after_it_is_heard(listener):
    listener.quick = True
    talk = synthesise("and now the weather which will be wet in the north and windy all along the coast", VOICE)
    answers = timed(listener, YES_NO, spoken(*[talk] * 6, 1.0, "yes"))
    assert [heard.intent for heard, _ in answers][-1] == "yes"
    assert {heard.intent for heard, _ in answers[:-1]} == {None}
    assert answers[0][1] < 10


def test_a_new_question_drops_the_speech_in_progress(listener):
    assert timed(listener, YES_NO, spoken("yes", after=0.05)) == []
    assert listener.talking
    assert meanings(listener, YES_NO, staged()) == []


@pytest.mark.parametrize("word", ["undo", "hint", "and you?"])
@pytest.mark.parametrize("voice", ["flite:slt", "flite:awb@1.25"])
def test_another_word_is_never_taken_for_done(listener, word, voice):
    """Eyes would open on a guide who is still moving an animal."""
    question = question_for(Expect.DONE, GUESS.players, "photosaphari")
    assert sure("done")[0] not in meanings(listener, question, staged(synthesise(word, voice)))


@pytest.mark.parametrize(
    ("lang", "text", "animal"),
    [("fr", "une araignée", "tarantula"), ("de", "der Krebs", "crab"), ("es", "un loro", "macaw")],
)
def test_an_everyday_name_is_listened_for_with_its_article(lang, text, animal):
    assert Phrase(text, "animal", {"animal": animal}) in Matcher(lang).phrases(CLAIM)
