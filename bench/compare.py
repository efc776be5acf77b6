"""The processor time of hearing a word, beside plain Whisper base in the same run, and that of waiting for one.

python -m bench.compare FOLDER
"""

import time
from collections import Counter, defaultdict
from pathlib import Path

import click
import numpy as np

from audio_fixtures import corpus
from audio_fixtures.voices import staged
from bench import figures, listening
from bench.peers import Sphinx, StockWhisper, nearest_phrase
from voice_host.audio.pcm import RATE
from voice_host.hearing.engines.whisper.model import default_threads
from voice_host.language.matcher import Matcher
from voice_host.messages.questions import Expect, question_for

_IDLE_SECONDS = 60
_PEER_MARGIN = RATE * 4 // 5  # of the second on either side, cut off: the peers get perfect speech detection
_SECTION = """## The cost of hearing

`python -m bench.compare FOLDER` on {machine}, with {threads} thread(s). Processor time for a held-out speaker's
one-word answer (with its article, if any): every decoding, the matching and the policy. The peer is Whisper base as it
comes, on the same library, given every {nth}th clip in turn.
The aims are 1/20 at the median and 1/6 at the 95th percentile.

{compute}

Percent right / asked / wrong on the clips that the peers were given. Whisper's words are matched to the nearest phrase,
and PocketSphinx has a grammar of the phrases, in English only.

{peers}

Listening for a minute while nobody speaks, without the sound card's own cost:

{idle}
"""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--clips", "most", type=click.IntRange(1), default=40, show_default=True, help="For each row.")
@click.option("--peer-every", "nth", type=click.IntRange(1), default=4, show_default=True, metavar="N")
def main(folder, most, nth):
    rooms, whisper, sphinx = listening.Rooms(folder), StockWhisper(), Sphinx()
    compute, marks = [], defaultdict(lambda: defaultdict(Counter))
    for lang, name in listening.LANGUAGES.items():
        listener, matcher = listening.listener(listening.interpreter(lang)), Matcher(lang)
        words = [c for c in corpus.read_clips(folder, lang) if c.answer and not c.for_fitting and c.text.count(" ") < 2]
        for room in ("quiet", "kitchen"):
            ours, peer, scores = [], [], marks[f"{'English' if lang == 'en' else 'The others'}, {room}"]
            for index, clip in enumerate(words[:: max(1, len(words) // most)][:most]):
                sound, phrases = rooms.play(clip, room), matcher.phrases(clip.question)
                heard = list(listener.hear_recording(clip.question, [sound]))
                ours += [sum(each.seconds for each in heard)] if heard else []
                if index % nth == 0:
                    started, cut = time.process_time(), sound[_PEER_MARGIN:-_PEER_MARGIN]
                    text = whisper.transcribe(cut, lang)
                    peer.append(time.process_time() - started)
                    scores["ours"][corpus.mark(clip.answer, heard)] += 1
                    scores["whisper"][corpus.mark(clip.answer, nearest_phrase(text, phrases))] += 1
                    if lang == "en":
                        scores["sphinx"][corpus.mark(clip.answer, sphinx.hear(cut, phrases))] += 1
            compute.append(_compute_row(f"{name}, {room}", ours, peer))
    peers = [
        (
            name,
            row["ours"].total(),
            *(listening.shares(row[k]) if row[k] else "" for k in ("ours", "whisper", "sphinx")),
        )
        for name, row in marks.items()
    ]
    section = _SECTION.format(
        machine=figures.machine(),
        threads=default_threads(),
        nth=nth,
        compute=figures.table(("Median / 95th percentile", "Clips", "Voice Host", "Plain Whisper", "Ratio"), compute),
        peers=figures.table(("Clips", "Number", "Voice Host", "Plain Whisper", "PocketSphinx"), peers),
        idle=figures.table(("Room", "Share of a core"), _idle_rows(rooms)),
    )
    figures.publish("hearing-cost", section)


def _compute_row(name, ours, peer):
    mine, theirs = (np.percentile(seconds, (50, 95)) for seconds in (ours, peer))
    milliseconds = (" / ".join(f"{1000 * value:.0f}" for value in pair) + " ms" for pair in (mine, theirs))
    return name, len(ours), *milliseconds, " and ".join(f"1/{ratio:.1f}" for ratio in theirs / mine)


def _idle_rows(rooms):
    listener, quiet = listening.listener(listening.interpreter("en")), staged(_IDLE_SECONDS, before=0, after=0)
    noisy = corpus.over(
        np.random.default_rng(0), quiet, np.concatenate([n[: len(quiet) // 2] for n in rooms.noises]), 10
    )
    listener.ask(question_for(Expect.IDLE))
    for name, sound in (("Quiet", quiet), ("Dishes and a tap", noisy)):
        started = time.process_time()
        for block in sound.reshape(-1, 512):
            listener.feed(block)
        yield name, f"{(time.process_time() - started) / _IDLE_SECONDS:.1%}"


if __name__ == "__main__":
    main()
