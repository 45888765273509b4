"""Joins calls to models into threads. Each call repeats its thread's history, which is kept once."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from memjudge.domain.transcript import Message, Role
from memjudge.formats.chats.values import object_in
from memjudge.formats.traces.span import Span

BEFORE = -1
"""The time of what was said before the trace began."""

_SENTENCE = re.compile(r"[^.!:。！：\n]{0,80}")
_THOUGHT = re.compile(r"^\s*<think>.*?</think>", re.DOTALL)
_THREADS_TRIED = 50

Mark = tuple[str, str]


class ModelCall(NamedTuple):
    """One call to a model."""

    span: Span
    prompt: list[Message]
    reply: list[Message]
    tool: Span | None = None
    """The tool that it ran within, as a sub-agent does."""

    @property
    def persona(self) -> str:
        """The system prompt's opening, as the rest may change with what has been recalled."""
        opening = _SENTENCE.match(next((m.text.strip() for m in self.prompt if is_system(m)), ""))
        return opening[0] if opening else ""


class TimedMessage(NamedTuple):
    time: int
    message: Message


def is_system(message: Message) -> bool:
    return message.role in (Role.SYSTEM, Role.DEVELOPER)


def squeezed(text: str) -> str:
    return "".join(_THOUGHT.sub("", text).split())


def spelt(arguments: object) -> str:
    return json.dumps(object_in(arguments), sort_keys=True)


def marks(message: Message) -> list[Mark]:
    """What tells a message when it comes again, perhaps spelt otherwise or split in two."""
    if message.is_result:
        return [("result", message.tool_call_id or squeezed(message.text))]
    calls = [("call", call.tool + spelt(call.arguments())) for call in message.invocations]
    words = squeezed(message.text) or "".join(message.attachments)
    return [*calls, (message.role.value, words)] if words else calls


def _ids(message: Message) -> list[Mark]:
    """They cannot stand for marks: the Responses API gives a call two, and instruments log either."""
    return [("id", call.id) for call in message.invocations if call.id]


@dataclass(eq=False)
class Thread:
    """Calls to a model that continue one another, with each of their messages once."""

    steps: list[ModelCall] = field(default_factory=list)
    said: list[TimedMessage] = field(default_factory=list)
    _seen: Counter[Mark] = field(default_factory=Counter)
    _own: set[Mark] = field(default_factory=set)
    _latest: set[Mark] = field(default_factory=set)

    @property
    def last_words(self) -> str:
        return next((m.text for step in reversed(self.steps) for m in reversed(step.reply) if m.text), "")

    def is_continued_by(self, step: ModelCall) -> bool:
        last = self.steps[-1]
        if step.tool is not last.tool:
            return False
        told = {mark for message in step.prompt for mark in marks(message)}
        answers = {("id", call_id) for kind, call_id in told if kind == "result"}
        if (told | answers) & self._own:
            # A hand-off is a call. After a final reply, another persona is only reading the conversation.
            return step.persona in ("", last.persona) or any(m.invocations for m in last.reply)
        asked = [marks(message) for message in step.prompt if message.role is Role.USER]
        if not asked:
            return step.persona in ("", last.persona)
        earlier = [marks(message) for message in last.prompt if message.role is Role.USER]
        return step.persona == last.persona and asked[: len(earlier)] == earlier != []

    def add(self, step: ModelCall) -> None:
        if not self.steps:
            for message in step.prompt:
                self._keep(BEFORE, message)
        else:
            after_last = max(self.steps[-1].span.start, min(self.steps[-1].span.end, step.span.start))
            for message in self._new_in(step.prompt):
                # The user spoke before any tool that ran in between.
                self._keep(step.span.start if message.is_result else after_last, message)
        for message in step.reply:
            self._keep(step.span.start, message)
        self._latest = {mark for message in step.reply for mark in (*marks(message), *_ids(message))}
        self._own |= self._latest
        self.steps.append(step)

    def _new_in(self, prompt: list[Message]) -> list[Message]:
        """What follows the latest reply, as history may have been trimmed; failing that, what is unseen."""
        marked = list(map(marks, prompt))
        anchor = max(
            (at for at, own in enumerate(marked) if self._latest & {*own, *_ids(prompt[at])}), default=None
        )
        counts: Counter[Mark] = Counter()
        new = []
        for at, (message, own) in enumerate(zip(prompt, marked, strict=True)):
            counts.update(own)
            is_unseen = any(counts[mark] > self._seen[mark] for mark in own)
            if is_unseen if anchor is None or is_system(message) else at > anchor:
                new.append(message)
        return new

    def _keep(self, time: int, message: Message) -> None:
        self.said.append(TimedMessage(time, message))
        self._seen.update(marks(message))


def threads_of(steps: list[ModelCall]) -> list[Thread]:
    threads: list[Thread] = []
    for step in steps:
        thread = next((one for one in reversed(threads[-_THREADS_TRIED:]) if one.is_continued_by(step)), None)
        if thread is None:
            threads.append(thread := Thread())
        thread.add(step)
    return threads
