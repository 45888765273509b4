from itertools import permutations

import pytest

from memjudge.formats.tasks import input_id
from tests.builders import agent, call, result, user
from tests.formats.traces.spans import (
    ASKED,
    CALLED,
    REPLY,
    RETURNED,
    SYSTEM,
    TOLD,
    entries,
    model,
    only,
    root,
    span,
    told,
    tool,
    weather,
)

FAILED = {"code": "ERROR", "message": "boom"}


def system(text):
    return {"role": "system", "content": text}


def renamed(message, call_id):
    if "tool_calls" in message:
        return {**message, "tool_calls": [{**message["tool_calls"][0], "id": call_id}]}
    return {**message, "tool_call_id": call_id}


def test_history_is_kept_once_whatever_the_order_of_the_spans():
    assert all(told(only(spans).trial) == TOLD for spans in permutations([root(), *weather()]))


def test_interleaved_traces_and_repeated_spans_are_sorted_out():
    spans = [{**one, "trace_id": trace} for one in weather() * 2 for trace in ("b", "a")]
    assert [(entry.trial.id, told(entry.trial)) for entry in entries(spans)] == [("b", TOLD), ("a", TOLD)]


def test_a_call_that_history_gives_another_id_is_one_call():
    later = model(20, [SYSTEM, ASKED, renamed(CALLED, "fc_1"), RETURNED], REPLY)
    assert told(only([weather()[0], later]).trial) == TOLD


def test_a_call_made_twice_is_there_twice():
    history = [SYSTEM, ASKED, CALLED, RETURNED]
    spans = [*weather()[:2], model(14, history, CALLED), model(20, [*history, CALLED, RETURNED], REPLY)]
    assert told(only(spans).trial) == [*TOLD[:3], *TOLD[2:]]


def test_history_kept_by_the_provider_is_followed():
    assert told(only([weather()[0], model(20, [RETURNED], REPLY)]).trial) == TOLD


def test_trimmed_history_loses_no_repeated_message():
    yes, one, two = user("Yes"), agent("Sure?"), agent("Booked.")
    spans = [model(1, [SYSTEM, yes], one), model(5, [SYSTEM, one, yes], two)]
    assert told(only(spans).trial)[1:] == ["user: Yes", "assistant: Sure?", "user: Yes", "assistant: Booked."]


def test_results_come_from_tool_spans_where_no_model_saw_them():
    both = {
        **CALLED,
        "tool_calls": CALLED["tool_calls"] + renamed(call("weather", city="北京"), "c2")["tool_calls"],
    }
    tools = tool("weather", 3, 4, {"city": "北京"}, "rain"), tool("weather", 4, 5, {"city": "三亚"}, "sunny")
    assert told(only([model(1, [ASKED], both), *tools]).trial)[1:] == [TOLD[2], "weather(北京) = rain"]


def test_a_tool_that_the_application_called_comes_after_the_users_message():
    recall = tool("recall", 2, 3, {"query": "food"}, "no peanuts")
    assert told(only([recall, *weather()]).trial) == [*TOLD[:2], "recall(food) = no peanuts", *TOLD[2:]]


@pytest.mark.parametrize("parent", ["weather-12", "sibling"])
def test_a_sub_agents_calls_count_but_its_words_do_not(parent):
    task, looked = [SYSTEM, user("Look it up")], renamed(call("radar", city="SYX"), "c9")
    inner = [
        model(13, task, looked, parent=parent),
        model(16, [*task, looked, renamed(result("clear"), "c9")], agent("A long account"), parent=parent),
    ]
    first, _, last = weather()
    trial = only([first, tool("weather", 12, 19, {"city": "三亚"}, "sunny"), *inner, last]).trial
    assert told(trial) == [*TOLD[:3], "radar(SYX) = clear", TOLD[3]]


def test_a_hand_off_goes_on_in_one_conversation():
    spans = [weather()[0], model(20, [system("You forecast."), ASKED, CALLED, RETURNED], REPLY)]
    assert told(only(spans).trial) == [*TOLD[:3], "system: You forecast.", TOLD[3]]


