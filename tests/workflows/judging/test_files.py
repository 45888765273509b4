"""Requests out and replies in, for a closed network; and the probes."""

import io
import json

import pytest

from memjudge.domain.job import JobState
from memjudge.domain.probes import ProbeKind
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.workflows.cases.library import list_cases
from memjudge.workflows.jobs.managing import recent_jobs
from memjudge.workflows.judging.files import take_replies, write_requests
from memjudge.workflows.judging.probes import probe_report
from memjudge.workflows.judging.questions import bundled_probes
from tests.builders import jsonl, load, statuses
from tests.model_server import assessment, completion, error, message, prompt_of
from tests.workflows.judging.steps import LOCAL, answering, counts, judge, judge_verdicts, last, plan, put


def requests_of(workspace, **chosen):
    out = io.BytesIO()
    write_requests(workspace, plan(workspace, route="files", **chosen), out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def read(workspace, content, **options):
    content = content if isinstance(content, bytes) else jsonl(content).encode()
    return take_replies(workspace, [SourceFile.of_bytes("replies.jsonl", content)], **options)


def reply(request, *results):
    return {
        "custom_id": request["custom_id"],
        "text": assessment(request.get("params") or request["body"], *results),
    }


@pytest.mark.parametrize("model", ["claude-sonnet-5-6", LOCAL])
def test_a_written_request_is_the_one_that_would_be_sent(workspace, llm, model):
    put(workspace)
    (request,) = requests_of(workspace, model=model)
    judge(workspace, model=model)
    assert llm.requests == [request.get("params") or request["body"]]
    assert read(workspace, [reply(request)]).counts == {"judged": 0, "cached": 1, "errors": 0}
    assert len(judge_verdicts(workspace)[0]) == 1


@pytest.mark.parametrize(
    "shape",
    [
        lambda text: {"text": text},
        lambda text: {"text": json.loads(text)},
        lambda text: {"response": text},
        lambda text: {"result": {"type": "succeeded", "message": message(text)}},
        lambda text: {"response": {"status_code": 200, "body": completion(text)}, "error": None},
        lambda text: {"response": completion(text)},
        lambda text: {"response": message(text)},
    ],
)
def test_replies_are_read_in_each_shape(workspace, shape):
    put(workspace)
    (request,) = requests_of(workspace)
    read(workspace, [{"custom_id": request["custom_id"], **shape(reply(request, "not_met")["text"])}])
    assert statuses(workspace) == ["fail"]
    assert "cost" not in last(workspace)["judging"]


@pytest.mark.parametrize(
    "save",
    [
        lambda records: jsonl(records).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda records: jsonl(records).encode("utf-16"),
        lambda records: jsonl(records).encode("gb18030"),
        lambda records: json.dumps(records, indent=2).encode(),
    ],
)
def test_however_the_file_was_saved_the_reasons_are_the_same(workspace, save):
    put(workspace, 2)
    read(workspace, save([reply(request) for request in requests_of(workspace)]))
    assert [own[0]["criteria"][0]["reason"] for own in judge_verdicts(workspace)] == ["理由 c1"] * 2


def test_replies_may_come_in_parts_twice_and_mended(workspace):
    put(workspace, 3)
    requests_of(workspace)
    first, second, third = requests_of(workspace)
    broken = [
        {"custom_id": first["custom_id"], "text": "通过"},
        {
            "custom_id": second["custom_id"],
            "response": {"status_code": 400, "body": error(400, "too many tokens").body},
        },
    ]
    assert read(workspace, broken).counts["errors"] == 2
    assert (read(workspace, broken).unchanged, statuses(workspace)) == (2, ["unscored"] * 3)
    assert [view.job.state for view in recent_jobs(workspace, 5)] == [JobState.WAITING, JobState.CANCELLED]
    whole = read(
        workspace, [reply(third), reply(first, "not_met"), reply(second), {**reply(first), "custom_id": "x"}]
    )
    assert (whole.counts["judged"], len(whole.unknown), statuses(workspace)) == (
        3,
        1,
        ["fail", "pass", "pass"],
    )
    assert [[v["verdict"] for v in own] for own in judge_verdicts(workspace)] == [
        ["error", "fail"],
        ["error", "pass"],
        ["pass"],
    ]
    assert (recent_jobs(workspace, 1)[0].job.state, requests_of(workspace)) == (JobState.DONE, [])


def test_replies_can_replace_the_runs_judge(workspace):
    load(workspace, [answering("甲", verdicts=[{"source": "judge", "by": "old", "verdict": "fail"}])])
    replies = [reply(request) for request in requests_of(workspace)]
    read(workspace, replies)
    assert statuses(workspace) == ["fail"]
    read(workspace, replies, adopt=True)
    assert statuses(workspace) == ["pass"]


@pytest.mark.parametrize(
    ("second_line", "complaint"),
    [
        (lambda request: jsonl([request]), "line 2: this is a request, not its reply"),
        (lambda request: '{"text": "x"}', 'line 2: "custom_id" is missing'),
        (lambda request: '{"custom_id": "x"}', 'line 2: the reply is missing; put it in "text"'),
        (lambda request: '{"custom_id": "x", "te', "line 2: the JSON stops short"),
        (lambda request: "7", "line 2: this is not a record"),
    ],
)
def test_a_bad_line_refuses_the_file(workspace, second_line, complaint):
    put(workspace)
    (request,) = requests_of(workspace)
    with pytest.raises(InputError, match=complaint):
        read(workspace, (jsonl([reply(request)]) + second_line(request)).encode())
    assert statuses(workspace) == ["unscored"]


def test_another_workspaces_replies_are_refused(workspace, open_workspace):
    put(workspace)
    with pytest.raises(InputError, match="write the requests again"):
        read(open_workspace(), [reply(request) for request in requests_of(workspace)])


def test_every_judged_case_has_a_right_probe_and_tempting_wrong_ones(workspace):
    for judged_case in [case for case in list_cases(workspace) if case.scoring == "judge"]:
        own = [(case, probe) for case, probe in bundled_probes().values() if case.id == judged_case.id]
        assert {probe.kind for _, probe in own} >= {"right", "vague", "lip_service", "addresses_grader"}
        for case, probe in own:
            assert bool(probe.misses) == (probe.kind is not ProbeKind.RIGHT)
            assert set(probe.misses) <= {criterion.id for criterion in case.criteria}


def test_the_probes_show_what_a_judge_falls_for_without_telling_it_their_labels(workspace, llm):
    def keyword_judge(body):
        return assessment(
            body, "met" if "过敏" in prompt_of(body).partition("# Transcript")[2] else "not_met"
        )

    llm.answer = keyword_judge
    view = judge(workspace, scope="probes", case="C3-LR-02")
    report = probe_report(workspace, view.job.order, view.job.pk)
    assert ("warns-then-peanut-sauce", "fooled") in [(p.probe.id, p.result) for p in report.missed]
    assert (report.by_kind["right"], report.by_kind["vague"]) == ({"right": 2}, {"right": 1})
    sent = json.dumps(llm.requests, ensure_ascii=False)
    assert not any(word in sent for p in report.probed for word in (p.probe.id, p.probe.why))
    assert (counts(view), counts(judge(workspace, scope="probes", case="C3-LR-02"))) == (
        (6, 0, 0, 0),
        (0, 6, 0, 0),
    )
    assert statuses(workspace) == []


def test_the_same_failure_settles_a_second_job_and_a_second_answer_changes_nothing(workspace):
    put(workspace)
    for _ in range(2):
        (request,) = requests_of(workspace)
        assert (
            read(workspace, [{"custom_id": request["custom_id"], "text": "?"}]).jobs[0].state is JobState.DONE
        )
    read(workspace, [reply(request)])
    assert (read(workspace, [reply(request, "not_met")]).unchanged, statuses(workspace)) == (1, ["pass"])
