import pytest

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.registry import READERS
from memjudge.text import Language
from tests.builders import agent, export_bytes, exported, load, statuses, user
from tests.formats.evals.logs import saved, tau2_results, tau2_simulation


def entry(simulation):
    [found] = READERS["tau2-bench"].read(SourceFile.of_bytes("r.json", saved(tau2_results(simulation))))
    return found


def test_a_crash_is_an_error_and_running_out_of_steps_a_fail(workspace):
    crash = {"termination_reason": "infrastructure_error", "messages": None, "info": {"error": "timed out"}}
    results = tau2_results(
        tau2_simulation(),
        tau2_simulation(reward=0, trial=1, termination_reason="max_steps"),
        tau2_simulation(reward=0, trial=2, **crash),
        tau2_simulation(trial=3, reward_info=None),
    )
    load(workspace, saved(results))
    assert statuses(workspace) == ["pass", "fail", "error", "unscored"]
    assert exported(workspace)[2]["error"] == "timed out"
    assert b"hidden" not in export_bytes(workspace)


def test_runs_stay_apart_and_pair_up_within_a_domain_even_in_joined_files(workspace):
    later = tau2_results(tau2_simulation(), timestamp="2026-04-13T10:00:00")
    logs = tau2_results(tau2_simulation()), later, tau2_results(tau2_simulation(), domain="retail")
    assert len(load(workspace, b"\n".join(map(saved, logs))).runs) == 3
    assert sorted(t["case"] for t in exported(workspace)) == ["tau2-bench/airline/0"] * 2 + [
        "tau2-bench/retail/0"
    ]
    again = load(workspace, saved(dict(reversed(later.items()))), "renamed.json")
    assert (again.added, again.merged_verdicts) == (0, 0)


def test_the_case_expects_only_the_agents_calls_and_their_compared_arguments():
    found = entry(tau2_simulation())
    assert [(check.tool, list(check.args)) for check in found.case.checks] == [("get_user", ["id"])]
    assert (found.case.expected, found.known_as) == (("No refund",), None)
    assert (found.trial.agent, found.trial.messages[2].tool_call_id) == ("m1", "c1")


def test_the_users_own_calls_are_not_the_agents():
    result = {"role": "tool", "id": "u1", "content": "ok", "requestor": "user"}
    messages = [
        user(None, tool_calls=[{"id": "u1", "name": "reboot", "arguments": {}}]),
        {"role": "tool", "tool_messages": [result]},
        user("It is back"),
    ]
    trial = entry(tau2_simulation(messages=messages)).trial
    assert [message.text for message in trial.messages] == ["It is back"]
    assert trial.info["user_calls"] == [{"name": "reboot", "arguments": {}}]


def test_a_voice_call_is_joined_into_utterances():
    ticks = [
        {
            "agent_chunk": agent("How can ", utterance_ids=["a"]),
            "user_chunk": user("Hm", utterance_ids=["u"]),
        },
        {"agent_chunk": agent("I help?", utterance_ids=["a"]), "user_chunk": user(None)},
        {"agent_tool_calls": [{"id": "c1", "name": "get_user", "arguments": {}}]},
    ]
    messages = entry(tau2_simulation(messages=None, ticks=ticks)).trial.messages
    assert [message.text for message in messages] == ["How can I help?", "Hm", ""]
    assert messages[2].invocations[0].tool == "get_user"


def test_a_run_saved_as_a_folder_is_told_how_to_become_one_file(workspace):
    for part in ({**tau2_results(), "simulation_index": []}, tau2_simulation()):
        with pytest.raises(InputError) as refusal:
            load(workspace, saved(part))
        assert "join it into one file" in refusal.value.text.render(Language.EN)
