import gzip

import pytest

from memjudge.errors import InputError
from memjudge.formats.evals.inspect import archive
from memjudge.formats.io.archives import zipfile
from memjudge.formats.io.source import SourceFile
from memjudge.formats.registry import READERS
from memjudge.text import Language
from tests.builders import agent, exported, load, statuses, user
from tests.formats.evals.logs import inspect_log, inspect_members, inspect_sample, said, saved, zipped


def read(content):
    return list(READERS["inspect"].read(SourceFile.of_bytes("log", content)))


def entry(sample, **spec):
    return read(saved(inspect_log(sample, **spec)))[0]


def test_epochs_are_repeats_errors_are_crashes_and_either_form_is_the_same_log(workspace):
    log = inspect_log(
        inspect_sample(1),
        inspect_sample(1, "I", epoch=2),
        inspect_sample(2, "N"),
        inspect_sample(3, "I", messages=[], error={"message": "boom", "traceback": "…"}),
        inspect_sample(4, float("nan")),
        inspect_sample(5, invalidation={"author": "qa", "timestamp": "2026-04-14T00:00:00Z"}),
    )
    load(workspace, saved(log))
    assert statuses(workspace) == ["pass", "fail", "fail", "error", "unscored", "excluded"]
    assert [(t["case"], t["repeat"]) for t in exported(workspace)[:2]] == [
        ("inspect/recall/1", n) for n in (1, 2)
    ]
    again = load(workspace, zipped(inspect_members(log), zipfile.ZIP_ZSTANDARD), "other.eval")
    assert (again.added, again.merged_verdicts) == (0, 0)


def test_two_logs_are_two_runs_on_the_same_cases_and_may_name_the_workspaces(workspace):
    for run_id in ("r1", "r2"):
        load(workspace, saved(inspect_log(inspect_sample(1), inspect_sample("C3-LR-01"), run_id=run_id)))
    trials = exported(workspace)
    assert len({trial["run"] for trial in trials}) == 2
    assert {trial["case"] for trial in trials} == {"inspect/recall/1", "C3-LR-01"}
    assert entry(inspect_sample("7")).known_as is None


def test_samples_that_were_numbered_after_shuffling_pair_up_by_their_input():
    dataset = {"shuffled": True, "sample_ids": [1, 2]}
    first, second = (entry(inspect_sample(n, input="Tea?"), dataset=dataset) for n in (1, 2))
    assert first.case == second.case


def test_an_edit_adds_one_verdict_which_decides(workspace):
    load(workspace, saved(inspect_log(inspect_sample(value="I"))))
    why = {"author": "qa", "reason": "a synonym", "timestamp": "2026-04-14T00:00:00Z"}
    history = [{"value": "I"}, {"value": "C", "provenance": why}, {"value": "UNCHANGED", "explanation": "x"}]
    edited = saved(inspect_log(inspect_sample(scores={"match": {"value": "C", "history": history}})))
    assert [load(workspace, edited).merged_verdicts for _ in range(2)] == [1, 0]
    [trial] = exported(workspace)
    assert [(v["by"], v["verdict"]) for v in trial["verdicts"]] == [("match", "fail"), ("match · qa", "pass")]
    assert trial["status"] == "pass"


@pytest.mark.parametrize("was_imported", [False, True])
def test_a_score_that_is_edited_to_nan_is_taken_back(workspace, was_imported):
    edit = {"value": float("nan"), "provenance": {"author": "ann", "timestamp": "2026-04-14T09:00:00Z"}}
    scores = [{"value": "C"}, {"value": float("nan"), "history": [{"value": "C"}, edit]}]
    for score in scores[not was_imported :]:
        load(workspace, saved(inspect_log(inspect_sample(scores={"match": score}))))
        assert statuses(workspace) == ["unscored" if "history" in score else "pass"]


def test_partial_credit_and_several_scores_wait_for_the_user(workspace):
    content = saved(inspect_log(inspect_sample(value={"facts": "P", "tone": "I"})))
    assert "match.facts (0.5)" in said(load(workspace, content))
    assert statuses(workspace) == ["unscored"]
    load(workspace, content, score="match.facts", threshold=0.5)
    assert statuses(workspace) == ["pass"]


