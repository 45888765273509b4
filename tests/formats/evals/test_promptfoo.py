import json

import pytest

from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord, Note
from memjudge.formats.registry import READERS
from tests.builders import agent, call, exported, load, statuses, user
from tests.formats.evals.logs import promptfoo_output, promptfoo_row, said, saved


def read(*rows, **summary):
    file = SourceFile.of_bytes("out.json", saved(promptfoo_output(*rows, **summary)))
    return [found for found in READERS["promptfoo"].read(file) if not isinstance(found, Note)]


def test_only_a_providers_error_is_a_crash_and_no_assertion_is_no_pass(workspace):
    broken = {"pass": False, "componentResults": [{"pass": False, "metadata": {"graderError": True}}]}
    rows = [
        promptfoo_row("a"),
        promptfoo_row("b", False),
        promptfoo_row("c", False, failureReason=2, error="500", response=None, gradingResult=None),
        promptfoo_row("d", gradingResult={"pass": True, "reason": "No assertions"}),
        promptfoo_row("e", False, gradingResult=broken),
    ]
    assert "2 results have no assertion" in said(load(workspace, saved(promptfoo_output(*rows))))
    assert statuses(workspace) == ["pass", "fail", "error", "unscored", "unscored"]


def test_the_first_versions_are_read_without_a_reason_for_failure(workspace):
    row = {
        "prompt": {"raw": "Tea?", "display": "{{q}}"},
        "vars": {"q": "Tea?"},
        "success": False,
        "error": "x",
    }
    rows = [{**row, "response": {"output": "no"}}, {**row, "response": {"error": "x"}}, row]
    load(
        workspace, saved({"version": 1, "results": rows, "stats": {}, "table": {"head": {"prompts": ["a"]}}})
    )
    assert statuses(workspace) == ["fail", "error", "error"]
    assert [trial["repeat"] for trial in exported(workspace)] == [1, 2, 3]


def test_each_provider_with_each_prompt_is_an_agent_and_all_pair_up(workspace):
    rows = [promptfoo_row(provider=name, label=label) for name in ("m1", "m2") for label in ("plain", "kind")]
    assert len(load(workspace, saved(promptfoo_output(*rows))).runs) == 4
    load(workspace, saved(promptfoo_output(*rows, eval_id="eval-2")))
    trials = exported(workspace)
    assert [len({trial[key] for trial in trials}) for key in ("run", "agent", "case")] == [8, 4, 1]


def test_providers_of_one_name_are_kept_apart_or_refused():
    found = read(promptfoo_row(promptIdx=1), promptfoo_row(promptIdx=0))
    assert [entry.trial.agent for entry in found] == ["m1 #2", "m1"]
    headings = [{"provider": "m1", "label": "plain"}] * 2
    assert all(isinstance(one, BadRecord) for one in read(promptfoo_row(), promptfoo_row(), prompts=headings))


def test_json_lines_add_only_an_edited_grade_and_another_log_is_another_run(workspace):
    load(workspace, [promptfoo_row(latencyMs=5)])
    assert load(workspace, [promptfoo_row(latencyMs=5)]).merged_verdicts == 0
    edited = load(workspace, [promptfoo_row(success=False, latencyMs=5)])
    assert (edited.added, edited.merged_verdicts, statuses(workspace)) == (0, 1, ["fail"])
    assert load(workspace, [promptfoo_row(latencyMs=6)]).runs != edited.runs


def test_tests_that_differ_only_in_their_assertions_are_two_cases():
    other = {"vars": {"q": "What do I drink?"}, "assert": [{"type": "llm-rubric", "value": "Is polite"}]}
    first, second = read(promptfoo_row(), promptfoo_row(testCase=other))
    assert first.case.id != second.case.id
    assert (first.case.reference, second.case.expected) == (("tea",), ("Is polite",))


@pytest.mark.parametrize(
    ("test", "known_as"),
    [
        ({"description": "C3-LR-01：长期记忆"}, "C3-LR-01"),
        ({"description": "Recall", "metadata": {"case": "C3-LR-01"}}, "C3-LR-01"),
        ({"vars": {"case_id": "7"}}, None),
    ],
)
def test_a_test_may_name_one_of_the_workspaces_cases(test, known_as):
    assert read(promptfoo_row(testCase=test))[0].known_as == known_as


@pytest.mark.parametrize(
    "output",
    [
        call("recall", about="tea")["tool_calls"],
        call("recall", about="tea"),
        {"name": "recall", "arguments": '{"about": "tea"}'},
        [{"functionCall": {"name": "recall", "args": {"about": "tea"}}}],
        'Let me see.\n\n{"type": "tool_use", "id": "t", "name": "recall", "input": {"about": "tea"}}',
    ],
)
def test_a_call_is_read_in_each_vendors_shape(output):
    [made] = read(promptfoo_row(response={"output": output}))[0].trial.messages[-1].invocations
    assert (made.tool, made.arguments()) == ("recall", {"about": "tea"})


def test_replies_in_a_chat_prompt_are_scripted_and_a_simulated_users_are_not():
    chat = [user("I like tea"), agent("Noted"), user("What do I drink?")]
    asked, simulated = read(
        promptfoo_row(prompt={"raw": json.dumps(chat), "label": "plain"}),
        promptfoo_row(response={"output": "…", "metadata": {"messages": chat}}),
    )
    assert [bool(message.scripted) for message in asked.trial.messages] == [True, True, False, False]
    assert [message.scripted for message in simulated.trial.messages] == [None] * 3


def test_credentials_and_files_are_not_kept():
    row = promptfoo_row(
        metadata={"http": {"headers": {"set-cookie": "hidden"}}, "team": "a"},
        testCase={"vars": {"q": "Tea?", "apiKey": "hidden"}},
        response={"output": "data:image/png;base64," + "A" * 999},
    )
    row["provider"] = {"id": "https://host/chat?api_key=hidden", "config": {"headers": {"x": "hidden"}}}
    [found] = read(row)
    assert found.trial.info["metadata"] == {"team": "a"}
    assert not any(word in repr(found) for word in ("hidden", "AAAA"))


def test_a_grader_that_broke_in_any_way_leaves_the_reply_unscored():
    broken, wrong = {"pass": False, "metadata": {"graderError": True}}, {"pass": False}

    def in_a_set(*members):
        return {"pass": False, "componentResults": [{"pass": False, "componentResults": members}, *members]}

    found = read(
        promptfoo_row("a", False, failureReason=2, error="TypeError", gradingResult=None),
        promptfoo_row("b", False, gradingResult={"pass": False, "reason": "Scoring function error: x"}),
        promptfoo_row("c", False, gradingResult=in_a_set(broken)),
        promptfoo_row("d", False, gradingResult=in_a_set(broken, wrong)),
    )
    assert [(one.trial.error, len(one.trial.verdicts)) for one in found] == [*[(None, 0)] * 3, (None, 1)]
    assert found[0].trial.model_extra["info"]["graderError"] == "TypeError"
