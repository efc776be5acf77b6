"""Plays games by voice against a real `voice-host --json` process in a virtual room.

    with Room(echo=True) as room, Host(room, home, "--short") as host:
        over = Family(host, "photosaphari").play()

The family knows only what the events tell it. Like a real one, it repeats itself in other words when it is not
understood, and answers the host's follow-up questions truthfully.
"""

import itertools
import json
import subprocess
import sys
import tempfile
import threading
from collections import Counter

import psutil

from tests.support.speech import staged, synthesise
from voice_host import resources
from voice_host.language.lines import lines_for
from voice_host.language.matcher import Matcher
from voice_host.messages.lines import line
from voice_host.messages.questions import Expect, question_for

PATIENCE = 120  # seconds, for anything that must happen
SLOW_REPLY_SECONDS = 10  # a hung voice is replaced within this
PLAYERS = ("Emma", "Oliver")

_UNHEARD_SECONDS = 25  # a busy machine is slow to judge, and repeating would only add to its work
_IGNORED_SECONDS = 1
_MOST_UTTERANCES = 120
_ENGLISH_VOICES = ("flite:rms", "flite:slt", "flite:awb")
_ESPEAK_VARIANTS = ("+klatt", "", "+m3", "+f2")
_QUICK = {"voice": "system", "speed": 160, "engine": "whisper"}


