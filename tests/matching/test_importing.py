"""Importing a log that names no cases."""

from datetime import date

import pytest

from memjudge.domain.vocabulary import ToolMap
from memjudge.errors import InputError
from memjudge.formats.source import SourceFile
from memjudge.workflows.ingest import ImportOptions
from memjudge.workflows.matching.habits import Habit, kind_of
from memjudge.workflows.matching.importing import Plan, import_planned
from memjudge.workflows.matching.survey import Decision, survey
from memjudge.workflows.preview import preview
from memjudge.workflows.regrade import current_tool_map
from memjudge.workflows.tool_mapping import strangers_among
from tests.builders import agent, call, exported, flight, jsonl, user
from tests.matching.steps import LOOSE, MOVED, STRAY, THAILAND, TRIP, chat, log_of

SATURDAY = "看一下北京飞上海的机票，下周五走", "两个人", "说错了，是下周六，不是下周五"


def take(workspace, *files, plan=None, **options):
    options = ImportOptions.of(**options)
    return import_planned(workspace, files, options, Plan(survey(workspace, files, options), **plan or {}))


def units(workspace, records):
    found = survey(workspace, [log_of(records)], ImportOptions()).units({})
    return [(case, [guess.chat.number for guess in guesses], guesses[-1].doubt) for case, guesses in found]


def said(trial):
    return [message["content"] for message in trial["messages"] if message["role"] == "user"]


def test_the_command_takes_the_sure_ones_and_lists_the_rest(workspace, memjudge, tmp_path):
    path = tmp_path / "logs.jsonl"
    found = call("search_flights", origin="上海", destination="成都")
    path.write_text(jsonl([chat(MOVED), chat(STRAY), chat(TRIP, call=found), chat(LOOSE), flight()]), "utf-8")
    result = memjudge.json("import", path, "--match")
    assert (result["added"], result["matched"], result["runs"]) == (2, 1, ["logs"])
    assert [(one["line"], one["case"]) for one in result["unmatched"]] == [(2, None), (4, "C3-RJ-04")]
    joined = exported(workspace)[0]
    assert (joined["case"], joined["status"], said(joined)) == ("C3-MU-02", "fail", [MOVED, TRIP])
    assert [message["conversation"] for message in joined["messages"]] == [1, 1, 2, 2, 2]
    status, _, err = memjudge("import", path, "--match")
    assert (status, len(exported(workspace)), f"line 4: “{LOOSE}” may be C3-RJ-04" in err) == (0, 2, True)

    path.write_text(jsonl([chat(MOVED), chat(STRAY), chat(TRIP, reply="从北京走。")]), "utf-8")
    assert "logs-2" in memjudge("import", path, "--match")[2]


def test_confirming_later_adds_only_that_trial_and_every_choice_is_remembered(workspace):
    records = [chat("记住我对花生过敏"), chat(LOOSE), chat(THAILAND), chat("东京有什么好逛的店")]
    assert take(workspace, log_of([records[1], chat(THAILAND)]), run="first").added == 1
    again = take(
        workspace,
        log_of([records[1], chat(THAILAND)]),
        run="first",
        plan={"decided": {1: Decision("C3-RJ-04")}},
    )
    assert (again.added, again.unchanged) == (1, 1)
    take(workspace, log_of(records), plan={"decided": {3: Decision("C3-LR-02", after=1), 4: Decision("")}})
    assert units(workspace, [records[3], chat("记住，我对花生过敏！"), records[2], records[1]]) == [
        ("", [1], None),
        ("C3-LR-02", [2, 3], None),
        ("C3-RJ-04", [4], None),
    ]


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([chat(TRIP)], [(None, [1], "incomplete")]),
        ([chat(TRIP), chat(MOVED)], [(None, [1], "incomplete"), (None, [2], "incomplete")]),
        (
            [chat(TRIP, time="2026-04-13 10:00"), chat(MOVED, time="2026-04-13 09:00")],
            [("C3-MU-02", [2, 1], None)],
        ),
        ([*map(chat, (MOVED, TRIP, MOVED, TRIP))], [("C3-MU-02", [1, 2], None), ("C3-MU-02", [3, 4], None)]),
        ([*map(chat, (MOVED, MOVED, TRIP, TRIP))], [(None, [1, 4], "crossed"), (None, [2, 3], "crossed")]),
        (
            [chat(text, user_id=who) for text in (MOVED, TRIP) for who in "ab"],
            [("C3-MU-02", [1, 3], None), ("C3-MU-02", [2, 4], None)],
        ),
        ([chat(MOVED, TRIP)], [("C3-MU-02", [1], None)]),
    ],
)
def test_two_conversations_are_joined_only_where_nothing_else_fits(workspace, records, expected):
    assert units(workspace, records) == expected


