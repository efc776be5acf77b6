"""Whatever is said, tapped or timed out, in any order, these things hold."""

import json
from collections import Counter
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from tests.support.family import Family
from voice_host import dialogue, resources
from voice_host.dialogue import PlayerInput, Say, Source, TimeUp
from voice_host.games import wire
from voice_host.games.animals import ALL_ANIMALS, PHOTO_ANIMALS, ZANIMATCH_ANIMALS
from voice_host.games.confusion import confusion_cards
from voice_host.games.history import Game
from voice_host.games.photosaphari import facts as f
from voice_host.games.photosaphari.deck import shuffled_deck
from voice_host.language.matcher import Matcher
from voice_host.messages.events import Device, DeviceChanged
from voice_host.messages.heard import Certainty, Heard
from voice_host.views import Scene

NAMES = ("Emma", "Oliver", "Ben", "Sheila", "Marvin", "Zoé")
MOST_STEPS = 3000
# These start another game, or make up photos.
LEFT_OUT = {"start", "start_again", "play_again", "new_players", "option", "language", "set_count", "bear"}


def interruption(family, rng):
    player, animal = rng.choice(family.state.players), rng.choice(PHOTO_ANIMALS * 8 + ALL_ANIMALS)
    intent, slots = rng.choice(
        [
            *((c.intent, c.slots) for c in family.view.commands if c.intent not in LEFT_OUT),
            *[("undo", {})] * 6,
            *((name, {"player": player}) for name in ("it_was", "got_it", "missed", "player", "score", "odd_claim")),
            *((name, {"animal": animal}) for name in ("animal", "i_said", "took", "hint")),
            *((name, {}) for name in ("not_me", "not_there", "forgot", "do_over", "out", "two_claims", "hint", "no")),
            ("animal", {"animal": ["coral-snake", "grass-snake", "rattlesnake"], "player": player}),
            *((name, {}) for name in ("whose_turn", "someone_got_it", "pass", "cant", "done", "nobody")),
            ("animals", {"animals": [animal, rng.choice(ZANIMATCH_ANIMALS)]}),
            ("players", {"names": [rng.choice(NAMES)]}),
            ("number", {"number": rng.randrange(70)}),
            (None, {}),
        ]
    )
    certainty = rng.choice([Certainty.SURE] * 3 + [Certainty.UNSURE]) if intent else Certainty.NONE
    return PlayerInput(Heard(certainty, intent, slots, "some words"), rng.choice(list(Source)))


def next_event(family, rng):
    chance, state = rng.random(), family.state
    if chance < 0.01:
        return DeviceChanged(rng.choice(list(Device)), rng.random() < 0.7)
    if chance < 0.25:
        return interruption(family, rng)
    if state.seconds is not None and (state.phase.beat or chance < 0.3):
        return TimeUp()
    choices = [choice for choice in family.view.choices if choice.intent not in LEFT_OUT]
    return PlayerInput(rng.choice(choices).heard, rng.choice(list(Source)))


def random_game(seed, game, *options):
    """Yields the family and its next event, and then plays that event, to the end of the game."""
    rng = Random(seed)
    options = [option for choices in options if (option := rng.choice(choices))]
    family = Family(
        game,
        *options,
        players=NAMES[: rng.randint(2, 5)],
        seed=seed,
        lang=rng.choice(resources.languages()),
        no_wait=rng.random() < 0.5,
        speaker=True,
    )
    for _ in range(MOST_STEPS):
        if family.ended and family.game.over:
            break
        yield family, (event := next_event(family, rng))
        family.happens(event)
        view = family.view
        for words in (view.headline, *(choice.label for choice in view.choices[:3] + view.commands[-6:])):
            assert family.words.translate(words)
    assert family.game.over
    assert family.ended.scores == family.game.scores
    entries = [wire.decode(json.loads(json.dumps(wire.encode(entry)))) for entry in family.journal]
    assert reduce(Game.after, entries[1:], Game.begin(entries[0])) == family.state.game


def random_safari(seed):
    return random_game(
        seed, "photosaphari", ("standard", "bear-race"), ("short", None), ("screen", "screen", "voice", "guide")
    )


def random_zanimatch(seed):
    return random_game(seed, "zanimatch", ("fast", "calm"), ("box", "host"), ("short", None), ("easy", None))


def random_either(seed):
    return random_safari(seed) if seed % 2 else random_zanimatch(seed)


@pytest.mark.parametrize("seed", range(40))
def test_photosaphari_conserves_its_photos_and_ends(seed):
    for family, _ in random_safari(seed):
        game = family.game
        cards = sum(family.scores) + len(game.deck) + game.set_aside + game.bears_at_stake
        assert cards == len(family.journal[0][0].deck)


def with_another_secret(state):
    *earlier, game = state.game.states
    animal = PHOTO_ANIMALS[PHOTO_ANIMALS.index(game.secret) - 1]
    game = replace(game, deck=(replace(game.deck[0], animal=animal), *game.deck[1:]))
    return replace(state, game=replace(state.game, states=(*earlier, game)))


