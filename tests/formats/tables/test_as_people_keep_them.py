"""Results as other tools and teams really write them, and the signs of a file that was misread."""

import json
import re
import sqlite3
import zipfile
from contextlib import closing
from io import BytesIO

import pytest

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.workflows.importing.errors import NeedsConfirmation
from tests.builders import agent, exported, flight, jsonl, load, statuses, user
from tests.formats.evals.logs import inspect_log, inspect_sample, promptfoo_output, promptfoo_row
from tests.formats.tables.files import bytes_of, csv_of, put, said, xlsx_of
from tests.workflows.judging.steps import plan


def dialogues(workspace):
    return [[(one["role"], one["content"]) for one in trial["messages"]] for trial in exported(workspace)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            [{"case": "C3-LR-01", "input": "问", "output": "正在", "status": "running", "passed": False}],
            "running",
        ),
        ([flight("上海", status="in_progress")], "running"),
        (
            promptfoo_output(
                promptfoo_row(
                    response={"output": "[output stripped]"},
                    testCase={"description": "C3-LR-01"},
                    gradingResult={"pass": True, "reason": "No assertions"},
                )
            ),
            "output_stripped",
        ),
    ],
)
def test_a_record_that_says_it_is_incomplete_is_graded_by_nobody(workspace, llm, content, cause):
    assert "1 record is incomplete" in said(put(workspace, content, "week.json"))
    assert (statuses(workspace), exported(workspace)[0]["incomplete"]) == (["unscored"], cause)
    assert not plan(workspace, scope="all").items


def test_a_graders_failure_is_not_the_agents(workspace):
    fine, broken, faulted = {"success": True}, {"success": False, "error": "timed out"}, {"success": False}
    graded = [[fine], [broken], [fine, broken], [faulted, broken]]
    cases = [
        {"input": f"q{n}", "actualOutput": "a", "success": metrics == [fine], "metricsData": metrics}
        for n, metrics in enumerate(graded)
    ]
    cases.append({"input": "q9", "actualOutput": "a", "success": False, "judge_error": "HTTP 500"})
    assert "in 3 records the grader failed" in said(put(workspace, {"testCases": cases}, "run.json"))
    assert statuses(workspace) == ["pass", "unscored", "unscored", "fail", "unscored"]


def test_a_test_that_was_not_run_is_left_out_however_its_cell_was_left_empty(workspace):
    unrun = [
        [f"N-{n}", empty, mark] for n, empty in enumerate(["/", "-", "无", "N/A"]) for mark in ("未执行", "")
    ]
    rows = [["用例编号", "回复", "是否通过"], ["A-1", "无", "通过"], ["A-2", "", "不通过"], *unrun]
    imported = put(workspace, xlsx_of(rows), "week.xlsx")
    assert (statuses(workspace), said(imported).count("left out as not run")) == (["pass", "fail"], 8)


RESULTS = [
    {"question": f"q{n}", "ai_response": f"a{n}", "evaluation": {"is_correct": n > 0}} for n in range(3)
]


def test_records_that_are_listed_whole_and_by_kind_are_read_once(workspace):
    put(workspace, {"by_type": {"a": RESULTS[:2], "b": RESULTS[2:]}, "all": RESULTS}, "run.json")
    assert statuses(workspace) == ["fail", "pass", "pass"]
    assert dialogues(workspace)[0] == [("user", "q0"), ("assistant", "a0")]


QUESTION = {"question": "Whose cat?", "answer": "Ann's", "evidence": ["D1:1"], "category": 1}


@pytest.mark.parametrize(
    "content", [[{"sample_id": "s", "conversation": {}, "qa": [QUESTION]}], [QUESTION] * 2]
)
def test_questions_are_not_taken_for_results(workspace, content):
    with pytest.raises(InputError, match="memjudge cases import"):
        put(workspace, content, "questions.json")


def test_a_systems_answers_beside_the_questions_are_the_replies(workspace):
    put(workspace, [{"conversation": {}, "qa": [QUESTION | {"gpt-4.1_prediction": "Bo's"}]}], "run.json")
    assert dialogues(workspace) == [[("user", "Whose cat?"), ("assistant", "Bo's")]]


