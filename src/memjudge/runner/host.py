"""Calls a team's Python code, with JSON in and out. As a program, it does so for its parent process.

It imports nothing of memjudge, so that it starts at once.
"""

import asyncio
import dataclasses
import importlib
import inspect
import json
import os
import sys
import threading
import traceback
from functools import cache, reduce
from pathlib import Path
from queue import SimpleQueue
from typing import Any

MEMORY_METHODS = ("write", "search", "list")


def load(path: str) -> Any:
    """`module:name`, or `folder/file.py:name`."""
    module, _, name = path.rpartition(":")
    if module.endswith(".py"):
        file = Path(module).resolve(strict=True)
        sys.path.insert(0, str(file.parent))
        module = file.stem
    return reduce(getattr, name.split("."), importlib.import_module(module))


class Guest:
    """An agent or a memory. Every answer is a line of JSON with either `result` or `raised`."""

    def __init__(self) -> None:
        self._own: Any = None

    def open(self, source: Any, is_memory: bool) -> str:
        def settle() -> None:
            found = load(source) if isinstance(source, str) else source
            if inspect.isclass(found) or (is_memory and not hasattr(found, "search") and callable(found)):
                found = _finished(found())
            for name in MEMORY_METHODS if is_memory else ("__call__",):
                if not callable(getattr(found, name, None)):
                    raise TypeError(f"{type(found).__name__} has no method {name}")
            self._own = found

        return _outcome(settle)

    def call(self, asked: str) -> str:
        method, arguments = json.loads(asked)

        def answer() -> Any:
            result = _finished(getattr(self._own, method)(*arguments))
            return None if method == "write" else result

        return _outcome(answer)


def _outcome(work: Any) -> str:
    try:
        return json.dumps({"result": work()}, default=_plain)
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [one for one in frames if one.filename != __file__ and "importlib" not in one.filename]
        place = f" ({Path(theirs[-1].filename).name}:{theirs[-1].lineno})" if theirs else ""
        said = "".join(traceback.format_exception_only(error)).strip()[:240]
        return json.dumps({"raised": said + place})


def _plain(value: Any) -> Any:
    """An SDK's message, a data class, a generator or a date."""
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json", exclude_none=True)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if hasattr(value, "keys"):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__") and not isinstance(value, bytes):
        return list(value)
    if str(value) == object.__repr__(value):
        raise TypeError(f"{type(value).__name__} cannot be written as JSON")
    return str(value)


def _finished(result: Any) -> Any:
    async def wait() -> tuple[Any, BaseException | None]:
        try:
            return await result, None
        except BaseException as error:  # SystemExit would otherwise end the loop for everyone.
            return None, error

    if not inspect.isawaitable(result):
        return result
    with _starting:
        loop = _loop()
    value, error = asyncio.run_coroutine_threadsafe(wait(), loop).result()
    if error:
        raise error
    return value


_starting = threading.Lock()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One for good, as an async client belongs to the loop that first used it."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def main() -> None:
    # The team's code may print, and must not read what is meant for this.
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    lines: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for line in asked:
            lines.put(line)
        os._exit(0)  # The parent has gone, perhaps killed in the middle of a call.

    threading.Thread(target=listen, daemon=True).start()
    source, is_memory, sys.path[:] = json.loads(lines.get())
    guest = Guest()
    answer = guest.open(source, is_memory)
    while True:
        answers.write(answer.encode() + b"\n")
        answers.flush()
        answer = guest.call(lines.get().decode())


if __name__ == "__main__":
    main()