def public(step):
    aloud = [output for output in step.outputs if isinstance(output, Say) and not output.soft]
    return aloud, dialogue.view(step.state), dialogue.question(step.state), step.state.seconds


def reveals(step):
    entries = [output.entry for output in step.outputs if isinstance(output, dialogue.Save)]
    return any(isinstance(fact, f.PhotoWon) for entry in entries if isinstance(entry, tuple) for fact in entry)


@pytest.mark.parametrize("seed", range(40, 60))
def test_nothing_public_depends_on_the_secret_before_the_reveal(seed):
    compared = 0
    for family, event in random_safari(seed):
        steps = [dialogue.step(state, event) for state in (family.state, with_another_secret(family.state))]
        if not any(map(reveals, steps)):
            assert public(steps[0]) == public(steps[1])
            compared += 1
    assert compared


@pytest.mark.parametrize("seed", range(60))
def test_zanimatch_conserves_its_sixty_cards_and_ends(seed):
    for family, _ in random_zanimatch(seed):
        game = family.game
        cards = Counter(card for pile in (*game.hands.values(), game.stack, game.discards) for card in pile)
        assert cards == Counter([None] * 60 if game.box else ZANIMATCH_ANIMALS)


@pytest.mark.parametrize(("easy", "size", "times"), [(False, 20, 4), (True, 10, 2)])
def test_every_deck_of_confusion_cards_is_balanced(easy, size, times):
    for seed in range(200):
        cards = confusion_cards(Random(seed), easy=easy)
        assert [len(set(card)) for card in cards] == [size] * 12
        assert Counter(sum(cards, ())) == dict.fromkeys(ZANIMATCH_ANIMALS, times)


def test_every_safari_deck_is_whole_and_no_bear_is_first_last_or_twice_running():
    for seed in range(300):
        deck = shuffled_deck(Random(seed))
        assert Counter(card.animal for card in deck) == dict.fromkeys((*PHOTO_ANIMALS, "bear"), 4)
        assert Counter(card.back for card in deck) == {"move": 5, "mutate": 5, "appear": 5, "disappear": 5, None: 4}
        assert "BB" not in "B" + "".join("B" if card.animal == "bear" else "." for card in deck) + "B"


@pytest.mark.parametrize("seed", range(60, 76))
def test_a_child_who_parrots_the_last_thing_said_gives_no_command(seed):
    for family, _ in random_either(seed):
        for say in [output for output in family.outputs if isinstance(output, Say) and not output.soft][-1:]:
            heard = family.words.match(family.words.translate(say.line), dialogue.question(family.state))
            assert not (heard.certainty is Certainty.SURE and dialogue.is_command(family.state, heard)), heard


@pytest.mark.parametrize("lang", resources.languages())
def test_whatever_a_button_says_can_be_said(lang):
    """The terminal lists the buttons as things to say."""
    words, tried, misread = Family(lang=lang).words, set(), set()
    for seed in range(76, 88):
        for family, _ in random_either(seed):
            question, view = dialogue.question(family.state), family.view
            for choice in view.choices + view.commands:
                text = words.translate(choice.label)
                if (text, question.expect) not in tried and choice.intent not in ("listen", "language"):
                    tried.add((text, question.expect))
                    if not same_effect(family.state, choice.heard, words.match(text, question)):
                        misread.add(f"{question.expect}: {text}")
    assert not misread, sorted(misread)


def same_effect(state, tapped, said):
    named = said.intent == tapped.intent == "animal"  # its name may fit other animals too
    steps = [dialogue.step(state, PlayerInput(heard, Source.TAP)) for heard in (tapped, said)]
    return named or steps[0].outputs == steps[1].outputs


@pytest.mark.parametrize("seed", range(100, 112))
def test_nothing_that_can_be_said_breaks_a_session_or_leaves_it_with_no_way_on(seed):
    """From the first hello, across set-up, several games and their endings."""
    rng = Random(seed)
    family = Family(players=(), seed=seed, lang=rng.choice(resources.languages()), no_wait=seed % 2, speaker=True)
    matcher = Matcher(family.words.lang)
    for _ in range(250):
        state, view = family.state, family.view
        assert view.choices or state.phase.beat or view.scene is Scene.NAMES
        if view.scene is Scene.NAMES and rng.random() < 0.5:
            heard = Heard(Certainty.SURE, "players", {"names": rng.sample(NAMES, rng.randint(1, 6))})
        elif state.seconds is not None and rng.random() < 0.2:
            family.waits()
            continue
        elif view.choices and rng.random() < 0.5:
            heard = rng.choice(view.choices).heard
        else:
            phrases = matcher.phrases(dialogue.question(state))
            intent = rng.choice(sorted({phrase.intent for phrase in phrases}))
            slots = rng.choice([phrase.slots for phrase in phrases if phrase.intent == intent])
            heard = Heard(rng.choice([Certainty.SURE, Certainty.SURE, Certainty.UNSURE]), intent, slots)
        family.happens(PlayerInput(heard, rng.choice(list(Source))))
