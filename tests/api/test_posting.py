import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from select import select

import pytest

from memjudge.api import bodies, models, posting
from memjudge.workflows.workspace import Workspace
from tests.api.steps import Server, answer_to
from tests.builders import exported, flight, give, jsonl, judged, statuses, total

TWO = [flight("上海", id="a"), flight("北京", id="b")]
LINES = jsonl(TWO).encode()


def counts(answer):
    return answer.json["added"], answer.json["unchanged"]


@pytest.mark.sqlite
def test_the_answer_is_that_of_the_import_command(api, memjudge, open_workspace, tmp_path):
    other = open_workspace()
    content = jsonl([*TWO, {"case": "X"}, judged(case="NEW")]).encode()
    (tmp_path / "t.jsonl").write_bytes(content)
    answer = api.post(content, run="周/1", agent="a", retest=True, skip_bad=True).json
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MEMJUDGE_HOME", str(other.settings.folder))
        printed = memjudge.json("import", tmp_path / "t.jsonl", "--run", "周/1", "--skip-bad")
    printed["problems"][0]["file"] = "request"
    assert answer == printed
    assert (answer["added"], answer["problems"][0]["line"], answer["bare_cases"]) == (3, 3, ["NEW"])
    assert answer.keys() == models.ImportJson.model_fields.keys()
    assert [(run["agent"], run["retest"]) for run in api.get("runs").json["items"]] == [("a", True)]


def test_every_shape_of_body_is_the_same_trials(api, workspace):
    assert counts(api.post(TWO)) == (2, 0)
    shapes = [
        (LINES, {"Content-Type": "application/x-ndjson"}),
        (json.dumps(TWO).encode(), {"Content-Type": "application/json; charset=utf-8"}),
        (iter([LINES[:30], LINES[30:]]), {"Content-Type": "application/x-www-form-urlencoded"}),
        (gzip.compress(LINES), {"Content-Encoding": "gzip"}),
        (gzip.compress(LINES), {}),
    ]
    assert {counts(api.post(body, headers)) for body, headers in shapes} == {(0, 2)}
    assert counts(api.post(TWO[0])) == (0, 1)
    assert [(trial["run"], trial["status"]) for trial in exported(workspace)] == [
        ("api", "fail"),
        ("api", "pass"),
    ]


@pytest.mark.both
def test_attempts_without_ids_all_count_however_alike_they_are(api, workspace):
    for origin in ("北京", "北京", "北京", "北京", "上海"):
        assert counts(api.post(flight(origin))) == (1, 0)
    assert (total(workspace).trials, total(workspace).rate) == (5, 0.8)
    assert [trial["repeat"] for trial in exported(workspace)] == [1, 2, 3, 4, 5]


def test_a_retry_is_known_by_its_key_or_by_an_id(api, workspace):
    batch = [flight(), flight(), flight("上海")]
    assert [counts(api.post(batch, {"Idempotency-Key": key})) for key in "aab"] == [(3, 0), (0, 3), (3, 0)]
    assert [counts(api.post(flight(id="own"))) for _ in range(2)] == [(1, 0), (0, 1)]
    # A retry across an upgrade depends on this.
    assert exported(workspace)[1]["id"] == "C3-MU-02.19156933fa8cca15-2"


def test_a_record_sent_again_adds_only_its_new_verdicts(api, workspace):
    api.post(judged(id="t"))
    assert [api.post(judged("fail", id="t")).json["merged_verdicts"] for _ in range(2)] == [1, 0]
    assert statuses(workspace) == ["fail"]


def test_a_reviewers_token_cannot_overrule_the_rules_or_speak_in_a_colleagues_name(api, workspace):
    api.post(flight("上海", id="t"))
    give(workspace, "t", "fail", by="Lead")
    for by, trial in (("accuracy", "t"), ("ci", "t"), ("lead", "new")):
        score = {"source": "score", "by": by, "verdict": "pass"}
        assert api.post(flight("上海", id=trial, verdicts=[score])).status == 403
    agreeing = {"source": "score", "by": "accuracy", "verdict": "fail"}
    assert api.post(flight("上海", id="t", verdicts=[agreeing])).json["merged_verdicts"] == 1
    assert statuses(workspace) == ["fail"]


