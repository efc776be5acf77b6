"""Grammar that a check for missing lines cannot see: elision, y and e, case, gender, plurals and zero."""

import re

import pytest

from voice_host import resources
from voice_host.language.lines import lines_for
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty
from voice_host.messages.intents import OPTIONS
from voice_host.messages.lines import Animal, line
from voice_host.messages.questions import Expect, question_for

LANGUAGES = ("fr", "es", "de")


def said(lang, key, **args):
    return lines_for(lang)(line(key, **args)).replace("\u00a0", " ")


def animals(*ids):
    return tuple(map(Animal, ids))


def source(lang):
    files = sorted(resources.locale_folder(lang).glob("*.ftl"))
    rows = (row for path in files for row in path.read_text(encoding="utf-8").split("\n"))
    return "\n".join(row for row in rows if not row.startswith("#"))


@pytest.mark.parametrize(
    ("name", "of", "that"),
    [
        ("Emma", "d'Emma", "qu'Emma"),
        ("Éloïse", "d'Éloïse", "qu'Éloïse"),
        ("Hugo", "d'Hugo", "qu'Hugo"),
        ("Orange", "d'Orange", "qu'Orange"),
        ("Yanis", "de Yanis", "que Yanis"),
        ("Zoé", "de Zoé", "que Zoé"),
    ],
)
def test_french_elides_before_a_name(name, of, that):
    assert said("fr", "card-coming", player=name) == f"Voici la grande carte {of}."
    assert said("fr", "did-they-get-it", player=name) == f"Est-ce {that} a trouvé ?"


def test_no_french_line_leaves_a_word_that_elides_before_a_name():
    always_shown = re.sub(r"\*\[other\] (de|que) ", "", source("fr"))
    assert not re.findall(r"\b(?:de|que|le|la) \{ \$(?:players?|guide|other|first|animals?)\b.*", always_shown)


def test_french_punctuation_never_starts_a_row():
    assert not re.findall(r".* [?!:;»].*|.*« .*", source("fr"))


@pytest.mark.parametrize(
    ("last", "joined"), [("Inés", "e Inés"), ("Íñigo", "e Íñigo"), ("Hilda", "e Hilda"), ("Yago", "y Yago")]
)
def test_spanish_says_e_before_an_i(last, joined):
    assert said("es", "choice-same-players", players=("Ana", "Leo", last)) == f"Ana, Leo {joined}"


def test_spanish_chooses_y_or_e_by_the_word_that_follows():
    both = animals("lion", "iguana")
    assert said("es", "list", most="león", last="iguana") == "León e iguana"
    assert said("es", "seen-right", animals=both) == "¡Sí, el león y la iguana!"


def test_spanish_opens_every_question_and_exclamation():
    text = source("es")
    assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!"))


@pytest.mark.parametrize(
    ("lang", "key", "animal", "words"),
    [
        ("fr", "reveal", "owl", "C'était la chouette !"),
        ("fr", "whose", "seahorse", "Qui a l'hippocampe ?"),
        ("fr", "whose", "hedgehog", "Qui a le hérisson ?"),
        ("es", "claimed", "eagle", "¡El águila!"),
        ("es", "whose", "ant", "¿De quién es la hormiga?"),
        ("de", "claimed", "red-panda", "Der Rote Panda!"),
        ("de", "whose", "red-panda", "Wer hat den Roten Panda?"),
        ("de", "whose", "lion", "Wer hat den Löwen?"),
        ("de", "whose", "horse", "Wer hat das Pferd?"),
        ("de", "refused-animal-ruled-out", "wolf", "Den Wolf hatten wir schon. Rate noch mal."),
    ],
)
def test_an_animal_has_its_gender_and_case(lang, key, animal, words):
    assert said(lang, key, animal=Animal(animal)) == words