def test_a_guardrails_call_is_left_out():
    guard = span("guard", 1, 5, {"openinference.span.kind": "GUARDRAIL"})
    checked = model(2, [SYSTEM, ASKED], agent("This is a safe question."), parent="guard")
    assert told(only([guard, checked, *weather()]).trial) == TOLD


@pytest.mark.parametrize("facts", ['{"facts": ["likes 三亚"]}', '```json\n["likes 三亚"]\n```'])
def test_extracting_memories_is_not_the_agents_reply(facts):
    extracted = model(30, [system("Extract facts."), ASKED, REPLY], agent(facts))
    trial = only([model(10, [SYSTEM, ASKED], REPLY), extracted]).trial
    assert told(trial) == [*TOLD[:2], TOLD[3]]
    assert trial.side_calls == [{"name": "chat-30", "reply": facts}]


def test_the_traces_own_output_says_which_call_answered_the_user():
    summary = model(30, [system("Summarise."), ASKED], agent("The user asked about the weather."))
    trial = only([root({"output.value": "晴。"}), model(10, [SYSTEM, ASKED], REPLY), summary]).trial
    assert told(trial) == [*TOLD[:2], TOLD[3]]


def test_a_reply_that_the_application_replaced_is_added():
    assert told(only([root({"output.value": "Blocked."}), *weather()]).trial) == [
        *TOLD,
        "assistant: Blocked.",
    ]


def test_the_same_agents_fresh_start_is_a_new_conversation():
    earlier = model(1, [SYSTEM, user("I live in 北京")], agent("Noted."))
    later = model(5, [system("You are a concierge. Memories: 北京"), ASKED], REPLY)
    assert [message.conversation for message in only([earlier, later]).trial.messages] == [1, 1, 1, 2, 2, 2]


def test_a_call_that_two_instruments_recorded_is_one():
    outer, inner = model(10, [SYSTEM, ASKED], REPLY), model(11, [SYSTEM, ASKED], REPLY, parent="chat-10")
    assert told(only([outer, inner]).trial) == [*TOLD[:2], TOLD[3]]


def test_the_case_comes_from_the_question_and_not_from_its_template():
    filled = model(1, [user("Memories: likes heat\nQuestion: 三亚天气？")], REPLY)
    assert only([root({"input.value": '{"question": "三亚天气？"}'}), filled]).case.id == input_id(
        "三亚天气？"
    )


@pytest.mark.parametrize(
    ("spans", "error"),
    [
        ([root(status=FAILED), *weather()], "boom"),
        ([root(), model(1, [ASKED], status=FAILED)], "boom"),
        ([root(), model(1, [SYSTEM, ASKED], status=FAILED), *weather()], None),
        ([root(), *weather(), tool("save", 30, 31, {}, None, status=FAILED)], None),
    ],
)
def test_only_a_failure_that_the_agent_did_not_get_over_is_a_crash(spans, error):
    assert only(spans).trial.error == error


def test_no_credential_is_kept():
    attributes = {
        "http.request.header.authorization": "Bearer hush",
        "input.value": '{"ask": "Hi", "api_key": "hush"}',
    }
    failed = root(attributes, status={"code": 2, "message": "Bad key sk-hush-hush-hush at /v1?key=hush"})
    entry = only([failed, tool("recall", 1, 2, {"access_token": "hush"}, "none")])
    assert "hush" not in entry.trial.model_dump_json() + entry.case.model_dump_json()


def test_spans_that_are_each_others_parents_are_still_read():
    assert (
        told(only([span("root", 0, 99, parent="chat-10"), weather()[0], weather()[2]]).trial)[-1] == TOLD[-1]
    )


def test_a_later_turn_of_a_session_is_no_repeat_of_its_first():
    opening = model(1, [SYSTEM, ASKED], REPLY)
    later = model(5, [SYSTEM, ASKED, REPLY, user("明天呢？")], agent("雨。"))
    assert only([later]).case.id == input_id("三亚天气？\n明天呢？")
    assert only([later]).case.title == "明天呢？"
    # Within one trace, what the user goes on to say may differ from run to run.
    assert only([opening, later]).case.id == input_id("三亚天气？")
