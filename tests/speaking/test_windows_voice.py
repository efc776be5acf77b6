"""pyttsx3's real Windows driver, over a stand-in for the system's speech interface."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import pyttsx3

from voice_host.cli.doctor import system as doctor
from voice_host.cli.doctor.report import Verdict
from voice_host.settings import Settings
from voice_host.speaking import system


def token(name, language):
    return SimpleNamespace(Id=name, GetDescription=lambda: name, GetAttribute={"Language": language}.get)


@pytest.fixture
def sapi(monkeypatch):
    tokens = [token("Sam", "409;9"), token("Hortense", "40C"), token("Odd", "")]
    voice = MagicMock(Voice=tokens[0], GetVoices=lambda: tokens)
    comtypes = MagicMock()
    comtypes.client.CreateObject.return_value = voice
    for name in ("comtypes", "comtypes.client", "comtypes.gen", "pythoncom"):
        monkeypatch.setitem(sys.modules, name, comtypes.client if name.endswith("client") else comtypes)
    monkeypatch.setattr(pyttsx3, "Engine", lambda real=pyttsx3.Engine: real("sapi5"))
    for module in (system, doctor):
        monkeypatch.setattr(module, "ESPEAK", False)
    monkeypatch.setattr(system, "WINDOWS", True)
    monkeypatch.setenv("PULSE_SERVER", "")  # the engine changes it
    yield voice
    sys.modules.pop("pyttsx3.drivers.sapi5", None)


@pytest.mark.parametrize(
    ("lang", "wanted", "suits"), [("en", "", True), ("fr", "", True), ("de", "", False), ("de", "hortense", True)]
)
def test_a_voice_with_two_language_codes_stops_nothing(sapi, lang, wanted, suits):
    with pytest.raises(ValueError, match="409;9"):
        pyttsx3.Engine().getProperty("voices")
    assert system.SystemEngine(lang, wanted).suits_language() is suits


def test_the_doctor_faults_a_language_with_no_voice(sapi, monkeypatch):
    def in_process(factory, *args):
        return SimpleNamespace(call=lambda method, timeout: getattr(factory(*args), method)(), close=lambda: None)

    monkeypatch.setattr(doctor, "Worker", in_process)
    assert not list(doctor.examine(Settings(), "fr"))
    (finding,) = doctor.examine(Settings(), "de")
    assert finding.verdict is Verdict.FAULT and "no voice for Deutsch" in finding.text