@pytest.mark.both
def test_requests_at_once_to_two_servers_all_go_in_once(api, workspace):
    with closing(Workspace(workspace.settings)) as same, Server() as second, ThreadPoolExecutor(8) as pool:
        second.get_workspace = lambda: same
        both = api, api._replace(port=second.port)
        answers = list(
            pool.map(lambda n: both[n % 2].post(flight(), {"Idempotency-Key": f"{n // 2}"}), range(8))
        )
    assert sum(answer.json["added"] for answer in answers) == 4
    assert [trial["repeat"] for trial in exported(workspace)] == [1, 2, 3, 4]


def test_a_refused_request_says_where_and_imports_nothing(api, workspace):
    api.post([flight(id="t", agent="one"), flight(repeat=7)])
    before, good = exported(workspace), jsonl([judged()]).encode()

    def after_a_good_one(record):
        return api.post(good + (record if isinstance(record, bytes) else jsonl([record]).encode()))

    refusals = [
        (after_a_good_one(flight("上海", id="t")), 409, 2),
        (after_a_good_one(flight("上海", repeat=7)), 409, 2),
        (after_a_good_one(flight(agent="two")), 409, 2),
        (after_a_good_one(flight(retest=True)), 409, 2),
        (after_a_good_one(jsonl([flight(id="x"), flight("上海", id="x")]).encode()), 422, 3),
        (after_a_good_one({"case": "X"}), 422, 2),
        (after_a_good_one(b'{"case": oops}'), 400, 2),
        (api.post(b"[" + good + b","), 400, 2),
        (api.post(b""), 400, None),
        (api.post([]), 400, None),
        (api.post(gzip.compress(good)[:-4]), 400, None),
        (api.post(gzip.compress(gzip.compress(good))), 400, None),
        (api.post(good, {"Content-Type": "multipart/form-data; boundary=x"}), 415, None),
        (api.post(good, {"Content-Encoding": "br"}), 415, None),
        (api.post(good, skipbad=True), 422, None),
    ]
    assert [answer.error[::2] for answer, *_ in refusals] == [(status, line) for _, status, line in refusals]
    assert [
        answer.message for answer, *_ in refusals if " --" in answer.message and answer.status != 415
    ] == []
    assert exported(workspace) == before


def test_a_large_body_is_refused_before_its_end_however_it_comes(api, workspace, monkeypatch):
    monkeypatch.setattr(bodies, "MOST_BYTES", len(LINES))
    announced = api.begin("POST", "trials", None, {"Content-Length": len(LINES) + 1})
    endless = api.begin("POST", "trials", None, {"Transfer-Encoding": "chunked"})
    endless.send(b"%x\r\n%b\n\r\n" % (len(LINES) + 1, LINES))
    answers = answer_to(announced), answer_to(endless), api.post(gzip.compress(LINES + b"\n"))
    assert {answer.error for answer in answers} == {(413, "too_large", None)}
    assert counts(api.post(LINES)) == (2, 0)


def test_a_full_line_of_imports_turns_one_away_and_holds_up_no_reader(api, workspace, monkeypatch):
    monkeypatch.setattr(posting, "MOST_IN_LINE", 1)
    with workspace.database.writing():
        sent = [api.begin("POST", "trials", LINES) for _ in range(2)]
        (first,), _, _ = select([connection.sock for connection in sent], [], [], 60)
        refused, waiting = sorted(sent, key=lambda connection: connection.sock is not first)
        refusal = answer_to(refused)
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "5")
        assert (api.get("/healthz").status, api.get("runs").json["items"]) == (200, [])
    assert counts(answer_to(waiting)) == (2, 0)


def test_a_body_that_stops_arriving_imports_nothing_and_frees_its_place(api, workspace, monkeypatch):
    monkeypatch.setattr(posting, "MOST_IN_LINE", 1)
    with monkeypatch.context() as patch:
        patch.setattr(bodies, "SILENCE_SECONDS", 0.05)
        stalled = api.begin("POST", "trials", LINES, {"Content-Length": len(LINES) + 1})
        assert answer_to(stalled).error == (400, "malformed", None)
    assert counts(api.post(LINES)) == (2, 0)
