"""Asks PulseAudio or PipeWire, through `pactl`, what PortAudio cannot see: their devices, and where a stream goes.

Where there is no such server every answer is empty.
"""

import os
import re
import subprocess
from dataclasses import dataclass

from voice_host.messages.events import Device

_NO_SPEAKER = "auto_null"  # the sink that the server makes up when it has no other
_MONITOR = ".monitor"
_LISTS = {Device.MICROPHONE: "sources", Device.SPEAKER: "sinks"}
_STREAMS = {Device.MICROPHONE: ("source-outputs", "Source"), Device.SPEAKER: ("sink-inputs", "Sink")}


@dataclass(frozen=True)
class Endpoint:
    index: str
    name: str
    description: str

    @property
    def is_monitor(self) -> bool:
        return self.name.endswith(_MONITOR)


def endpoints(device: Device) -> list[Endpoint]:
    """The server's devices of one kind, monitors last."""
    found = [
        Endpoint(index, _field(text, "Name"), _field(text, "Description")) for index, text in _list(_LISTS[device])
    ]
    return sorted(found, key=lambda endpoint: endpoint.is_monitor)


def own_endpoint(device: Device) -> str | None:
    """The index of the device that this process's stream is joined to."""
    kind, field = _STREAMS[device]
    own = f'application.process.id = "{os.getpid()}"'
    return next((_field(text, field) for _, text in _list(kind) if own in text), None)


def is_stand_in(endpoint: Endpoint) -> bool:
    """Whether this is what the server falls back on when the real device has gone."""
    speaker = _field(_pactl("info"), "Default Sink")
    return endpoint.name in (_NO_SPEAKER, _NO_SPEAKER + _MONITOR, speaker + _MONITOR)


def steer(device: Device, endpoint: Endpoint) -> None:
    """Make this process's next stream go to that device, through either server's ALSA plug-in."""
    os.environ["PULSE_SOURCE" if device is Device.MICROPHONE else "PULSE_SINK"] = endpoint.name
    os.environ["PIPEWIRE_NODE"] = endpoint.name


def _list(kind: str) -> list[tuple[str, str]]:
    parts = re.split(r"^\S.* #(\d+)$", _pactl("list", kind), flags=re.MULTILINE)
    return list(zip(parts[1::2], parts[2::2], strict=True))


def _field(text: str, name: str) -> str:
    found = re.search(rf"^\s*{name}: (.*)$", text, flags=re.MULTILINE)
    return found[1] if found else ""


def _pactl(*args: str) -> str:
    untranslated = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    try:
        done = subprocess.run(["pactl", *args], env=untranslated, capture_output=True, timeout=3, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")
