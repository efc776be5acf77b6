"""SpeexDSP's linear echo filter, without its suppressor, which would eat a word said over the host."""

import ctypes
import ctypes.util
import weakref
from functools import cache

import numpy as np

from voice_host.audio.echo import FRAME
from voice_host.audio.pcm import RATE, Samples

_TAIL = 5632  # samples of the room's response: fewer leave a kitchen's ringing, and many more learn too slowly

_SET_SAMPLING_RATE = 24
_FULL_SCALE = 32767


@cache
def library() -> ctypes.CDLL | None:
    """None if it is not installed."""
    if not (name := ctypes.util.find_library("speexdsp")):
        return None
    speex = ctypes.CDLL(name)
    speex.speex_echo_state_init.restype = ctypes.c_void_p
    speex.speex_echo_state_destroy.argtypes = [ctypes.c_void_p]
    speex.speex_echo_ctl.argtypes = [ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p]
    speex.speex_echo_cancellation.argtypes = [ctypes.c_void_p] * 4
    return speex


class LinearFilter:
    def __init__(self, speex: ctypes.CDLL, tail: int = _TAIL) -> None:
        self._speex = speex
        self._state = speex.speex_echo_state_init(FRAME, tail)
        weakref.finalize(self, speex.speex_echo_state_destroy, self._state).atexit = False
        speex.speex_echo_ctl(self._state, _SET_SAMPLING_RATE, ctypes.byref(ctypes.c_int(RATE)))
        self._frames = np.zeros((3, FRAME), np.int16)  # microphone, reference, residual
        self._addresses = [frame.ctypes.data for frame in self._frames]

    def cancel(self, microphone: Samples, reference: Samples) -> Samples:
        """One frame, less its echo and its lowest few hertz."""
        self._frames[:2] = np.rint(np.array([microphone, reference]).clip(-1, 1) * _FULL_SCALE)
        self._speex.speex_echo_cancellation(self._state, *self._addresses)
        return np.asarray(self._frames[2] / _FULL_SCALE, np.float32)