@pytest.mark.parametrize(
    "cell", ["USER: No nuts. Dinner? | AGENT: Soup.", "用户：No nuts. Dinner? 助手：Soup."]
)
def test_a_dialogue_in_one_cell_has_its_turns(workspace, cell):
    put(workspace, csv_of([["id", "conversation"], ["t1", cell]]))
    assert dialogues(workspace) == [[("user", "No nuts. Dinner?"), ("assistant", "Soup.")]]


def test_a_text_file_is_a_dialogue_and_a_ruled_line_begins_another(workspace):
    typed = "用户：订酒店，要安静\n助手：两家：\n---\nA: 湖边\n\n用户：第一家\n助手：好\n"
    typed += "---\nUser: Hi, again\nAI: Hello\n"
    assert "2 dialogues" in said(put(workspace, typed.encode("gb18030"), "chat.txt"))
    assert dialogues(workspace) == [
        [
            ("user", "订酒店，要安静"),
            ("assistant", "两家：\n---\nA: 湖边"),
            ("user", "第一家"),
            ("assistant", "好"),
        ],
        [("user", "Hi, again"), ("assistant", "Hello")],
    ]


def test_a_list_within_a_rows_messages_spoils_that_row_alone(workspace):
    cells = [json.dumps([user("Hi"), answer]) for answer in (agent("Hello"), [agent("Hello")])]
    imported = put(workspace, csv_of([["input", "output"], *([cell, ""] for cell in cells)]), skip_bad=True)
    assert (imported.added, [one.line for one in imported.skipped]) == (1, [3])


def test_a_tsv_may_have_its_first_quotation_mark_far_down(workspace):
    rows = ["question\tresponse", *(f"q{n}\ta" for n in range(60)), 'Song?\t"Dawn" by them']
    assert put(workspace, "\n".join(rows), "week.tsv").added == 61
    assert dialogues(workspace)[-1][1] == ("assistant", '"Dawn" by them')


def test_a_score_deep_in_a_record_is_named_and_chosen_by_its_last_name(workspace):
    records = [
        {"messages": [user(f"q{n}"), agent("A")], "sample_score": {"value": {"acc": n}}} for n in (0, 1)
    ]
    assert "sample_score.value.acc" in said(load(workspace, records))
    load(workspace, records, score="acc")
    assert statuses(workspace) == ["fail", "pass"]


def test_several_judges_are_put_to_a_vote(workspace):
    votes = [[True, True, False], [False, True, False], [True, None, False]]
    records = [
        {"question": f"q{n}", "golden_answer": "cat", "generated_answer": "a cat"}
        | {"llm_judgments": {f"judgment_{at}": vote for at, vote in enumerate(own, 1)}}
        for n, own in enumerate(votes)
    ]
    assert "--score A+B+C" in said(load(workspace, records))
    load(workspace, records, score="judgment_1+judgment_2+judgment_3")
    assert statuses(workspace) == ["pass", "fail", "unscored"]


def annotation(by, choice, **more):
    results = [{"from_name": "verdict", "value": {"choices": [choice]}}, {"value": {"text": ["why"]}}]
    return {"completed_by": by, "result": results, **more}


def test_label_studios_export_has_each_annotators_verdict(workspace):
    given = [
        annotation({"email": "a@b.c"}, "Fail"),
        annotation(2, "不通过"),
        annotation(3, "Pass", was_cancelled=True),
    ]
    tasks = [
        {"id": n, "data": {"question": f"q{n}", "answer": "a"}, "annotations": own}
        for n, own in enumerate([given, []])
    ]
    put(workspace, tasks, "project.json")
    assert statuses(workspace) == ["fail", "unscored"]
    verdicts = [(one["source"], one["by"], one["reason"]) for one in exported(workspace)[0]["verdicts"]]
    assert verdicts == [("human", "a@b.c", "why"), ("human", "Label Studio 2", "why")]


