"""Closes a page's socket when its session ends."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from memjudge.errors import Forbidden, StorageError
from memjudge.ui.auth.responses import POLICY_VIOLATION

_SECONDS_BETWEEN_CHECKS = 3
# Apart from the requests' threads, which idle pages would use up while the database is slow to answer.
_for_idle_pages = ThreadPoolExecutor(2, "memjudge-gate")


async def watched(
    app: ASGIApp, check: Callable[[], object], scope: Scope, receive: Receive, send: Send
) -> None:
    """`check` is asked before each message is passed on, and now and then while there is none."""
    is_closed = False

    def has_ended() -> bool:
        try:
            check()
        except Forbidden:
            return True
        except StorageError:  # It signs nobody out, and a page that cannot read shows nothing new.
            pass
        return False

    async def checked_receive() -> Message:
        nonlocal is_closed
        coming = asyncio.ensure_future(receive())
        try:
            while not (await asyncio.wait([coming], timeout=_SECONDS_BETWEEN_CHECKS))[0]:
                if await asyncio.wrap_future(_for_idle_pages.submit(has_ended)) and not coming.done():
                    break
            else:
                message = coming.result()
                if message["type"] != "websocket.receive" or not await run_in_threadpool(has_ended):
                    return message
        finally:
            coming.cancel()
        is_closed = True
        await send({"type": "websocket.close", "code": POLICY_VIOLATION})
        return {"type": "websocket.disconnect", "code": POLICY_VIOLATION}

    async def send_while_open(message: Message) -> None:
        if not is_closed:
            await send(message)

    await app(scope, checked_receive, send_while_open)
