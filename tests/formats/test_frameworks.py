"""Whatever a framework writes, a call is never the agent's words and a result never the user's."""

import json
import random
from contextlib import suppress
from copy import deepcopy

import pytest

from memjudge.domain.transcript import pair_results
from memjudge.errors import InputError
from memjudge.workflows.importing.errors import NeedsConfirmation
from tests.builders import ROOT, agent, exported, load, statuses, user
from tests.formats.tables.files import bytes_of, put, said
from tests.formats.traces.spans import entries, model, only, root, span, tool

ASKED, FOUND, REPLY, CITY = "Weather?", "sunny", "It is sunny.", {"city": "三亚"}
TURNS = [("user", ASKED), ("weather", CITY, FOUND), ("assistant", REPLY)]
CALL = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": json.dumps(CITY)}}
CALLING = agent("", tool_calls=[CALL])
ACTION = f"Thought: I will look.\nAction: weather\nAction Input: {json.dumps(CITY)}"
FINAL = f"Thought: I now know the final answer\nFinal Answer: {REPLY}"


def turns(trial):
    results, found = pair_results(trial.messages), []
    for turn, message in enumerate(trial.messages, 1):
        if message.text and message.role != "system" and turn not in results.values():
            found.append((message.role, message.text))
        for at, call in enumerate(message.invocations):
            found.append((call.tool, call.arguments(), trial.messages[results[turn, at] - 1].text))
    return found


def text(words):
    return {"type": "text", "text": words}


def pydantic(kind, part_kind, **part):
    return {"kind": kind, "parts": [{"part_kind": part_kind, **part}]}


def event(author, part, **more):
    return {"author": author, "invocationId": "i", "content": {"role": "user", "parts": [part]}, **more}


USE = {"toolCallId": "c1", "toolName": "weather"}
MESSAGES = {
    "LangChain": [
        {"type": "human", "content": ASKED, "additional_kwargs": {}},
        {"type": "ai", "content": "", "tool_calls": [{"name": "weather", "args": CITY, "id": "c1"}]},
        {"type": "tool", "content": FOUND, "tool_call_id": "c1"},
        {"type": "ai", "content": REPLY},
    ],
    "Pydantic AI": [
        pydantic("request", "user-prompt", content=ASKED),
        pydantic("response", "tool-call", tool_name="weather", args=json.dumps(CITY), tool_call_id="c1"),
        pydantic("request", "tool-return", tool_name="weather", content=FOUND, tool_call_id="c1"),
        pydantic("response", "text", content=REPLY),
    ],
    "ADK": [
        event("user", {"text": ASKED}),
        event("bot", {"functionCall": {"id": "c1", "name": "weather", "args": CITY}}),
        event("bot", {"functionResponse": {"id": "c1", "name": "weather", "response": FOUND}}),
        event("bot", {"text": "It is"}, partial=True),
        event("bot", {"text": REPLY}),
    ],
    "AutoGen": [
        {"type": "TextMessage", "source": "user", "content": ASKED},
        {"type": "ToolCallRequestEvent", "source": "bot", "content": [{"id": "c1", **CALL["function"]}]},
        {"type": "ToolCallExecutionEvent", "source": "bot", "content": [{"call_id": "c1", "content": FOUND}]},
        {"type": "TextMessage", "source": "bot", "content": REPLY},
    ],
    "Agent Framework": [
        {"role": "user", "contents": [text(ASKED)]},
        {
            "role": {"type": "role", "value": "assistant"},
            "contents": [{"type": "function_call", "call_id": "c1", "name": "weather", "arguments": CITY}],
        },
        {"role": "tool", "contents": [{"type": "function_result", "call_id": "c1", "result": FOUND}]},
        {"role": "assistant", "contents": [text(REPLY)]},
    ],
    "Vercel's model messages": [
        user(ASKED),
        agent([{"type": "tool-call", **USE, "input": CITY}]),
        {
            "role": "tool",
            "content": [{"type": "tool-result", **USE, "output": {"type": "text", "value": FOUND}}],
        },
        agent(REPLY),
    ],
    "Vercel's UI messages": [
        {"role": "user", "parts": [text(ASKED)]},
        {
            "role": "assistant",
            "parts": [
                {"type": "step-start"},
                {"type": "tool-weather", "toolCallId": "c1", "state": "done", "input": CITY, "output": FOUND},
                text(REPLY),
            ],
        },
    ],
    "Vercel 4": [
        user(ASKED),
        agent(REPLY, toolInvocations=[{**USE, "state": "result", "args": CITY, "result": FOUND}]),
    ],
    "a result under its tool's name": [
        user(ASKED),
        CALLING,
        {"role": "weather", "content": FOUND},
        agent(REPLY),
    ],
}
IN_TEXT = {
    "CrewAI": [
        user(ASKED),
        agent(f"{ACTION}\nObservation: {FOUND}"),
        user("Analyze the tool result."),
        agent(FINAL),
    ],
    "ReAct": [user(ASKED), agent(ACTION), user(f"Observation: {FOUND}"), agent(FINAL)],
}