FIRST, SECOND = ["A-1", "问一", "甲", "通过", "乙", "不通过"], ["A-2", "问二", "丙", "通过", "", ""]
TWO_ROWS = [
    ["用例编号", "输入", "第1次", "", "第2次", ""],
    ["", "", "回复", "结果", "回复", "结果"],
    FIRST,
    SECOND,
]
REPEATS = {
    "named in one row": csv_of(
        [["编号", "输入", "第一次回复", "第一次结果", "第二次回复", "第二次结果"], FIRST, SECOND]
    ),
    "in English": csv_of(
        [
            ["case", "input", "Run 1 output", "Run 1 verdict", "output (run 2)", "verdict (run 2)"],
            FIRST,
            SECOND,
        ]
    ),
    "numbered": csv_of([["case", "input", "回复1", "结果1", "回复2", "结果2"], FIRST, SECOND]),
    "rounds": csv_of([["用例编号", "输入", "第一轮", "", "第二轮", ""], *TWO_ROWS[1:]]),
    "a retest": csv_of([["用例ID", "输入", "实际回复", "首测结果", "复测回复", "复测结果"], FIRST, SECOND]),
    "two rows": csv_of([["周报"], *TWO_ROWS]),
    "two rows, merged": xlsx_of(TWO_ROWS, merged=["A1:A2", "B1:B2", "C1:D1", "E1:F1"]),
    "by kind, then by repeat": csv_of(
        [
            ["用例编号", "输入", "实际回复", "", "是否通过", "", "结论"],
            ["", "", "第1次", "第2次", "第1次", "第2次", ""],
            ["A-1", "问一", "甲", "乙", "通过", "不通过", "不通过"],
            ["A-2", "问二", "丙", "", "通过", "", "通过"],
        ]
    ),
}


@pytest.mark.parametrize("content", REPEATS.values(), ids=REPEATS)
def test_repeats_across_a_sheet_are_a_trial_each(workspace, content):
    put(workspace, content)
    found = [
        (one["case"], one["repeat"], one["messages"][-1]["content"], one["status"])
        for one in exported(workspace)
    ]
    assert found == [("A-1", 1, "甲", "pass"), ("A-1", 2, "乙", "fail"), ("A-2", 1, "丙", "pass")]


def test_a_repeats_only_column_may_hold_its_verdict(workspace):
    put(workspace, csv_of([["用例编号", "第1次", "第2次", "第3次"], ["A-1", "√", "×", "√"]]))
    assert statuses(workspace) == ["pass", "fail", "pass"]


TALK = [("user", "甲"), ("assistant", "乙"), ("user", "丙"), ("assistant", "丁")]
TURNS = {
    "numbered columns": "case,输入1,回复1,输入2,回复2,结果\nA-1,甲,乙,丙,丁,不通过",
    "marked columns": "Case ID,Turn 1 User,Turn 1 Response,Turn 2 User,Turn 2 Response,Result\n"
    "A-1,甲,乙,丙,丁,fail",
    "a row each": "用例ID,轮次,用户输入,模型回复,测试结果\nA-1,1,甲,乙,不通过\n,2,丙,丁,通过",
    "an agent with a name": 'case,对话,结果\nA-1,"用户：甲\n小智：乙\n用户：丙\n小智：丁",NG',
    "notes under titles": "记忆测试\n\n用例1：饮食\n用户：甲\n助手：乙\n用户：丙\n助手：丁\n结果：不通过\n",
}


@pytest.mark.parametrize("content", TURNS.values(), ids=TURNS)
def test_the_turns_of_one_conversation_are_one_trial(workspace, content):
    put(workspace, content)
    assert (dialogues(workspace), statuses(workspace)) == ([TALK], ["fail"])


def test_a_log_with_times_to_the_microsecond_is_a_dialogue(workspace):
    lines = [
        f"2026-04-14 15:29:52.805614 - {'User' if role == 'user' else 'Chatbot'}: {text}"
        for role, text in TALK
    ]
    put(workspace, "\n".join(lines), "chat.log")
    assert dialogues(workspace) == [TALK]


def test_rounds_of_one_input_are_repeats(workspace):
    put(workspace, "case,轮次,input,output,verdict\nA-1,1,问,甲,pass\nA-1,2,问,乙,fail")
    assert statuses(workspace) == ["pass", "fail"]


SYSTEMS = {
    "two rows": "编号,问题,rag,,plain,\n,,回答,结果,回答,结果\n1,问,甲,通过,乙,不通过",
    "objects": [
        {
            "question": "问",
            "answer": "甲",
            "rag": {"response": "甲", "correct": 1},
            "plain": {"response": "乙", "correct": 0},
        }
    ],
}


