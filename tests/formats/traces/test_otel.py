import base64
import json
from datetime import UTC, datetime

import pytest

from memjudge.errors import InputError
from memjudge.formats.tasks import input_id
from memjudge.text import Language
from tests.builders import exported, jsonl, load, sample, total
from tests.formats.traces.spans import (
    ASKED,
    CALLED,
    REPLY,
    RETURNED,
    SYSTEM,
    TOLD,
    only,
    root,
    span,
    told,
    weather,
)

TRACE = "0af7651916cd43dd8448eb211c80319c"
ARGUMENTS = CALLED["tool_calls"][0]["function"]["arguments"]


def typed(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": pairs(value)}}
    if isinstance(value, list):
        return {"arrayValue": {"values": [typed(inner) for inner in value]}}
    return (
        {}
        if value is None
        else {"stringValue": value}
        if isinstance(value, str)
        else {"intValue": str(value)}
    )


def pairs(attributes):
    return [{"key": key, "value": typed(value)} for key, value in attributes.items()]


def otlp(spans, trace=TRACE, resource=None):
    written = [
        {
            "traceId": trace,
            "spanId": one["span_id"],
            "parentSpanId": one["parent_span_id"] or "",
            "name": one["name"],
            "startTimeUnixNano": str(one["start_time"]),
            "endTimeUnixNano": str(one["end_time"]),
            "attributes": pairs(one["attributes"]),
        }
        for one in spans
    ]
    batch = {"resource": {"attributes": pairs(resource or {})}, "scopeSpans": [{"spans": written}]}
    return {"resourceSpans": [batch]}


def printed(one):
    return {
        "name": one["name"],
        "context": {"trace_id": f"0x{TRACE}", "span_id": one["span_id"]},
        "parent_id": one["parent_span_id"],
        "start_time": datetime.fromtimestamp(one["start_time"] / 1e9, UTC).isoformat(),
        "attributes": one["attributes"],
    }


def as_columns(one):
    return {
        "name": one["name"],
        "context.trace_id": TRACE,
        "context.span_id": one["span_id"],
        "start_time": one["start_time"] // 10**6,
        "attributes.gen_ai": {key.removeprefix("gen_ai."): value for key, value in one["attributes"].items()},
        "attributes.input.value": None,
    }


SPANS = [root(), *weather()]
LAYOUTS = {
    "otlp": json.dumps(otlp(SPANS), indent=1),
    "otlp lines": jsonl(otlp([one]) for one in SPANS),
    "protobuf's json": json.dumps(otlp(SPANS, base64.b64encode(bytes.fromhex(TRACE)).decode())),
    "console": "\n".join(json.dumps(printed(one), indent=4) for one in SPANS),
    "phoenix api": json.dumps({"data": [printed(one) for one in SPANS], "next_cursor": None}),
    "phoenix table": json.dumps([as_columns(one) for one in SPANS]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_trial(layout):
    trial = only(LAYOUTS[layout].encode()).trial
    assert (trial.id, trial.case, told(trial)) == (TRACE, input_id("三亚天气？"), TOLD)
    assert (trial.time, trial.config) == (datetime(2026, 4, 13, 1, tzinfo=UTC), {"model": "m-1"})
    assert trial.tools_logged


def dotted(prefix, *messages):
    return {f"{prefix}.{at}.{key}": value for at, one in enumerate(messages) for key, value in one.items()}


def inference(message):
    return {f"message.{key}": value for key, value in message.items()}


def text(message):
    return {"role": message["role"], "parts": [{"type": "text", "content": message["content"]}]}


EVENTS = [
    *((f"gen_ai.{message['role']}.message", message) for message in (SYSTEM, ASKED, CALLED)),
    ("gen_ai.tool.message", {"id": "c1", "content": "sunny"}),
    ("gen_ai.choice", {"index": 0, "message": {"content": "晴。"}}),
    ("gen_ai.choice", {"index": 1, "message": {"content": "Another"}}),
]
PARTS = {
    "gen_ai.system_instructions": json.dumps(text(SYSTEM)["parts"]),
    "gen_ai.input.messages": [
        text(ASKED),
        {
            "role": "assistant",
            "parts": [{"type": "tool_call", "id": "c1", "name": "weather", "arguments": ARGUMENTS}],
        },
        {"role": "tool", "parts": [{"type": "tool_call_response", "id": "c1", "response": "sunny"}]},
    ],
    "gen_ai.output.messages": [
        {"role": "assistant", "parts": [{"type": "reasoning", "content": "Hm"}, *text(REPLY)["parts"]]}
    ],
}
LLMETRY_CALL = dotted("tool_calls", {"id": "c1", "name": "weather", "arguments": ARGUMENTS})
INFERENCE_CALL = dotted(
    "tool_calls",
    {"tool_call.id": "c1", "tool_call.function.name": "weather", "tool_call.function.arguments": ARGUMENTS},
)
LOGS = [{"traceId": "t1", "spanId": "s", "eventName": name, "body": typed(body)} for name, body in EVENTS]
CONVENTIONS = {
    "parts": [span("s", 1, 2, PARTS)],
    "details event": [
        span("s", 1, 2, events=[{"name": "gen_ai.client.inference.operation.details", "attributes": PARTS}])
    ],
    "span events": [span("s", 1, 2, events=[{"name": name, "attributes": body} for name, body in EVENTS])],
    "log events": [{"resourceLogs": [{"scopeLogs": [{"logRecords": LOGS}]}]}, span("s", 1, 2)],
    "logs alone": LOGS,
    "prompt and completion": [
        span(
            "s",
            1,
            2,
            {
                "gen_ai.prompt": json.dumps([SYSTEM, ASKED, CALLED, RETURNED]),
                "gen_ai.completion": json.dumps([REPLY]),
            },
        )
    ],
    "openllmetry": [
        span(
            "s",
            1,
            2,
            dotted("gen_ai.prompt", SYSTEM, ASKED, {"role": "assistant", **LLMETRY_CALL}, RETURNED)
            | dotted("gen_ai.completion", REPLY),
        )
    ],
    "openinference": [
        span(
            "s",
            1,
            2,
            dotted("llm.input_messages", *map(inference, (SYSTEM, ASKED, INFERENCE_CALL, RETURNED)))
            | {"llm.output_messages": [inference(REPLY)]},
        )
    ],
}


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_every_convention_tells_the_same_conversation(convention):
    assert told(only(CONVENTIONS[convention]).trial) == TOLD


@pytest.mark.parametrize(
    "named",
    [
        {"case": "C"},
        {"memjudge.case": "C", "case_id": "D"},
        {"metadata": '{"case_id": "C"}'},
        {"tag.tags": ["case:C"]},
    ],
)
def test_the_case_is_taken_from_an_attribute_a_tag_or_metadata(named):
    assert only([root(named), *weather()]).trial.case == "C"
    assert only([otlp(weather(), resource=named)]).trial.case == "C"


def test_an_evaluation_is_a_score_and_importing_twice_adds_nothing(workspace):
    found = {"gen_ai.evaluation.name": "recall", "gen_ai.evaluation.score.value": 0.9}
    events = [{"name": "gen_ai.evaluation.result", "attributes": found, "timestamp": "2026-04-13T02:00:00Z"}]
    annotated = dotted("evaluations", {"evaluation.name": "tone", "evaluation.label": "kind"})
    spans = [root({"session.id": "s-1", **annotated}, events=events), *weather()]
    assert load(workspace, spans, score="recall", threshold=0.5).added == 1
    again = load(workspace, spans[::-1], score="recall", threshold=0.5)
    assert (again.added, again.merged_verdicts, total(workspace).passed) == (0, 0, 1)
    (trial,) = exported(workspace)
    assert (trial["trace_id"], trial["session_id"]) == ("t1", "s-1")
    assert trial["scores"] == {"recall": 0.9, "tone": "kind"}


def test_a_trace_without_a_conversation_is_left_out_and_counted(workspace):
    imported = load(workspace, [root(trace_id="health", status={"code": 2}), *weather()])
    assert imported.added == 1
    assert "1 trace holds no conversation" in imported.notices[0].render(Language.EN)


@pytest.mark.parametrize(
    ("spans", "message"),
    [
        ([span("s", 1, 2, {"gen_ai.operation.name": "chat"})], "CAPTURE_MESSAGE_CONTENT"),
        (
            [root(), span("s", 1, 2, {"gen_ai.input.messages": '[{"ro'})],
            'line 2: trace t1: "gen_ai.input.mess',
        ),
        ([*weather(), root(trace_id=None)], "line 4: this record names no trace"),
        ([*weather(), root(start_time="13/4/26")], 'line 4: trace t1: "start_time" is 13/4/26'),
    ],
)
def test_a_damaged_file_gets_the_place_and_the_cause(workspace, spans, message):
    with pytest.raises(InputError) as raised:
        load(workspace, spans)
    assert message in raised.value.text.render(Language.EN)


@pytest.mark.parametrize(("name", "calls"), [("genai", 5), ("openinference", 4)])
def test_the_samples_give_their_listed_calls(workspace, name, calls):
    load(workspace, sample(f"otel/openai_agents_{name}_live_spans.json").read_bytes())
    (trial,) = exported(workspace)
    lines = told({"case": "x", "messages": trial["messages"]})
    assert [line.partition(":")[0] for line in (*lines[:2], lines[-1])] == ["system", "user", "assistant"]
    assert len(lines[2:-1]) == calls
    assert not any(line.endswith("= None") for line in lines)


def test_a_completion_is_read_from_its_prompts_and_choices():
    attributes = {
        "openinference.span.kind": "LLM",
        "llm.request.model_name": "m-2",
        "llm.prompts.0.prompt.text": "Tea or",
        "llm.choices.0.completion.text": "coffee",
        "llm.choices.1.completion.text": "milk",
    }
    trial = only([root(attributes)]).trial
    assert (told(trial), trial.config) == (["user: Tea or", "assistant: coffee"], {"model": "m-2"})
