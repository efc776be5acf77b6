"""The conversation. It does no I/O and knows no language: `step` turns a state and an event into the next."""

from voice_host.dialogue.answering import is_command
from voice_host.dialogue.core import Script, State
from voice_host.dialogue.events import (
    Ended,
    Forget,
    Output,
    PlayerInput,
    Remember,
    Resumed,
    Save,
    Say,
    SecretGiven,
    Source,
    TimeUp,
)
from voice_host.dialogue.givens import Equipment, Selection
from voice_host.dialogue.host import Step, likely_steps, open_session, step
from voice_host.dialogue.host_guide import HostGuide
from voice_host.dialogue.photosaphari import Photosaphari
from voice_host.dialogue.viewing import question, question_beneath, view
from voice_host.dialogue.zanimatch import ZanimatchScript

SCRIPTS: dict[str, Script] = {script.name: script for script in (Photosaphari(HostGuide()), ZanimatchScript())}

__all__ = [
    "SCRIPTS",
    "Ended",
    "Equipment",
    "Forget",
    "Output",
    "PlayerInput",
    "Remember",
    "Resumed",
    "Save",
    "Say",
    "SecretGiven",
    "Selection",
    "Source",
    "State",
    "Step",
    "TimeUp",
    "is_command",
    "likely_steps",
    "open_session",
    "question",
    "question_beneath",
    "step",
    "view",
]