def table(header, rows):
    return SourceFile.of_bytes("日志.csv", "\n".join([header, *map(",".join, rows)]).encode("gb18030"))


def by_message():
    rows = [("s1", who, text) for asked in SATURDAY for who, text in (("用户", asked), ("客服", "好的。"))]
    rows.insert(1, ("s2", "用户", STRAY))
    dated = [(f"2026/4/15 9:{n}0", *row) for n, row in enumerate(rows[:6])] + [("2026/4/15 10:00", *rows[6])]
    return table("时间,会话ID,角色,内容", dated[::-1])


def by_request():
    history = chat(*SATURDAY)["messages"]
    return log_of([{"messages": history[:n], "time": "2026-04-15"} for n in (2, 4, 6)])


@pytest.mark.parametrize(
    "file",
    [
        by_message(),
        by_request(),
        table("会话ID,问题,回答,时间", [("s1", text, "好的。", "2026-04-15") for text in SATURDAY]),
        log_of(
            [{"session_id": 7, "ts": 1, "time": "2026-04-15", **one} for one in chat(*SATURDAY)["messages"]]
        ),
    ],
)
def test_a_conversation_is_whole_however_the_log_cuts_it(workspace, file):
    take(workspace, file)
    (trial,) = exported(workspace)
    assert (trial["case"], trial["today"], len(trial["messages"])) == ("C3-SU-05", "2026-04-15", 6)
    assert said(trial) == list(SATURDAY)


def test_two_files_can_hold_one_trial(workspace):
    take(workspace, log_of([chat(MOVED)], "a.jsonl"), log_of([chat(TRIP)], "b.jsonl"), run="r")
    assert [said(trial) for trial in exported(workspace)] == [[MOVED, TRIP]]


def test_next_saturday_is_counted_from_the_day_of_the_test(workspace):
    search = call("search_flights", origin="北京", destination="上海", date="2026-04-25", passengers=2)
    file = log_of([chat(*SATURDAY, call=search)])
    assert "matching.no_date" in [note.key for note in take(workspace, file, run="undated").notes]
    take(workspace, file, run="dated", time="2026-04-15")
    assert [trial["status"] for trial in exported(workspace)] == ["fail", "pass"]


def test_the_tool_map_and_the_choices_are_saved_with_the_import_or_not_at_all(workspace):
    records = [chat(MOVED), chat(TRIP, call=call("find_flights", from_city="北京", seat="Y")), chat(LOOSE)]
    found = survey(workspace, [log_of(records)], ImportOptions())
    strangers = strangers_among(workspace, Plan(found).calls(preview(log_of(records), ImportOptions())))
    assert strangers.params == {"find_flights": ["from_city", "seat"]}
    plan = {"tool_map": strangers.suggested, "decided": {3: Decision("")}}
    with pytest.raises(InputError, match="line 4"):
        take(workspace, log_of([*records, {"messages": [{"role": "nobody"}]}]), plan=plan)
    assert (current_tool_map(workspace), units(workspace, records)[-1][0]) == ("", None)
    assert take(workspace, log_of(records), plan=plan).unplaced == []
    assert exported(workspace)[0]["status"] == "pass"


def test_the_command_reads_a_log_as_the_browser_did(workspace, memjudge, tmp_path):
    file = table("甲,乙", [(THAILAND, "当心花生。")])
    habits = {kind_of(preview(file, ImportOptions())): Habit(map=("input=甲", "output=乙"), agent="小飞")}
    take(workspace, file, map=("input=甲", "output=乙"), plan={"habits": habits, "tool_map": ToolMap()})
    (tmp_path / "next.csv").write_text(f"甲,乙\n{THAILAND},去吃沙爹。\n", "utf-8")
    assert memjudge.json("import", tmp_path / "next.csv", "--match")["added"] == 1
    assert (exported(workspace)[1]["agent"], exported(workspace)[1]["messages"]) == (
        "小飞",
        [user(THAILAND), agent("去吃沙爹。")],
    )


def test_the_day_offered_moves_on_with_the_weeks_unless_the_name_has_one():
    habit = Habit(days_ago=3)
    assert habit.day_for("logs.jsonl", date(2026, 4, 20)) == date(2026, 4, 17)
    assert habit.day_for("logs_20260413.jsonl", date(2026, 4, 20)) == date(2026, 4, 13)
