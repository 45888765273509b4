"""A small disk that really fills. Mounting one needs root on Linux."""

import errno
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def small_disk(megabytes: int) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="memjudge-disk-") as folder:
        command = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=1777", "tmpfs", folder]
        if subprocess.run(command, check=False).returncode:
            raise SystemExit("A full disk needs the right to mount a tmpfs. Run this as root, or give --db.")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk: Path) -> Iterator[None]:
    """Whatever is freed meanwhile, as by a failed write, is filled again."""
    ballast, is_full, enough = disk / "ballast", threading.Event(), threading.Event()

    def fill() -> None:
        with ballast.open("wb", buffering=0) as file:
            while not enough.is_set():
                try:
                    file.write(bytes(2**20))
                except OSError as error:
                    is_full.set()
                    if error.errno != errno.ENOSPC:
                        raise
                    enough.wait(0.02)

    filler = threading.Thread(target=fill)
    filler.start()
    try:
        is_full.wait()
        yield
    finally:
        enough.set()
        filler.join()
        ballast.unlink()
