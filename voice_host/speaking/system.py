"""The system's own voice. The home of pyttsx3; built in a Worker."""

import os
import sys
import tempfile
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from voice_host import resources
from voice_host.errors import HostError
from voice_host.games.names import fold
from voice_host.speaking import SOUND_RATE

_WORDS_A_MINUTE = 160
_ESPEAK = sys.platform not in ("darwin", "win32")


class SystemEngine:
    def __init__(self, lang: str, wanted: str) -> None:
        """`wanted` is one of the system's voices; without it, or if there is none such, the language decides."""
        # eSpeak greets the sound server even to write a file, and would wait on a frozen one.
        os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
        self._engine = _new_engine()
        self._voice = _choose(self._engine.getProperty("voices"), lang, wanted)
        self._engine.setProperty("voice", self._voice)

    def render(self, text: str, speed: float) -> tuple[bytes, int]:
        """16-bit mono samples, and their rate."""
        if not _ESPEAK:  # the other drivers get through their loop only once
            self._engine = _new_engine()
            self._engine.setProperty("voice", self._voice)
        with _scratch_file() as path:
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
            self._engine.save_to_file(text, str(path))
            if not _ESPEAK:
                self._engine.runAndWait()
                return _read_any_format(path)
            # runAndWait would cancel the settings on their way to eSpeak, or return before the file is written.
            self._engine.proxy.startLoop(True)
            with wave.open(str(path)) as file:
                return file.readframes(file.getnframes()), file.getframerate()


def _read_any_format(path: Path) -> tuple[bytes, int]:
    """macOS writes AIFF. eSpeak's process does without this, and so without numpy."""
    from voice_host.audio.pcm import read_audio

    return (read_audio(path, SOUND_RATE).clip(-1, 1) * 32767).astype("int16").tobytes(), SOUND_RATE


def _new_engine() -> Any:
    try:
        import pyttsx3

        return pyttsx3.Engine()
    except (ImportError, OSError, RuntimeError) as error:
        remedy = "Install it: sudo apt install espeak-ng" if _ESPEAK else "Install the Piper voice instead"
        raise HostError(f"The system's voice does not start ({error}). {remedy}.") from None


def _choose(voices: list[Any], lang: str, wanted: str) -> str:
    name, plus, variant = wanted.partition("+")  # eSpeak's variants, as in "en-us+f3"
    if name := fold(name):
        exact = (one for one in voices if name in map(fold, (one.name, one.id, *map(str, one.languages))))
        if voice := next(exact, None) or next((one for one in voices if name in fold(one.name)), None):
            return str(voice.id) + (plus + variant if _ESPEAK else "")
    if _ESPEAK:
        return str(resources.pack(lang)["espeak_voice"])
    spoken = [one for one in voices if any(str(code).lower().startswith(lang) for code in one.languages)]
    # macOS lists its joke voices first; its ordinary ones are called compact.
    return str(min(spoken or voices, key=lambda one: "compact" not in one.id).id)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """In memory where the system can do that: the line may be the secret, and the disk may be full."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with os.fdopen(os.memfd_create("speech")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder) / "speech.wav"