@pytest.mark.parametrize("content", SYSTEMS.values(), ids=SYSTEMS)
def test_systems_side_by_side_are_a_run_each(workspace, content):
    put(workspace, content)
    found = [
        (one["run"], one["agent"], one["messages"][-1]["content"], one["status"])
        for one in exported(workspace)
    ]
    assert found == [("week-rag", "rag", "甲", "pass"), ("week-plain", "plain", "乙", "fail")]


def test_a_reply_that_only_says_pending_was_not_run(workspace):
    assert put(workspace, "case,actual_answer\nQ1,PENDING\nQ2,Oslo").added == 1


def test_a_store_of_chats_has_a_trial_for_each(workspace):
    chat = [{"role": role, "blocks": [{"block_type": "text", "text": text}]} for role, text in TALK]
    put(workspace, {"store": {"one": chat, "other": chat[:2]}}, "store.json")
    assert dialogues(workspace) == [TALK, TALK[:2]]


LONG = [f"The answer to question {n}, at length." for n in range(3)]
CALLED = json.dumps({"name": "search", "arguments": {"city": "Oslo"}})
MISREAD = {
    "no reply": [{"id": n, "messages": [user(f"q{n}")]} for n in range(2)],
    "reference answers": [{"input": f"q{n}", "output": one, "expected": one} for n, one in enumerate(LONG)],
    "appears twice": {"first": RESULTS, "again": RESULTS},
    "tool call written as JSON": [{"input": f"q{n}", "output": one} for n, one in enumerate([CALLED, *LONG])],
}


@pytest.mark.parametrize("sign", MISREAD)
def test_a_sign_of_a_misread_stops_the_import_and_names_its_cause(workspace, sign):
    with pytest.raises(NeedsConfirmation, match=sign):
        put(workspace, MISREAD[sign], "run.json")
    assert exported(workspace) == []


def test_a_good_agent_and_honest_repeats_are_no_such_sign(workspace):
    records = [
        {"input": f"q{n}", "output": "Oslo", "expected": "Oslo", "repeat": at}
        for n in range(5)
        for at in (1, 2)
    ]
    assert load(workspace, records).added == 10


def test_a_trial_file_is_taken_as_written_with_a_notice(workspace):
    assert "no reply" in said(load(workspace, [{"case": "x", "messages": [user("Hi")]}]))


def zip_of(name):
    with zipfile.ZipFile(out := BytesIO(), "w") as archive:
        archive.writestr(name, "x")
    return out.getvalue()


def database():
    with closing(sqlite3.connect(":memory:")) as opened:
        opened.execute("CREATE TABLE t (a)")
        return opened.serialize()


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (zip_of("a.csv"), "an archive"),
        (zip_of("word/document.xml"), "an office document"),
        (database(), "SQLite"),
        (b"PAR1\x15\x00\x15\x00\x00\x00PAR1", "Parquet"),
        (b"%PDF-1.4\n1 0 obj\n", "a PDF"),
        ("<!DOCTYPE html><html><body>Sign in</body></html>", "a web page"),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
        ({"data": [{"traceID": "a", "spans": [{"traceID": "a", "operationName": "chat"}]}]}, "Jaeger"),
        ([{"traceId": "a", "id": "b", "name": "chat", "localEndpoint": {}}], "Zipkin"),
        ([{"id": "a", "run_type": "llm", "parent_run_id": "b", "inputs": {"input": "q"}}], "LangSmith"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_known_kind_of_file_that_is_not_read_is_named(workspace, content, kind):
    with pytest.raises(InputError, match=kind):
        put(workspace, content, "results")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("通过", "gbk"),
        ("否", "gbk"),
        ("李雷", "gbk"),
        ("不通過", "cp950"),
        ("José", "cp1252"),
        ("it’s £5", "cp1252"),
    ],
)
@pytest.mark.parametrize("rows_before", [0, 30_000])
def test_one_word_among_any_amount_of_ascii_tells_the_encoding(words, encoding, rows_before):
    text = "case,verdict\n" + "A-1,some words\n" * rows_before + f"A-2,{words}\n" * 40
    with SourceFile.of_bytes("t.csv", text.encode(encoding)).open_text() as read:
        assert read.read()[-30:] == text[-30:]