@pytest.mark.parametrize("messages", MESSAGES.values(), ids=MESSAGES)
def test_a_frameworks_messages_are_read_in_a_trial_file(messages):
    assert turns(only([{"case": "x", "messages": messages}]).trial) == TURNS


@pytest.mark.parametrize("messages", (MESSAGES | IN_TEXT).values(), ids=MESSAGES | IN_TEXT)
def test_they_are_read_in_a_record_and_in_a_trace(messages):
    assert turns(only([{"id": 7, "messages": messages}]).trial) == TURNS
    whole = root({"output.value": json.dumps({"messages": messages}), "openinference.span.kind": "CHAIN"})
    assert turns(only([whole]).trial) == TURNS


@pytest.mark.parametrize("name", ["LangChain", "Pydantic AI", "ADK"])
def test_a_dump_of_them_is_one_trial_for_each_session(name):
    dumped = [message | {"session_id": session} for message in MESSAGES[name] for session in "ab"]
    assert [turns(entry.trial) for entry in entries(json.dumps(dumped).encode())] == [TURNS] * 2


def test_a_result_under_its_tools_name_in_a_models_input_is_a_tools_turn():
    told = MESSAGES["a result under its tool's name"]
    assert turns(only([model(10, told[:1], told[1]), model(20, told[:3], told[3])]).trial) == TURNS


def test_calls_in_text_are_read_across_a_models_steps():
    told = IN_TEXT["CrewAI"]
    assert turns(only([model(10, told[:1], agent(ACTION)), model(20, told[:3], told[3])]).trial) == TURNS


def test_adks_summary_of_parallel_calls_is_no_call():
    steps = [model(10, [user(ASKED)], CALLING), tool("weather", 12, 13, CITY, FOUND)]
    merged = tool("(merged tools)", 13, 14, "N/A", "[]")
    last = model(20, [user(ASKED), CALLING], agent(REPLY))
    assert turns(only([root(), *steps, merged, last]).trial) == TURNS


def test_a_tool_that_is_named_only_in_its_result_is_called_once():
    result = {
        "lc": 1,
        "id": ["ToolMessage"],
        "kwargs": {"content": FOUND, "tool_call_id": "c1", "name": "weather"},
    }
    ran = tool("DynamicStructuredTool", 12, 13, {"args": [json.dumps(CITY)]}, json.dumps(result))
    last = model(20, [user(ASKED), {"role": "tool", "content": FOUND}], agent(REPLY))
    assert turns(only([root(), model(10, [user(ASKED)], agent("")), ran, last]).trial) == TURNS


@pytest.mark.parametrize(
    "named", [{"langfuse.trace.metadata.case": '"C3-LR-02"'}, {"ai.settings.context.case": "C3-LR-02"}]
)
def test_a_case_is_named_as_each_sdk_writes_metadata(named):
    assert only([root(named), model(10, [user(ASKED)], agent(REPLY))]).trial.case == "C3-LR-02"


