"""A file that one host at a time may hold. The system lets go of it when that host ends, however it ends."""

import contextlib
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        os.lseek(descriptor, 2**30, os.SEEK_SET)  # Windows bars readers too, so lock a byte far past the end
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None

    def _sync_folder(folder: Path) -> None:
        """Windows cannot open a folder, and NTFS logs its changes."""

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync_folder(folder: Path) -> None:
        with contextlib.suppress(OSError):  # not every file system can
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _make_folder(folder: Path) -> None:
    """Private, since journals hold children's names, and sure to outlast a power cut."""
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _sync_folder(folder.parent)


class HeldFile:
    """Raises BlockingIOError if another host holds the file."""

    def __init__(self, path: Path, mode: str) -> None:
        self.path = path
        self._file = path.open(mode, buffering=0)
        try:
            _lock(self._file.fileno())
        except BlockingIOError:
            self.close()
            raise
        except OSError:
            pass  # a network disk with no locks is still worth saving to

    @classmethod
    def create(cls, path: Path) -> "HeldFile":
        _make_folder(path.parent)
        held = cls(path, "x+b")
        _sync_folder(path.parent)
        return held

    def in_place(self) -> bool:
        """False once someone has deleted, moved or replaced the file."""
        try:
            return os.path.samestat(self.path.stat(), os.fstat(self._file.fileno()))
        except OSError:
            return False

    def read(self, most: int) -> bytes:
        self._file.seek(0)
        data: bytes = self._file.read(most)
        return data

    def write_from(self, offset: int, data: bytes) -> None:
        """Replace all from the offset on, and return once it is on the disk."""
        try:
            self._file.truncate(offset)
            self._file.seek(offset)
            while data:
                data = data[self._file.write(data) :]
            os.fsync(self._file.fileno())
        except OSError:
            self._file.truncate(offset)  # half a copy of a journal must not pass for the game
            raise

    def replaced_by(self, content: bytes) -> "HeldFile":
        """Swap in a file with this content, in one step that no crash can split. It is held in place of this one."""
        draft = HeldFile(self.path.with_name(f".{self.path.name}"), "w+b")
        try:
            draft.write_from(0, content)
            draft.path = draft.path.replace(self.path)
        except OSError:
            draft.close()
            draft.path.unlink()
            raise
        _sync_folder(self.path.parent)
        self.close()
        return draft

    def move_and_close(self, folder: Path) -> None:
        """A file that cannot be moved stays where it is, and is found again at the next start."""
        with contextlib.suppress(OSError):
            if self.in_place():
                _make_folder(folder)
                target = folder / self.path.name
                while target.exists():
                    target = target.with_stem(f"{target.stem}-again")
                if sys.platform == "win32":  # Windows moves no open file
                    self.close()
                self.path.rename(target)
        self.close()

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._file.close()
