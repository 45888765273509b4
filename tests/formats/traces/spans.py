"""Short ways to write spans, and to read what became of them."""

import json

from memjudge.domain.transcript import pair_results
from memjudge.domain.trial import Trial
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import Entry
from memjudge.formats.registry import reader_for
from tests.builders import agent, call, jsonl, result, user

START = 1_776_042_000
"""2026-04-13T01:00:00Z."""
SYSTEM = {"role": "system", "content": "You are a concierge."}
ASKED, CALLED, RETURNED = user("三亚天气？"), call("weather", city="三亚"), result("sunny")
REPLY = agent("晴。")
TOLD = ["system: You are a concierge.", "user: 三亚天气？", "weather(三亚) = sunny", "assistant: 晴。"]


def span(name, start, end, attributes=None, parent="root", **fields):
    return {
        "trace_id": "t1",
        "span_id": name,
        "parent_span_id": parent,
        "name": name,
        "start_time": (START + start) * 10**9,
        "end_time": (START + end) * 10**9,
        "attributes": attributes or {},
        **fields,
    }


def root(attributes=None, **fields):
    return span("root", 0, 99, attributes, None, **fields)


def model(start, prompt, *reply, **fields):
    attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": "m-1",
        "gen_ai.input.messages": json.dumps(prompt),
        "gen_ai.output.messages": json.dumps(reply),
    }
    return span(f"chat-{start}", start, start + 1, attributes, **fields)


def tool(name, start, end, arguments, output, **fields):
    attributes = {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": name,
        "gen_ai.tool.call.arguments": json.dumps(arguments),
        "gen_ai.tool.call.result": output,
    }
    return span(f"{name}-{start}", start, end, attributes, **fields)


def weather():
    return [
        model(10, [SYSTEM, ASKED], CALLED),
        tool("weather", 12, 13, {"city": "三亚"}, "sunny"),
        model(20, [SYSTEM, ASKED, CALLED, RETURNED], REPLY),
    ]


def entries(content):
    file = SourceFile.of_bytes("t.json", content if isinstance(content, bytes) else jsonl(content).encode())
    return [found for found in reader_for(file, None).read(file) if isinstance(found, Entry)]


def only(content):
    (entry,) = entries(content)
    return entry


def told(trial):
    """Each message's words, and each call with its result."""
    messages = Trial.model_validate(trial).messages
    results, lines = pair_results(messages), []
    assert len(results) == sum(message.is_result for message in messages)
    for turn, message in enumerate(messages, 1):
        if message.text and not message.is_result:
            lines.append(f"{message.role}: {message.text}")
        for at, made in enumerate(message.invocations):
            returned = messages[results[turn, at] - 1].text if (turn, at) in results else None
            lines.append(f"{made.tool}({', '.join(map(str, made.arguments().values()))}) = {returned}")
    return lines