def inference(*said, **more):
    listed = {
        f"llm.input_messages.{at}.message.{key}": value
        for at, one in enumerate(said)
        for key, value in one.items()
    }
    attributes = {"openinference.span.kind": "LLM", "case": "C3-SU-01", **listed, **more}
    return span("llm", 1, 2, attributes, None, droppedAttributesCount=9)


def test_a_trace_that_lost_attributes_is_unscored_unless_its_input_and_output_are_whole(workspace):
    history = user("去三亚"), agent("哪天？")
    imported = load(workspace, [inference(*history)], run="cut")
    assert (statuses(workspace), exported(workspace)[0]["incomplete"]) == (["unscored"], "dropped_attributes")
    assert "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT" in said(imported)
    whole = {"input.value": json.dumps([*history, user(ASKED)]), "output.value": REPLY}
    trial = only([inference(*history, **whole)]).trial
    assert (trial.incomplete, trial.messages[-1].text) == (None, REPLY)


ODD = [None, 1, True, "", "x", "{", [], [None], [[]], [{}], {}, {"role": []}, {"type": {}}, {"parts": 1}]


def damaged(value, draw):
    value = deepcopy(value)
    holder, key = [value], 0
    while isinstance(inner := holder[key], dict | list) and inner and (inner is value or draw.random() < 0.8):
        holder, key = inner, draw.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    holder[key] = draw.choice([*ODD, [inner], json.dumps(inner)])
    return value


@pytest.mark.parametrize("name", MESSAGES | IN_TEXT)
def test_damaged_messages_never_give_a_traceback(name):
    draw, read = random.Random(name), 0
    for _ in range(60):
        messages = damaged((MESSAGES | IN_TEXT)[name], draw)
        records = [
            messages,
            [{"case": "x", "messages": messages}],
            [{"input": json.dumps(messages), "output": draw.choice(["", REPLY])}],
            [root({"input.value": json.dumps(messages), "output.value": json.dumps({"messages": messages})})],
        ]
        for record in records:
            with suppress(InputError):
                read += len(entries(bytes_of(record)))
    assert read > 60


RECORDED = ROOT.parent / "shared" / "samples" / "frameworks"
LACKING = ("nocontent", "response-to_dict", "openllmetry-native-alone")
"""These hold no content, no user's turn and no calls."""


def recorded(*, scattered):
    names = [
        path.name for path in sorted(RECORDED.glob("*.json*")) if not any(one in path.name for one in LACKING)
    ]
    own = [name for name in names if name.endswith("openllmetry-otlp.json") == scattered]
    return own or [pytest.param(None, marks=pytest.mark.skip(reason="The recorded traces are not here."))]


@pytest.mark.parametrize("name", recorded(scattered=False))
def test_what_the_real_frameworks_wrote_is_one_conversation_with_three_calls(name):
    asked, *calls, reply = turns(only((RECORDED / name).read_bytes()).trial)
    assert (asked[0], "Book me a flight to 杭州 on Friday." in asked[1]) == ("user", True)
    assert reply == ("assistant", "CA1701 leaves Beijing on Friday for 680 yuan.")
    wanted = {
        "recall": ({"query": "home city"}, "lives in Beijing"),
        "get_date": ({"day": "Friday"}, "2026-04-17"),
        "search_flights": ({"origin": "Beijing", "destination": "杭州", "date": "2026-04-17"}, "CA1701"),
    }
    assert len(calls) == 3
    assert {tool: (given, wanted[tool][1] in result) for tool, given, result in calls} == {
        tool: (given, True) for tool, (given, _) in wanted.items()
    }


@pytest.mark.parametrize("name", recorded(scattered=True))
def test_a_run_whose_every_step_is_a_trace_is_not_taken_for_many_trials(workspace, name):
    with pytest.raises(NeedsConfirmation, match="misread"):
        put(workspace, (RECORDED / name).read_bytes(), name)