def test_attachments_are_resolved_and_bulk_and_credentials_left_out():
    image = {"type": "image", "image": "attachment://i"}
    history = [user("I like tea", source="input"), agent("Noted", source="input")]
    asked = [*history, user([{"type": "text", "text": "attachment://q"}, image], source="input")]
    search = {"type": "tool_use", "id": "s", "name": "web_search", "arguments": "{}", "result": "none"}
    messages = [
        *asked,
        agent("", tool_calls=[{"id": "c", "function": "recall", "arguments": {"about": "attachment://q"}}]),
        {"role": "tool", "tool_call_id": "c", "content": "", "error": {"type": "timeout", "message": "slow"}},
        agent([{"type": "reasoning", "reasoning": "hm"}, search, {"type": "text", "text": "tea"}]),
    ]
    attachments = {"q": "And this?", "i": "data:image/png;base64," + "A" * 999}
    sample = inspect_sample(input=asked, messages=messages, attachments=attachments, events=[{"x": "hidden"}])
    model_args = {"api_key": "hidden", "max_tokens": 9, "url": "https://me:hidden@host/?key=hidden"}
    found = entry(sample, model_args=model_args)
    messages = found.trial.messages
    assert [m.text for m in messages] == ["I like tea", "Noted", "And this?", "", "slow", "", "none", "tea"]
    assert [bool(message.scripted) for message in messages[:4]] == [True, True, False, False]
    assert (messages[2].attachments, messages[3].invocations[0].arguments()) == (
        ["image"],
        {"about": "And this?"},
    )
    assert (found.case.prompt, len(found.case.conversations[0].history)) == ("And this?", 2)
    assert found.trial.config["model_args"]["max_tokens"] == 9
    assert not any(word in found.trial.model_dump_json() for word in ("hidden", "AAAA"))


def test_the_first_versions_shapes_and_an_answer_that_is_only_in_the_output():
    old = {"scores": None, "score": {"value": "C"}, "transcript": {"content": {"q": "Tea?"}}}
    output = {"choices": [{"message": agent("Yes")}]}
    found = entry(inspect_sample(messages=[user("tc://q")], output=output, **old))
    assert [message.text for message in found.trial.messages] == ["Tea?", "Yes"]
    assert [(score.name, score.value) for score in found.scores] == [("score", 1)]


def test_a_log_still_being_written_gives_the_latest_of_each_sample_and_says_so(workspace):
    log = inspect_log(inspect_sample(value="I"), inspect_sample(value="C"), status=None)
    imported = load(workspace, zipped(inspect_members(log, "_journal/start.json")))
    assert "did not finish (started)" in said(imported)
    assert statuses(workspace) == ["pass"]


def test_a_sample_in_chunks_is_put_together():
    folder = "samples/1_epoch_1"
    members = [
        *inspect_members(inspect_log()),
        (f"{folder}/sample.json", inspect_sample(messages=None, message_refs=[[0, 1], [2, 3]])),
        (f"{folder}/messages/0.json", [user("attachment://0"), agent("a draft")]),
        (f"{folder}/messages/2.json", [agent("tea")]),
        (f"{folder}/attachments/0.json", ["Tea?"]),
        (f"{folder}/metadata.json", {"difficulty": "hard"}),
    ]
    [found] = read(zipped(members))
    assert ([m.text for m in found.trial.messages], found.trial.tags) == (
        ["Tea?", "tea"],
        {"difficulty": "hard"},
    )
    assert "messages/2.json is missing" in read(zipped(members[:3]))[0].cause.render(Language.EN)


def test_a_bad_member_is_named(workspace, monkeypatch):
    monkeypatch.setattr(archive, "MAX_RECORD", 1000)
    sound = inspect_members(inspect_log(inspect_sample()))
    for content, words in (
        (zipped([*sound, ("samples/2_epoch_1.json", b'{"id": 2')]), "in samples/2_epoch_1.json"),
        (zipped([*sound, ("samples/2_epoch_1.json", b" " * 1001)]), "longer than 1,000"),
    ):
        with pytest.raises(InputError) as refusal:
            load(workspace, content)
        assert words in refusal.value.text.render(Language.EN)
    assert not exported(workspace)


def test_a_zipped_log_may_be_gzipped_too(workspace):
    load(workspace, gzip.compress(zipped(inspect_members(inspect_log(inspect_sample())))), "log.eval.gz")
    assert statuses(workspace) == ["pass"]


@pytest.mark.parametrize(("model", "scripted"), [("m1", 0), (None, 2)])
def test_an_agents_own_reply_is_graded_though_it_was_handed_back_as_input(model, scripted):
    handed = [user("Question 1"), agent("coffee", model=model), user("Sure?")]
    messages = [*({**one, "source": "input"} for one in handed), agent("tea", source="generate", model="m1")]
    trial = entry(inspect_sample(messages=messages)).trial
    assert sum(bool(message.scripted) for message in trial.messages) == scripted
