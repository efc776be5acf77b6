"""Whole typed games in each language, against a real host process."""

import re
from dataclasses import dataclass

import pytest

from tests.support.typed import Table, TypedHost
from voice_host.language.lines import lines_for
from voice_host.messages.lines import Animal, line

ENGLISH = re.compile(r"\b(the|and|is|you|your|one|with|for|say|cards?|eyes|look|who|that|it|yes)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Words:
    players: str
    start: str
    ready: str
    done: str
    got_it: str
    nobody: str
    yes: str
    speak_english: str
    in_english: str


WORDS = {
    "fr": Words(
        "Emma, Hugo et Zoé", "on joue à {}", "c'est prêt", "j'ai fini", "{} a trouvé", "personne", "oui",
        "parle anglais", "French",
    ),
    "es": Words(
        "Lucía, Mateo e Inés", "vamos a jugar a {}", "ya está", "listo", "acertó {}", "nadie", "sí",
        "habla inglés", "Spanish",
    ),
    "de": Words(
        "Emma, Jonas und Jörg", "wir spielen {}", "bereit", "fertig", "{} hat's", "niemand", "ja",
        "sprich Englisch", "German",
    ),
}  # fmt: skip


class TableIn(Table):
    """Players who make the same moves in their own language."""

    def __init__(self, lang):
        super().__init__()
        self.lang = lang

    def move(self):
        english, scores = super().move()
        words = WORDS[self.lang]
        if english in ("ready", "done", "nobody"):
            return getattr(words, english), scores
        if english.endswith(" got it"):
            return words.got_it.format(english.removesuffix(" got it")), scores
        name, comma, animal = english.rpartition(", ")
        return name + comma + self.name_of(animal.replace(" ", "-")), scores

    def name_of(self, animal):
        return lines_for(self.lang)(line("animal-name", animal=Animal(animal)))


def host_in(lang, home, *flags):
    return TypedHost.start("--lang", lang, "--home", home, "--seed", 3, *flags, table=TableIn(lang))


def english_in(host):
    return [text for text in host.said if ENGLISH.search(text)]


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize(
    ("game", "flags"),
    [
        ("Photosaphari", ("--secret", "screen")),
        ("Photosaphari", ("--secret", "screen", "--variant", "bear-race", "--short")),
        ("Zanimatch", ("--cards", "host")),
    ],
)
def test_a_whole_game_has_no_english_in_it(lang, game, flags, tmp_path):
    with host_in(lang, tmp_path, *flags) as host:
        host.say(WORDS[lang].start.format(game))
        if host.say(WORDS[lang].players)["expect"] == "yes-no":
            host.say(WORDS[lang].yes)
        for _ in range(500):
            if host.table.over:
                break
            host.say(host.table.move()[0])
    assert host.table.over["winners"]
    assert len(host.table.scores) == 3
    assert not english_in(host)


@pytest.mark.parametrize(("first", "second"), [("fr", "es"), ("es", "de"), ("de", "fr")])
def test_a_saved_game_resumes_in_another_language(first, second, tmp_path):
    flags = ("--game", "photosaphari", "--secret", "screen", "--players", "Emma,Inés,Jörg")
    with host_in(first, tmp_path, *flags) as host:
        scores = host.play(moves=12)
    assert sum(scores.values())
    with host_in(second, tmp_path, "--secret", "screen") as host:
        assert host.say(WORDS[second].yes)["scores"] == scores
        assert sum(host.play().values()) == 20
    assert not english_in(host)


@pytest.mark.parametrize("lang", WORDS)
def test_a_language_is_chosen_by_voice_and_remembered(lang, tmp_path):
    with TypedHost.start("--home", tmp_path) as host:
        host.say(f"Can you speak {WORDS[lang].in_english}?")
        assert lines_for(lang)(line("language-chosen")) in host.said
        assert host.finish() == 0
    with TypedHost.start("--home", tmp_path) as host:
        assert not english_in(host)
        host.say(WORDS[lang].speak_english)
        assert lines_for("en")(line("language-chosen")) in host.said
