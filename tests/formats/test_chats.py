import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from memjudge.domain.transcript import pair_results
from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats.chats import chat_in, messages_in
from memjudge.formats.tasks import input_id
from memjudge.text import Language
from tests.builders import agent, call, exported, jsonl, load, result, sample, user

BYTES = "QUJD" * 500
ASKED = user("Weather in 三亚?")
TOLD = [
    ("user", "Weather in 三亚?"),
    ("assistant", "", ("weather", {"city": "三亚"})),
    ("tool", "sunny"),
    ("assistant", "Sunny."),
]
CITY = {"city": "三亚"}
CALL = json.dumps({"name": "weather", "arguments": CITY})


def trial_of(record):
    chat = chat_in(record)
    return Trial.model_validate({"case": "x", "messages": chat.messages, "error": chat.error})


def told(record):
    return [
        (m.role, m.text, *((c.tool, c.arguments()) for c in m.invocations)) for m in trial_of(record).messages
    ]


def turns(*pairs):
    return [{"from": speaker, "value": value} for speaker, value in pairs]


LANGCHAIN = [
    {"type": "human", "content": ASKED["content"]},
    {"type": "ai", "content": "", "tool_calls": [{"name": "weather", "args": CITY, "id": "c1"}]},
    {"type": "tool", "content": "sunny", "tool_call_id": "c1"},
    {"type": "ai", "content": [{"type": "reasoning", "reasoning": "Hm"}, {"type": "text", "text": "Sunny."}]},
]
CLASSES = {"human": "HumanMessage", "ai": "AIMessage", "tool": "ToolMessage"}
HISTORY = [ASKED, call("weather", city="三亚"), result("sunny")]
DIALECTS = {
    "openai": {"messages": [*HISTORY, agent("Sunny.")]},
    "openai pair": {
        "request": {"messages": HISTORY},
        "response": {"choices": [{"message": agent("Sunny.")}, {"message": agent("Other")}]},
    },
    "openai choices": {"messages": HISTORY, "choices": [{"message": agent("Sunny.")}]},
    "reply in both halves": {"messages": [*HISTORY, agent("Sunny.")], "response": agent("Sunny.")},
    "plain reply": {"messages": HISTORY, "response": "Sunny."},
    "openai batch": {
        "custom_id": "1",
        "body": {"messages": HISTORY},
        "response": {"status_code": 200, "body": {"choices": [{"message": agent("Sunny.")}]}},
        "error": None,
    },
    "responses": {
        "request": {"model": "m", "input": ASKED["content"]},
        "response": {
            "error": None,
            "output": [
                {"type": "reasoning", "id": "r", "summary": [{"type": "summary_text", "text": "Hm"}]},
                {"type": "function_call", "call_id": "c1", "name": "weather", "arguments": json.dumps(CITY)},
                {"type": "function_call_output", "call_id": "c1", "output": "sunny"},
                {"type": "message", **agent([{"type": "output_text", "text": "Sunny."}])},
            ],
        },
    },
    "anthropic": {
        "messages": [
            ASKED,
            agent([{"type": "tool_use", "id": "c1", "name": "weather", "input": CITY}]),
            user(
                [{"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "text", "text": "sunny"}]}]
            ),
        ],
        "response": {"type": "message", **agent([{"type": "text", "text": "Sunny."}])},
    },
    "anthropic server tool": {
        "messages": [
            ASKED,
            agent(
                [
                    {"type": "server_tool_use", "id": "c1", "name": "weather", "input": CITY},
                    {"type": "web_search_tool_result", "tool_use_id": "c1", "content": "sunny"},
                    {"type": "text", "text": "Sunny", "citations": [{"url": "u"}]},
                    {"type": "text", "text": "."},
                ]
            ),
        ]
    },
    "sharegpt": {
        "conversations": turns(
            ("human", ASKED["content"]),
            ("function_call", f"<think>Hm</think>{CALL}"),
            ("observation", "sunny"),
            ("gpt", "<think>Hm</think>\nSunny."),
        )
    },
    "hermes": {
        "conversations": turns(
            ("human", ASKED["content"]),
            ("gpt", f"<tool_call>\n{CALL}\n</tool_call>"),
            ("tool", "<tool_response>\nsunny\n</tool_response>"),
            ("gpt", "Sunny."),
        )
    },
    "llama-factory": {
        "messages": [
            ASKED,
            {"role": "function_call", "content": f"[{CALL}]"},
            {"role": "observation", "content": "sunny"},
            agent("Sunny."),
        ]
    },
    "langchain": {"messages": LANGCHAIN},
    "langchain stored": {"messages": [{"type": m["type"], "data": m} for m in LANGCHAIN]},
    "langchain dumped": {
        "messages": [
            {"lc": 1, "type": "constructor", "id": ["langchain", CLASSES[m["type"]]], "kwargs": m}
            for m in LANGCHAIN
        ]
    },
    "langgraph": {"inputs": {"messages": [["human", ASKED["content"]]]}, "outputs": {"messages": LANGCHAIN}},
    "gemini": {
        "contents": [
            {"role": "user", "parts": [{"text": ASKED["content"]}]},
            {"role": "model", "parts": [{"functionCall": {"name": "weather", "args": CITY}}]},
            {"role": "user", "parts": [{"functionResponse": {"name": "weather", "response": "sunny"}}]},
        ],
        "candidates": [{"content": {"parts": [{"text": "Hm", "thought": True}, {"text": "Sunny."}]}}],
    },
}


@pytest.mark.parametrize("written", [lambda value: value, json.dumps, repr], ids=["as is", "json", "pandas"])
@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_tells_the_same_conversation(dialect, written):
    record = {k: v if isinstance(v, str | None) else written(v) for k, v in DIALECTS[dialect].items()}
    assert told(record) == TOLD
    assert pair_results(trial_of(record).messages) == {(2, 0): 3}


def test_openai_messages_pass_through_unchanged():
    messages = [
        user([{"type": "text", "text": BYTES}], scripted=True, mood="calm"),
        agent("<think>x</think>"),
        call("weather"),
        result(BYTES),
    ]
    assert messages_in(messages) == messages_in(json.dumps(json.dumps(messages))) == messages


def test_a_chat_names_its_keys_and_its_model():
    record = {
        "id": 1,
        "system": "Be brief.",
        "messages": [ASKED],
        "response": {"model": "m-1", **agent("Ok")},
    }
    chat = chat_in(record)
    assert (chat.keys, chat.model) == (("system", "messages", "response"), "m-1")
    assert told(record)[0] == ("system", "Be brief.")


def test_the_name_of_a_system_under_test_is_no_prompt():
    assert chat_in({"system": "mem0", "messages": [ASKED]}).keys == ("messages",)


def test_thinking_is_kept_but_is_not_the_reply():
    blocks = [
        {"type": "thinking", "thinking": "Peanuts?", "signature": BYTES},
        {"type": "redacted_thinking", "data": BYTES},
        {"type": "text", "text": "No."},
    ]
    assert messages_in([agent(blocks, scripted=True)]) == [
        agent("No.", scripted=True, reasoning_content="Peanuts?")
    ]


def test_an_attachment_is_kept_without_its_bytes():
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": BYTES}}
    linked = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{BYTES}"}}
    shot = {"type": "tool_result", "tool_use_id": "c1", "content": [image]}
    trial = trial_of({"messages": [user([image]), user([linked]), user([shot])]})
    assert [message.attachments for message in trial.messages] == [["image"], ["image_url"], ["image"]]
    assert "QUJD" not in trial.model_dump_json()


def test_one_observation_is_shared_among_parallel_calls():
    talk = turns(("human", "Hi"), ("function_call", f"[{CALL}, {CALL}]"), ("observation", '["a", "b"]'))
    assert pair_results(trial_of({"conversations": talk}).messages) == {(2, 0): 3, (2, 1): 4}


OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}


@pytest.mark.parametrize(
    ("record", "error"),
    [
        ({"request": {"messages": [ASKED]}, "response": OVERLOADED}, "overloaded_error: Busy"),
        ({"request": {"messages": [ASKED]}, "response": {"status_code": 502, "body": "<html>"}}, "HTTP 502"),
        ({"custom_id": "1", "result": {"type": "errored", "error": OVERLOADED}}, "overloaded_error: Busy"),
        ({"custom_id": "1", "result": {"type": "expired"}}, "expired"),
        ({"custom_id": "1", "response": None, "error": {"code": "late", "message": "Gone"}}, "late: Gone"),
    ],
)
def test_a_failed_request_is_a_crash(record, error):
    assert trial_of(record).error == error


@pytest.mark.parametrize(
    "record",
    [
        {"input": "Hi", "output": "Hello", "model": "m"},
        {"question": "Which?", "choices": ["a", "b"]},
        {"messages": []},
        {"messages": "[not JSON"},
        {"messages": [{"role": "admin", "name": "Li"}]},
        {"result": {"error": "none"}},
    ],
)
def test_other_records_hold_no_conversation(record):
    assert chat_in(record) is None


@pytest.mark.parametrize(
    "odd", [{"content": "Hi"}, {"role": "narrator", "content": "Hi"}, *turns(("function_call", "{cut"))]
)
def test_a_malformed_message_is_left_for_validation_to_name(odd):
    with pytest.raises(ValidationError) as raised:
        trial_of({"messages": [ASKED, odd]})
    assert raised.value.errors()[0]["loc"][:2] == ("messages", 1)


def test_the_openai_sample_has_its_listed_calls():
    lines = sample("openai-chat/function_calling_with_ground_truth.jsonl").read_bytes().splitlines()
    trials = [trial_of(json.loads(line)) for line in lines]
    assert (len(trials), sum(len(m.invocations) for t in trials for m in t.messages)) == (13, 11)


def test_the_sharegpt_sample_has_its_listed_calls():
    trials = list(map(trial_of, json.loads(sample("sharegpt-zh/glaive_toolcall_zh_demo.json").read_bytes())))
    assert (len(trials), sum(len(m.invocations) for t in trials for m in t.messages)) == (60, 47)
    assert sum(len(pair_results(trial.messages)) for trial in trials) == 47


@pytest.mark.parametrize(
    ("name", "calls"), [("memory_tool", 1), ("tool_with_thinking", 1), ("multiple_parallel_tool_calls", 4)]
)
def test_the_anthropic_samples_end_with_their_responses(name, calls):
    record = json.loads(sample(f"anthropic-messages/{name}.json").read_bytes())
    messages = trial_of(record).messages
    assert len(pair_results(messages)) == calls
    assert messages[-1].text == record["response"]["content"][0]["text"]
    assert not any("Let me call" in message.text for message in messages)


@settings(max_examples=200)
@given(st.sampled_from(list(DIALECTS.values())), st.randoms(use_true_random=True))
def test_a_damaged_record_never_raises(record, random):
    def damaged(value):
        if random.random() < 0.08:
            return random.choice([None, 1, True, "", "{", [], {}, [[]], [None], {"type": []}, "assistant"])
        if isinstance(value, dict):
            return {key: damaged(inner) for key, inner in value.items() if random.random() > 0.04}
        return [damaged(inner) for inner in value] if isinstance(value, list) else value

    for _ in range(10):
        chat_in(damaged(record))
        messages_in(damaged(record))


SAID = [ASKED, call("weather", city="三亚"), result("sunny"), agent("Sunny.")]
OTHER = [{"from": "human", "value": "Hi"}, {"from": "gpt", "value": "Hello"}]


@pytest.mark.parametrize(
    ("content", "lengths"),
    [
        (json.dumps(SAID, indent=1), [4]),
        (jsonl(SAID), [4]),
        (json.dumps([SAID, OTHER]), [4, 2]),
        (jsonl([SAID, OTHER]), [4, 2]),
    ],
)
def test_messages_need_no_record_around_them(workspace, content, lengths):
    load(workspace, content.encode())
    trials = exported(workspace)
    assert [len(trial["messages"]) for trial in trials] == lengths
    assert (trials[0]["case"], told(trials[0])) == (input_id("Weather in 三亚?"), TOLD)


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([{**message, "batch": at // 4} for at, message in enumerate(SAID * 2)], "--map"),
        ([SAID, [agent("Hello")]], "line 2: this conversation has no message of the user's"),
        ([SAID, [ASKED, 7]], 'line 2: "messages[1]" is 7'),
    ],
)
def test_messages_that_are_not_plainly_one_conversation_are_refused(workspace, records, cause):
    with pytest.raises(InputError) as refused:
        load(workspace, records)
    assert cause in refused.value.text.render(Language.EN)


def test_the_responses_apis_programs_and_tool_searches_are_calls_and_its_notices_are_not_turns():
    items = [
        {"type": "additional_tools", "id": "a", "role": "unknown", "tools": []},
        *({"type": kind, "id": "n"} for kind in ("current_time_reminder", "configuration_update")),
        {"type": "tool_search_call", "id": "s", "call_id": None, "arguments": {"query": "sky"}},
        {"type": "tool_search_output", "id": "o", "call_id": None, "tools": [{"name": "weather"}]},
        {"type": "program", "id": "p", "call_id": "c1", "code": "weather()", "fingerprint": "f"},
        {"type": "program_output", "id": "q", "call_id": "c1", "result": "sunny"},
        {"type": "reasoning_deadline", "id": "d"},
        agent("Sunny.", type="message"),
    ]
    record = {"input": [ASKED, {"type": "compaction_trigger"}], "output": items}
    assert told(record)[1:] == [
        ("assistant", "", ("tool_search", {"query": "sky"})),
        ("tool", '[{"name":"weather"}]'),
        ("assistant", "", ("program", {"code": "weather()"})),
        *TOLD[2:],
    ]
    assert len(pair_results(trial_of(record).messages)) == 2


def test_a_spoken_reply_is_its_transcript():
    spoken = agent(None, audio={"id": "a", "data": BYTES, "transcript": "Sunny."})
    assert told({"messages": [ASKED], "choices": [{"message": spoken}]})[-1] == TOLD[-1]


def test_a_tool_that_the_provider_ran_keeps_its_arguments_and_result():
    parts = [
        {"type": "server_tool_call", "id": "s", "name": "weather", "server_tool_call": CITY},
        {"type": "server_tool_call_response", "id": "s", "server_tool_call_response": "sunny"},
        {"type": "text", "content": "Sunny."},
    ]
    assert told({"messages": [ASKED, {"role": "assistant", "parts": parts}]}) == TOLD


def test_a_result_whose_status_is_failed_is_an_error():
    (message,) = messages_in([user([{"type": "tool_result", "tool_use_id": "c", "status": "failed"}])])
    assert message["is_error"]
