import gzip
import json

import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.cases import library
from tests.builders import jsonl, load, sample, total
from tests.formats.cases.steps import fields_in, put, said, stored, text_of

LONGMEMEVAL, LOCOMO = text_of("longmemeval.json"), text_of("locomo.json")


def test_a_longmemeval_question_brings_its_sessions():
    first, second = fields_in(LONGMEMEVAL, "longmemeval_s")
    assert (first["id"], first["today"], first["reference"]) == ("longmemeval/q1", "2023-05-30", ["2"])
    assert first["conversations"] == [
        {"history": [{"user": "Hello"}], "when": "2023/05/01 (Mon) 08:00"},
        {
            "history": [{"user": "I have two cats."}, {"agent": "Lovely."}],
            "when": "2023/05/20 (Sat) 02:21",
            "evidence": True,
        },
        {"prompt": "How many cats do I have?", "when": "2023/05/30 (Tue) 23:40"},
    ]
    assert (second["sub_dimension"], second["tags"]) == ("single-session-user", {"abstention": "true"})
    assert fields_in(gzip.compress(jsonl(json.loads(LONGMEMEVAL)).encode()), "s.gz") == [first, second]


def test_results_meet_their_questions(workspace):
    load(workspace, [{"question_id": "q1", "hypothesis": "Two", "autoeval_label": {"label": True}}])
    result = put(workspace, LONGMEMEVAL)
    assert (result.updated, result.added) == (["longmemeval/q1"], ["longmemeval/q2_abs"])
    assert total(workspace, sub_dimension="multi-session").passed == 1


def test_the_longmemeval_sample(workspace):
    result = library.import_cases(workspace, [sample("longmemeval/longmemeval_s_2questions.json")])
    talks = [stored(workspace, case_id).conversations for case_id in result.added]
    assert [sum(len(talk.history) for talk in one) for one in talks] == [413, 523]
    assert [sum(talk.evidence for talk in one) for one in talks] == [2, 1]


def test_locomo_leaves_out_category_5_and_says_so(workspace):
    result = put(workspace, LOCOMO, "locomo10.json")
    assert (result.added, result.left_out) == (["locomo/conv-1/1", "locomo/conv-1/3"], 1)
    assert said(result.notices)[0].startswith("locomo10.json: left out 1 of 3 questions, those of category 5")
    listed = library.list_cases(workspace, Selection({"suite": ("locomo",)}))
    assert [case.sub_dimension for case in listed] == ["2", "4"]
    case = stored(workspace, "locomo/conv-1/1")
    may, july, asked = case.conversations
    assert (case.reference, str(case.today), asked.prompt) == (("2021",), "2023-07-02", "When did Ann move?")
    assert (may.history[0].user, may.evidence) == ("Ann: I moved two years ago.", True)
    assert (july.history[0].agent, july.evidence) == ("Bo: Look! [photo: a red kite]", False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LOCOMO.replace('"answer": 2021, ', ""), r'"qa\[0\].answer" is missing'),
        (LONGMEMEVAL.replace('"2023/05/01 (Mon) 08:00", ', ""), "differ in length"),
        (LONGMEMEVAL.replace('"question": "What', '"asked": "What'), 'line 7: "question" is missing'),
    ],
    ids=range(3),
)
def test_an_incomplete_question_is_refused(workspace, text, message):
    with pytest.raises(InputError, match=message):
        put(workspace, text, "set.json")
