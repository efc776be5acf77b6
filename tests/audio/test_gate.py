"""What the gate lets through while the host's echo is in the air."""

import numpy as np
import pytest

from voice_host.audio.echo import FRAME
from voice_host.audio.echo.double_talk import DoubleTalk
from voice_host.audio.echo.gate import Gate
from voice_host.audio.ports import Chunk


@pytest.mark.parametrize(("voiced", "heard"), [(3, False), (12, True)])
def test_a_blip_lets_no_echo_through_and_a_word_comes_whole(voiced, heard):
    double_talk = DoubleTalk()
    gate, passed = Gate(double_talk), []
    double_talk.masked = False
    for number in range(100):
        double_talk.voice = 30 <= number < 30 + voiced
        passed += gate.offer(Chunk(np.ones(FRAME, np.float32), number * FRAME), echoing=True)
    assert [frame.position for frame in passed] == [number * FRAME for number in range(len(passed))]
    real = {frame.position // FRAME for frame in passed if frame.samples.min() == 1}
    assert real >= set(range(20, 55)) if heard else not real
