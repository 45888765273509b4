"""The conversation that the user had, out of everything that a trace records."""

from itertools import takewhile
from typing import NamedTuple

from memjudge.domain.transcript import Message, Role
from memjudge.formats.chats.values import decoded
from memjudge.formats.traces import contents
from memjudge.formats.traces.span import Span, SpanKind
from memjudge.formats.traces.threads import (
    BEFORE,
    ModelCall,
    Thread,
    TimedMessage,
    is_system,
    squeezed,
    threads_of,
)
from memjudge.formats.traces.tool_calls import with_tools
from memjudge.formats.traces.tree import SpanTree


class TraceConversation(NamedTuple):
    messages: list[Message]
    questions: list[str]
    """What the user had said when the trace began, without any template that the application put it in."""
    steps: list[ModelCall]
    """The calls to a model that it was made from."""
    aside: list[ModelCall]
    """The other calls, apart from those made within tools."""
    is_answered: bool


def conversation_of(tree: SpanTree) -> TraceConversation:
    steps, tools = _steps(tree)
    threads, wholes = threads_of(steps), tree.wholes
    outer = [thread for thread in threads if thread.steps[0].tool is None]
    asked = next(filter(None, (contents.question(span, or_any=not threads) for span in wholes)), [])
    given = next(filter(None, (contents.answer(span, or_any=not threads) for span in wholes)), [])
    opening = next(iter(_of_the_user(asked)), "")
    closing = given[-1].text if given and given[-1].role is Role.ASSISTANT else ""
    main = _main(outer or ([] if asked and given else threads), opening, closing)
    if not main:
        main = _from_ends(tree, asked, given)
        said = main[0].said
    else:
        said = _joined(main)
        if not any(message.role is Role.USER for _, message in said):
            at = sum(1 for _ in takewhile(lambda one: is_system(one.message), said))
            said[at:at] = [TimedMessage(BEFORE, message) for message in asked if not is_system(message)]
        if not any(is_system(message) for _, message in said):
            said[:0] = [TimedMessage(BEFORE, message) for message in asked if is_system(message)]
        if closing and not any(_is_alike(closing, m.text) for _, m in said if m.role is Role.ASSISTANT):
            # The application changed the model's reply, or made its own.
            said.append(TimedMessage(max(span.end for span in tree.steps), given[-1]))
    messages = with_tools(said, [thread.said for thread in threads if thread not in main], tools)
    texts, questions = _of_the_user(messages), _of_the_user(asked)
    if not (questions and any(squeezed(questions[-1]) in squeezed(text) for text in texts)):
        questions = _of_the_user([message for time, message in said if time == BEFORE]) or texts[:1]
    used = [step for thread in main for step in thread.steps]
    aside = [step for thread in outer if thread not in main for step in thread.steps]
    return TraceConversation(messages, questions, used, aside, bool(closing))


def _of_the_user(messages: list[Message]) -> list[str]:
    return [message.text for message in messages if message.role is Role.USER and message.text.strip()]


def _steps(tree: SpanTree) -> tuple[list[ModelCall], list[Span]]:
    """Two instruments may each record a call, one within the other."""
    found = [
        ModelCall(span, contents.prompt(span), contents.reply(span)) for span in tree.of_kind(SpanKind.MODEL)
    ]
    found = [step for step in found if step.prompt or step.reply]
    called = {call.tool for step in found for message in step.reply for call in message.invocations}
    named = [
        s for s in tree.steps if s.kind is SpanKind.TOOL or (s.kind is SpanKind.OTHER and s.name in called)
    ]
    tools = [
        span
        for span in named
        if not any(
            other.name == span.name and other.kind in (SpanKind.TOOL, span.kind) for other in tree.above(span)
        )
    ]
    steps = [step._replace(tool=tree.tool_around(step.span, tools)) for step in found]
    within = {step.span: step.tool for step in steps}
    wrappers = {
        other
        for step in steps
        for other in tree.above(step.span)
        if step.reply and other in within and within[other] is step.tool
    }
    return [step for step in steps if step.span not in wrappers], tools


def _main(threads: list[Thread], opening: str, closing: str) -> list[Thread]:
    """The one that answered the user, with the same agent's other conversations."""
    if not threads:
        return []

    def likelihood(thread: Thread) -> tuple[int, ...]:
        words = thread.last_words
        messages = [message for _, message in thread.said]
        return (
            bool(closing) and _is_alike(closing, words),
            # Routers, guards and extractors of memories answer in JSON.
            isinstance(decoded(words.strip().removeprefix("```json").strip("`")), str)
            and not _only_calls(thread),
            any(m.role is Role.USER and squeezed(m.text) == squeezed(opening) for m in messages),
            len(thread.steps),
            len(words),
        )

    best = max(threads, key=likelihood)
    persona, is_final = best.steps[0].persona, likelihood(best)[0]
    if not persona:
        # With no system prompt to go by, a chain's steps would pass for conversations.
        return [best]
    until = threads.index(best) + 1 if is_final else None
    return [thread for thread in threads[:until] if thread.steps[0].persona == persona]


def _only_calls(thread: Thread) -> bool:
    """As when a call is the way to get structured output."""
    return len(thread.steps) == 1 and not thread.last_words and bool(thread.steps[0].reply)


def _is_alike(one: str, other: str) -> bool:
    shorter, longer = sorted((squeezed(one), squeezed(other)), key=len)
    return bool(shorter) and shorter in longer and len(shorter) * 3 > min(len(longer), 120)


def _joined(threads: list[Thread]) -> list[TimedMessage]:
    if len(threads) == 1:
        return list(threads[0].said)
    said: list[TimedMessage] = []
    ended = BEFORE
    for number, thread in enumerate(threads, 1):
        for time, message in thread.said:
            said.append(TimedMessage(max(time, ended), message.model_copy(update={"conversation": number})))
        ended = max(ended, thread.steps[-1].span.end)
    return said


def _from_ends(tree: SpanTree, asked: list[Message], given: list[Message]) -> list[Thread]:
    """With no call to a model on record, the trace's own input and output are all that was said."""
    thread = Thread()
    end = max((span.end for span in tree.steps), default=0) + 1
    repeats = any(message.role is Role.USER for message in given)
    for message in given if repeats else (*asked, *given):
        is_reply = bool(given) and message is given[-1] and not message.invocations
        time = end if is_reply else 0 if message.invocations or message.is_result else BEFORE
        thread.said.append(TimedMessage(time, message))
    return [thread]
