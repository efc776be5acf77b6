"""The folder of saved games.

Only games that may yet be resumed lie in games/ itself. The others move to games/past/, which a start never reads.
"""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

from voice_host.games.history import Entry, Game, opens_game
from voice_host.messages.events import Notice, Post
from voice_host.messages.lines import Line, line
from voice_host.storage.journal import records
from voice_host.storage.journal.held_file import HeldFile
from voice_host.storage.journal.writer import Writer

_MOST_EXAMINED = 20  # journals at one start, in case someone has copied thousands into games/


@dataclass(frozen=True)
class _Offer:
    path: Path
    data: bytes
    reading: records.Reading


class Store:
    def __init__(self, home: Path, post: Post) -> None:
        self._folder = home / "games"
        self._past = self._folder / "past"
        self._damaged = self._folder / "damaged"
        self._post = post
        self._told: set[str] = set()
        self._offer: _Offer | None = None
        self._current: Writer | None = None

    def last_unfinished(self) -> Game | None:
        """The unfinished game that was played last, unless another host is playing it."""
        self._offer = None
        for path in self._newest_first():
            try:
                if offer := self._examine(path):
                    self._offer = offer
                    return offer.reading.game
            except (BlockingIOError, FileNotFoundError):
                continue  # another host is playing it, or has just put it away
            except records.NewerFormatError:
                self._tell(line("storage-game-newer"))
            except OSError:
                self._tell(line("storage-game-unreadable"))
        return None

    def resume(self) -> None:
        """Go on with the game just offered: in a copy, if its file has been taken or changed since."""
        if (offer := self._offer) is None:
            return
        self.close()
        self._offer = None
        sound = offer.reading.sound
        file = self._hold(offer)
        if file and not offer.reading.damaged and offer.data.startswith(b"".join(sound)):
            self._current = Writer(self._folder, sound, file)
            return
        self._current = Writer(self._folder, sound)
        if self._save() and file:
            file.move_and_close(self._damaged if offer.reading.damaged else self._past)
        elif file:
            file.close()

    def append(self, *entries: Entry) -> None:
        """Return once one exchange's entries are on the disk, or the family has been told that they cannot be."""
        earlier = None
        for entry in entries:
            if self._current is None or opens_game(entry):
                self._save()
                earlier, self._current = self._current, Writer(self._folder)
            self._current.add(entry)
        self._save()
        # Only now, so that a kill at any moment leaves a game to carry on with.
        if earlier:
            earlier.close(move_to=self._past)
        if self._offer:
            if passed_over := self._hold(self._offer):
                passed_over.move_and_close(self._damaged if self._offer.reading.damaged else self._past)
            self._offer = None

    def close(self) -> None:
        if self._current:
            self._save()
            game = records.read(self._current.content).game
            self._current.close(move_to=self._past if game and game.over else None)
            self._current = None

    def _newest_first(self) -> list[Path]:
        found = []
        with contextlib.suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    # An empty file is one that another host has made and is about to lock.
                    if _is_journal(entry) and entry.stat().st_size:
                        found.append((entry.stat().st_mtime_ns, entry.name))
        return [self._folder / name for _, name in sorted(found, reverse=True)[:_MOST_EXAMINED]]

    def _examine(self, path: Path) -> _Offer | None:
        """An offer of this game, unless it is over or lost, in which case it is put away."""
        with contextlib.closing(HeldFile(path, "rb")) as file:
            data = file.read(records.LARGEST_JOURNAL + 1)
            reading = records.read(data)
            if reading.game is None or reading.game.over:
                if reading.damaged:
                    self._tell(line("storage-game-lost"))
                file.move_and_close(self._damaged if reading.damaged else self._past)
                return None
            if not reading.damaged:
                return _Offer(path, data, reading)
            self._tell(line("storage-game-recovered"))
            with contextlib.closing(Writer(self._folder, reading.sound)) as copy:
                try:
                    path = copy.save()
                except OSError:
                    return _Offer(path, data, reading)
                file.move_and_close(self._damaged)
                return _Offer(path, copy.content, records.Reading(reading.game, reading.sound, damaged=False))

    def _hold(self, offer: _Offer) -> HeldFile | None:
        """The offered file, if it is still ours to write to and nobody has played on in it."""
        with contextlib.suppress(OSError):
            file = HeldFile(offer.path, "r+b")
            if file.read(records.LARGEST_JOURNAL + 1) == offer.data:
                return file
            file.close()
        return None

    def _save(self) -> bool:
        try:
            return bool(self._current and self._current.save())
        except OSError:
            self._tell(line("storage-cannot-save"))
            return False

    def _tell(self, notice: Line) -> None:
        if notice.key not in self._told:
            self._told.add(notice.key)
            self._post(Notice(notice))


def _is_journal(entry: os.DirEntry[str]) -> bool:
    # macOS leaves "._name" files on shared disks.
    return entry.name.lower().endswith(".jsonl") and not entry.name.startswith(".") and entry.is_file()