@pytest.mark.parametrize(
    ("lang", "key", "players", "count", "words"),
    [
        ("fr", "score-of", ("Léa",), 0, "Léa n'a aucune carte."),
        ("fr", "score-of", ("Léa",), 21, "Léa a vingt et une cartes."),
        ("fr", "score-of", ("Léa", "Tom"), 0, "Léa et Tom n'ont aucune carte."),
        ("fr", "zanimatch-winners", ("Léa",), 0, "Léa n'a plus de cartes, et gagne la partie !"),
        (
            "fr",
            "zanimatch-winners",
            ("Léa", "Tom"),
            1,
            "Léa et Tom gagnent ensemble, avec une carte en main !",
        ),
        ("es", "score-of", ("Ana",), 0, "Ana no tiene ninguna carta."),
        ("es", "score-of", ("Ana",), 21, "Ana tiene veintiuna cartas."),
        ("es", "score-lead", ("Ana", "Leo"), 1, "Ana y Leo van ganando, con una carta."),
        ("es", "zanimatch-winners", ("Ana",), 0, "¡Ana se queda sin cartas y gana la partida!"),
        ("de", "score-of", ("Mia",), 1, "Mia hat eine Karte."),
        ("de", "score-lead", ("Mia",), 1, "Mia liegt mit einer Karte vorn."),
        ("de", "zanimatch-winners", ("Mia",), 0, "Mia hat alle Karten abgelegt und gewinnt!"),
        ("de", "zanimatch-winners", ("Mia", "Tom"), 2, "Mia und Tom gewinnen gemeinsam, mit je 2 Karten!"),
    ],
)
def test_a_score_agrees_with_its_count_and_its_players(lang, key, players, count, words):
    assert said(lang, key, players=players, count=count, amount=line("zanimatch-amount", count=count)) == words


@pytest.mark.parametrize(
    ("lang", "gendered"),
    [
        ("fr", r"prête?s|es prête?|joueu(r|se)s?|(le|la|du|au) guide|chacune?|gagnante?|désolée?"),
        ("es", r"list[oa]s?|bienvenid[oa]s?|jugador\w*|(el|la|del|al) guía|cada un[oa]|ganador\w*|vosotr\w+|ustedes"),
        ("de", r"spieler\w*|(der|die|den|dem) guide|gewinner\w*|sieger\w*|jeder,|(älteste|jüngste)r?"),
    ],
)
def test_no_line_assumes_a_gender(lang, gendered):
    assert not re.search(rf"\b({gendered})\b", source(lang), re.IGNORECASE)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "expect", "intent"),
    [
        ("ask-game", Expect.IDLE, "start"),
        ("ask-last-names", Expect.PLAYERS, "done"),
        ("ask-again", Expect.IDLE, "play_again"),
        ("ask-for-hint", Expect.IDLE, "hint"),
        ("paused", Expect.PAUSED, "resume"),
        ("refused-no-key-to-wake", Expect.READY, "pause"),
        ("lay-out-ask", Expect.READY, "ready"),
        ("say-ready", Expect.READY, "ready"),
        ("table-checks", Expect.READY, "ready"),
        ("task-move", Expect.DONE, "done"),
        ("countdown-cancelled", Expect.DONE, "done"),
        ("offer-cant", Expect.DONE, "cant"),
        ("practice-help", Expect.YES_NO, "louder"),
        ("point-help", Expect.VERDICT, "nobody"),
        ("refused-guide-cannot-guess", Expect.VERDICT, "nobody"),
        ("offer-pass", Expect.SAFARI_ANIMAL, "pass"),
        ("offer-next-card", Expect.ZANIMATCH_CLAIM, "nobody"),
        ("offer-none", Expect.ZANIMATCH_CLAIM, "nobody"),
    ],
)
def test_what_the_host_says_to_say_is_understood(lang, key, expect, intent):
    cues = re.findall(r"(?:[«„]|: )([^»“.]+)", said(lang, key, guide="Mia", player="Tom"))
    question = question_for(expect, ("Mia", "Tom"), "photosaphari")
    verdicts = [Matcher(lang).match(cue, question) for cue in cues]
    assert {(heard.certainty, heard.intent) for heard in verdicts} == {(Certainty.SURE, intent)}


@pytest.mark.parametrize("lang", resources.languages())
@pytest.mark.parametrize("key", ["option-chosen", "option-next-game"])
def test_no_sentence_that_confirms_an_option_is_a_command_when_echoed(lang, key):
    matcher = Matcher(lang)
    for option in OPTIONS:
        text = said(lang, key, option=line(f"option-{option}"))
        for echo in {text, *re.split(r"(?<=[.!?]) ", text)}:
            for expect in (Expect.IDLE, Expect.READY, Expect.YES_NO, Expect.VERDICT):
                assert matcher.match(echo, question_for(expect, ("Mia", "Tom"), "photosaphari")).intent is None, echo
