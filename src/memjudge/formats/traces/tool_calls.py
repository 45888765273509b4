"""Puts every call to a tool into the conversation once, with its result."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from memjudge.domain.transcript import Invocation, Message, pair_results
from memjudge.formats.chats.draft import tool_call
from memjudge.formats.traces import contents
from memjudge.formats.traces.span import Span, SpanKind
from memjudge.formats.traces.threads import BEFORE, TimedMessage, spelt


class _Call(NamedTuple):
    thread: int
    turn: int
    position: int
    time: int
    invocation: Invocation
    result: Message | None


def with_tools(
    main: list[TimedMessage], others: list[list[TimedMessage]], tools: list[Span]
) -> list[Message]:
    """Of the other threads, only calls that ran are taken: their words never reached the user."""
    main = _without_lone_results(main, tools)
    calls = _calls([main, *others])
    ran = _matched([call for call in calls if call.time != BEFORE], tools)
    results: defaultdict[int, list[TimedMessage]] = defaultdict(list)
    extra: list[tuple[int, list[Message]]] = []
    for call in calls:
        span, (call_id, tool, arguments) = ran.get(call[:3]), call.invocation
        result = call.result or (contents.result(span, call_id) if span else None)
        if result and call.thread:
            extra.append((call.time, [_calling(call_id, tool, arguments), result]))
        elif result and span and not call.result:
            results[call.turn].append(TimedMessage(max(call.time, span.end), result))
    taken = set(ran.values())
    for span in tools:
        if span not in taken and span.kind is SpanKind.TOOL and not span.name.startswith("handoff to "):
            call_id = span.call_id or span.id
            call_made = _calling(call_id, span.name, contents.arguments(span))
            extra.append((span.start, [call_made, contents.result(span, call_id)]))
    waiting = deque(sorted(extra, key=lambda pair: pair[0]))
    messages = []
    for turn, said in enumerate(main, 1):
        for time, message in (said, *results[turn]):
            while waiting and waiting[0][0] < time:
                messages += waiting.popleft()[1]
            messages.append(message)
    return messages + [message for _, pair in waiting for message in pair]


def _without_lone_results(said: list[TimedMessage], tools: list[Span]) -> list[TimedMessage]:
    """Some instruments leave the calls out of a model's messages. A tool's span gives both halves then."""
    paired = set(pair_results([message for _, message in said]).values())
    lone = [turn for turn, one in enumerate(said, 1) if one.message.is_result and turn not in paired]
    if not lone:
        return said
    ran = {sign for span in tools for sign in (span.call_id, contents.result(span, None).text) if sign}
    twice = {
        turn for turn in lone if ran & {said[turn - 1].message.tool_call_id, said[turn - 1].message.text}
    }
    return [one for turn, one in enumerate(said, 1) if turn not in twice]


def _calls(threads: list[list[TimedMessage]]) -> list[_Call]:
    calls = []
    elsewhere: set[tuple[str | None, str]] = set()
    for thread, said in enumerate(threads):
        results = pair_results([message for _, message in said])
        own = [
            _Call(thread, turn, position, time, call, said[at - 1].message if at else None)
            for turn, (time, message) in enumerate(said, 1)
            for position, call in enumerate(message.invocations)
            for at in [results.get((turn, position))]
            if not (thread and (time == BEFORE or (call.id and call[:2] in elsewhere)))
        ]
        # The main thread may have been handed another's calls as its history.
        elsewhere |= {call.invocation[:2] for call in own if call.time == BEFORE}
        calls += own
    handed = {
        c.id for said in threads[1:] for time, m in said if time != BEFORE for c in m.invocations if c.id
    }
    return [
        call._replace(time=0) if call.time == BEFORE and call.invocation.id in handed else call
        for call in calls
    ]


def _matched(calls: list[_Call], tools: list[Span]) -> dict[tuple[int, int, int], Span]:
    """The span that ran each call: by its id, else by its arguments, else by its tool's name and its turn."""
    tests: list[tuple[Callable[[Invocation], Hashable], Callable[[Span], Hashable]]] = [
        (lambda call: call.id or None, lambda span: span.call_id),
        (
            lambda call: (call.tool, spelt(call.arguments())),
            lambda span: (span.name, spelt(contents.arguments(span))),
        ),
        (lambda call: call.tool, lambda span: span.name),
    ]
    ran: dict[tuple[int, int, int], Span] = {}
    for of_call, of_span in tests:
        free: defaultdict[Hashable, deque[Span]] = defaultdict(deque)
        taken = set(ran.values())
        for span in tools:
            if span not in taken:
                free[of_span(span)].append(span)
        for call in sorted(calls, key=lambda call: call.time):
            spans = deque() if call[:3] in ran else free[of_call(call.invocation)]
            while spans and 0 < spans[0].end < call.time:
                spans.popleft()
            if spans:
                ran[call[:3]] = spans.popleft()
    return ran


def _calling(call_id: str | None, tool: str, arguments: object) -> Message:
    call = tool_call(call_id, tool, arguments)
    return Message.model_validate({"role": "assistant", "content": None, "tool_calls": [call]})
