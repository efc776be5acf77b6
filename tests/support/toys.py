"""An engine that misbehaves on request."""

import ctypes
import logging
import os
import sys

from voice_host.errors import HostError


class Toy:
    def __init__(self, fault=None):
        print("noise on stdout")
        os.write(2, b"libtoy.so is loading\n")
        if fault:
            raise HostError(fault)

    def echo(self, value):
        os.write(1, b"native noise")
        return value

    def pid(self):
        return os.getpid()

    def modules(self):
        return set(sys.modules)

    def fragment(self):
        self.pins = [bytes([1]) * 50_000 for _ in range(4000)][::100]

    def fail(self):
        raise ValueError("no good")

    def blurt(self, words):
        os.write(2, f"WARNING (toy.cc:12) no such word: {words}\n".encode())
        logging.getLogger("toy").warning(words)
        raise KeyError(words)

    def segfault(self):
        ctypes.string_at(0)

    def crash(self):
        os._exit(3)

    def hang(self, marker=None):
        if marker:
            marker.touch()
        ctypes.PyDLL(None).sleep(600)  # holds the GIL, as a native engine may


def convert(published, folder):
    (folder / "model.bin").write_bytes((published / "model.safetensors").read_bytes().upper())
