import pytest

from tests.speaking.intelligibility import host_pieces, share_understood, transcribe
from tests.speaking.test_voices import needs_piper
from voice_host.speaking import text

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("kind", "least"), [("system", 0.6), pytest.param("piper", 0.85, marks=needs_piper)])
def test_whisper_understands_the_hosts_own_lines(kind, least):
    assert share_understood(list(transcribe(kind, host_pieces()[::10]))) >= least


@pytest.mark.parametrize("kind", ["system", pytest.param("piper", marks=needs_piper)])
def test_the_hard_words_come_back(kind):
    said = text.pieces("Let's play Photosaphari. The macaque is a monkey. Emma saw a lynx in the wood.", "en")
    heard = " ".join(heard for _, heard in transcribe(kind, said * 3)).lower()
    assert "photo safari" in heard and "macaque" in heard and ("lynx" in heard or "link" in heard)
