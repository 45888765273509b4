from tests.builders import exported, judged, load, put_case, statuses
from tests.formats.evals.logs import answer


def test_the_labelled_file_adds_its_labels_to_the_run_of_the_answers(workspace):
    load(workspace, [answer("q1"), answer("q2_abs")], "mem0.jsonl")
    assert statuses(workspace) == ["unscored"] * 2
    labelled = [answer("q1", True), answer("q2_abs", False)]
    imported = load(workspace, labelled, "mem0.jsonl.eval-results-gpt-4o")
    assert (imported.runs, imported.added, imported.merged_verdicts) == (["mem0"], 0, 2)
    assert statuses(workspace) == ["pass", "fail"]
    assert exported(workspace)[1]["tags"] == {"suite": "longmemeval", "abstention": "true"}


def test_a_known_question_comes_first_then_the_records_own_then_a_bare_case(workspace):
    put_case(workspace, {"id": "longmemeval/q1", "conversations": [{"prompt": "As the benchmark has it"}]})
    imported = load(
        workspace, [answer("q1", question="Tea?"), answer(2, question="Tea?", answer=3), answer("q3")]
    )
    assert [trial["case"] for trial in exported(workspace)] == [f"longmemeval/{n}" for n in ("q1", 2, "q3")]
    assert imported.bare_cases == ["longmemeval/q3"]


def test_a_missing_answer_is_a_crash_and_an_empty_one_is_not(workspace):
    rows = [
        answer("a", False, hypothesis=None),
        answer("b", False, hypothesis=""),
        answer("c", autoeval_label=1),
    ]
    load(workspace, rows)
    assert statuses(workspace) == ["error", "fail", "pass"]


def test_a_trial_file_with_the_same_keys_as_metadata_is_still_a_trial_file(workspace):
    load(workspace, [judged(**answer())])
    assert exported(workspace)[0]["case"] == "C3-LR-02"