class Host:
    """The process, and every event that it has printed."""

    def __init__(self, room, home, *flags, lang="en", settings=None, prefix=(), env=None, keys=False):
        self.room, self.lang = room, lang
        self.events = []
        self.answered_itself = []  # what it heard when no player had spoken since it last did
        self._player_spoke = self._player_speaking = False
        self._ended = False
        self._changed = threading.Condition()
        home.mkdir(exist_ok=True)
        if not (file := home / "settings.toml").exists():
            file.write_text("".join(f"{key} = {json.dumps(to)}\n" for key, to in (_QUICK | (settings or {})).items()))
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed in __exit__)
        self.process = subprocess.Popen(
            [*prefix, sys.executable, "-m", "voice_host", "--json", "--home", home, "--lang", lang, *flags],
            env=room.env | (env or {}),
            cwd=home,
            stdin=subprocess.PIPE if keys else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        killed = self.process.poll() is not None
        self.process.terminate()
        try:
            code = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self._reader.join()
            self.process.stdout.close()
            if self.process.stdin:
                self.process.stdin.close()
            with self._errors as file:
                file.seek(0)
                errors = file.read()
            print(*self.events, errors, sep="\n")  # pytest shows this when a test fails
        if not failure:
            assert killed or code == 0
            assert errors == ""
            assert self.answered_itself == []

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def said(self, since=0):
        return [event["text"] for event in self.events[since:] if event["event"] == "say"]

    def hear(self, sound):
        """Play a player's words into the microphone."""
        with self._changed:
            self._player_spoke = self._player_speaking = True
        self.room.say(sound)
        self._player_speaking = False

    def type(self, text):
        """Needs `keys`."""
        with self._changed:
            self._player_spoke = True
        print(text, file=self.process.stdin, flush=True)

    def find(self, kind, since, seconds=PATIENCE, **fields):
        """The index of the first such event from `since` on, or None if none comes in time."""
        wanted = ({"event": kind} | fields).items()

        def found():
            return next((at for at in range(since, len(self.events)) if wanted <= self.events[at].items()), None)

        with self._changed:
            self._changed.wait_for(lambda: found() is not None or self._ended, seconds)
            return found()

    def last(self, kind):
        return max((at for at, event in enumerate(self.events) if event["event"] == kind), default=0)

    def expect(self, kind, since, **fields):
        at = self.find(kind, since, **fields)
        assert at is not None, f"no {kind} event {fields} after number {since}"
        return at

    def open_question(self):
        """The `waiting` event that the host has not spoken since."""
        while True:
            if not self.said(self.expect("waiting", self.last("say"))):
                return self.events[self.last("waiting")]

    def _read(self):
        try:
            for row in self.process.stdout:
                event = json.loads(row)
                with self._changed:
                    if event["event"] == "say":
                        self._player_spoke = self._player_speaking
                    elif event["event"] == "heard" and not self._player_spoke:
                        self.answered_itself.append(event)
                    self.events.append(event)
                    self._changed.notify_all()
        finally:
            with self._changed:
                self._ended = True
                self._changed.notify_all()


class Family:
    def __init__(self, host, game):
        self.host = host
        self.utterances = 0
        self.ignored_seconds = _IGNORED_SECONDS  # the wait for a reply to words that the host made nothing of
        self._game = game
        self._matcher = Matcher(host.lang)
        self._tries, self._misses = Counter(), Counter()
        self._understood = True  # the last thing said, "yes" and "no" aside
        espeak = resources.pack(host.lang)["espeak_voice"]
        self._voices = _ENGLISH_VOICES if host.lang == "en" else [f"espeak:{espeak}{v}" for v in _ESPEAK_VARIANTS]

    def play(self, until=lambda question: False):
        """Answer until the game is over, and give that event; or give the first open question that `until` likes."""
        while True:
            question = self.host.open_question()
            if over := [event for event in self.host.events if event["event"] == "over"]:
                return over[-1]
            if until(question):
                return question
            self.answer(question)

    def answer(self, question):
        """Say one thing. True if the host was sure of it, and right."""
        assert self.utterances < _MOST_UTTERANCES, "the game is getting nowhere"
        self.utterances += 1
        intent, slots = self._meaning(question)
        words, voice = min(itertools.product(self._wordings(question, intent, slots), self._voices), key=self._risk)
        since = len(self.host.events)
        self.host.hear(staged(synthesise(words, voice), before=0.1, after=0.1))
        at = self.host.find("heard", since, _UNHEARD_SECONDS)
        heard = self.host.events[at] if at is not None else {}
        print(f"{voice} said {words!r}: {heard}")
        right = (heard.get("intent"), heard.get("slots")) == (intent, slots)
        sure = right and heard["certainty"] == "sure"
        for part in (words, voice, (words, voice), repr(slots)):
            self._tries[part] += 1
            self._misses[part] += 0 if sure else 0.5 if right else 1
        if intent not in ("yes", "no"):
            self._understood = right or not heard.get("intent")
        elif sure:
            self._understood = True
        # Speaking again before a slow reply would answer a question that is no longer open.
        patience = PATIENCE if sure else SLOW_REPLY_SECONDS if heard.get("intent") else self.ignored_seconds
        self.host.find("say", since if at is None else at, patience)
        return sure

    def _risk(self, choice):
        """A wording and a voice that have failed together come last; then those that have failed most apart."""
        return sum((self._misses[part] + 0.3) / (self._tries[part] + 1) for part in choice) + self._misses[choice]

    def _meaning(self, question):
        players = list(question["scores"]) or PLAYERS
        winner = next(name for name in players if name != question.get("guide"))
        match question["expect"]:
            case "idle":
                return "start", {"game": self._game}
            case "players":
                return "players", {"names": list(PLAYERS)}
            case "yes-no":
                return "yes" if self._understood else "no", {}
            case "verdict":
                return "got_it", {"player": winner}
            case "safari-animal":
                secrets = [event["animal"] for event in self.host.events if event["event"] == "secret"]
                return "animal", {"animal": secrets[-1]}
            case "zanimatch-claim":
                return self._claim(question, players)
            case "player":
                return "player", {"player": winner}
            case "number":
                return "number", {"number": len(players)}
            case "paused":
                return "resume", {}
        return question["expect"], {}  # ready and done

    def _claim(self, question, players):
        """The leader's card that has been misheard least."""
        if "hands" not in question:
            return "got_it", {"player": players[0]}
        hands = sorted(question["hands"].values(), key=len)
        claims = [{"animal": animal} for hand in hands for animal in hand if animal in question["card"]]
        if not claims:
            return "nobody", {}
        return "animal", min(claims, key=lambda slots: self._misses[repr(slots)])

    def _wordings(self, question, intent, slots):
        if intent == "players":
            return [lines_for(self.host.lang)(line("choice-same-players", players=PLAYERS))]
        asked = question_for(Expect(question["expect"]), tuple(question["scores"]), question["game"])
        phrases = self._matcher.phrases(asked)
        wordings = [one.text for one in phrases if (one.intent, dict(one.slots)) == (intent, slots)]
        # A synthetic voice is clearest in a phrase of a few words.
        return sorted(wordings, key=lambda words: not words.endswith(f" {wordings[0]}"))