PARTIAL = inspect_log(inspect_sample(1, "C"), inspect_sample(2, "P"))
SCORED = [
    {"input": f"q{n}", "output": "a", "scores": {"tone": n, "recall": "good" if n else "bad"}} for n in (0, 1)
]
ONE_SCORE = [{"input": f"q{n}", "output": "a", "score": n / 2} for n in (0, 1)]
LANGSMITH = [{"run_type": "llm", "parent_run_id": None, "inputs": {"input": "q"}, "outputs": {"output": "a"}}]
SUGGESTED = {
    "an index beside a log": (
        {"a.json": PARTIAL, "logs.json": {"a.json": PARTIAL | {"samples": []}}},
        "--threshold 1",
    ),
    "a file with no score beside one": ({"a.json": ONE_SCORE, "b.jsonl": jsonl([flight()])}, "--at-most 0.2"),
    "several scores": (SCORED, "--score tone"),
    "a score of words": ([{"input": "q", "output": "a", "rating": "good"}], "--passing good"),
    "Label Studio's own words": (
        [{"id": 1, "data": {"question": "q", "answer": "a"}, "annotations": [annotation(1, "Great")]}],
        "--passing Great",
    ),
    "a bad row": ("input,output,verdict\nq,a,pass\nq,a,partly\nq,a,fail", "--skip-bad"),
    "a date of two readings": ("input,output,time\nq,a,05/04/2026", "--time 2026-04-05"),
    "a time that is none": ("input,output,time\nq,a,last week", "--time 2026-04-05"),
    "calls in prose": ("input,output,tool_calls\nq,a,searched", "--map tool_calls="),
    "unknown headers": ("ask,say\nq,a", "--map input=ask --map output=say"),
    "no output": ("input,expected,said\nq,a,b", "--map output=said"),
    "a case's id as the trial's": ("id,input,output\nT-1,q,a\nT-1,q,b", "--map case=id"),
    "two models": ("input,output,model\nq,a,m1\nq,a,m2", "--map run=model"),
    "two sheets alike": (xlsx_of(*[[["input", "output"], ["q", n]] for n in "ab"]), "--map run=part"),
    "two sheets unlike": (
        xlsx_of([["input", "output"], ["q", "a"]], [["case", "verdict"], ["A", "pass"]]),
        "--part Sheet2",
    ),
    "a trial file with verdicts of its own": (jsonl([flight() | {"passed": False}]), "--format table"),
    "LangSmith's runs": (LANGSMITH, "--format table"),
    "an id that is nearly known": (jsonl([flight() | {"case": "C3-RL-01"}]), "--new-cases"),
    **{sign: (content, "--as-read") for sign, content in MISREAD.items()},
}


@pytest.mark.parametrize(("content", "flags"), SUGGESTED.values(), ids=SUGGESTED)
def test_a_flag_that_a_message_suggests_works_on_that_file(memjudge, tmp_path, content, flags):
    is_folder = isinstance(content, dict) and "a.json" in content
    (folder := tmp_path / "files").mkdir()
    for name, own in (content if is_folder else {"week": content}).items():
        (folder / name).write_bytes(bytes_of(own))
    path, flag = folder if is_folder else folder / "week", flags.split()[0]
    first = memjudge("import", path, "--run", "first") if "run=" not in flags else memjudge("import", path)
    assert flag in "".join(first[1:])
    status, out, err = memjudge("import", path, *flags.split(), "--json")
    assert (status, json.loads(out)["added"] > 0) == (0, True)
    assert not re.search(f"{flag}\\b", err.replace("--map FIELD", ""))


def test_a_prompt_of_messages_is_not_taken_for_the_whole_record(workspace):
    records = {
        at: {"origin_prompt": [{"role": "HUMAN", "prompt": f"q{at}"}], "prediction": "a"} for at in "01"
    }
    put(workspace, records, "predictions.json")
    assert dialogues(workspace) == [[("user", f"q{at}"), ("assistant", "a")] for at in "01"]
