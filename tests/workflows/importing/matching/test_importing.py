"""Importing a log that names no cases."""

from datetime import date

import pytest

from memjudge.domain.vocabulary import ToolMap
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.workflows.grading.regrade import current_tool_map
from memjudge.workflows.importing.matching.match_report import MatchDecision, match_report
from memjudge.workflows.importing.matching.plan import MatchPlan, PlannedFiles, import_planned
from memjudge.workflows.importing.matching.presets import ImportPreset, kind_of
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.preview import preview
from memjudge.workflows.importing.tool_mapping import unmapped_among
from tests.builders import agent, call, exported, flight, jsonl, result, user
from tests.workflows.importing.matching.steps import LOOSE, MOVED, STRAY, THAILAND, TRIP, chat, log_of

SATURDAY = "看一下北京飞上海的机票，下周五走", "两个人", "说错了，是下周六，不是下周五"


def take(workspace, *files, plan=None, **options):
    options = ImportOptions.of(**options)
    return import_planned(
        workspace,
        [PlannedFiles(files, options, MatchPlan(match_report(workspace, files, options), **plan or {}))],
    )


def units(workspace, records):
    found = match_report(workspace, [log_of(records)], ImportOptions()).units({})
    return [(case, [guess.chat.number for guess in guesses], guesses[-1].doubt) for case, guesses in found]


def said(trial):
    return [message["content"] for message in trial["messages"] if message["role"] == "user"]


def test_the_command_takes_the_sure_ones_and_lists_the_rest(workspace, memjudge, tmp_path):
    path = tmp_path / "logs.jsonl"
    found = call("search_flights", origin="上海", destination="成都")
    path.write_text(jsonl([chat(MOVED), chat(STRAY), chat(TRIP, call=found), chat(LOOSE), flight()]), "utf-8")
    done = memjudge.json("import", path, "--match")
    assert (done["added"], done["matched"], done["runs"]) == (2, 1, ["logs"])
    assert [(one["line"], one["case"]) for one in done["unmatched"]] == [(2, None), (4, "C3-RJ-04")]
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
        plan={"decided": {1: MatchDecision("C3-RJ-04")}},
    )
    assert (again.added, again.unchanged) == (1, 1)
    take(
        workspace,
        log_of(records),
        run="second",
        plan={"decided": {3: MatchDecision("C3-LR-02", after=1), 4: MatchDecision("")}},
    )
    assert units(workspace, [records[3], chat("记住，我对花生过敏！"), records[2], records[1]]) == [
        ("", [1], None),
        ("C3-LR-02", [2, 3], None),
        ("C3-RJ-04", [4], None),
    ]
    assert units(workspace, [records[2]]) == [("C3-LR-02", [1], None)]


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([chat(TRIP)], [(None, [1], "incomplete")]),
        ([chat(TRIP), chat(MOVED)], [(None, [1], "incomplete"), (None, [2], "incomplete")]),
        (
            [chat(TRIP, time="2026-04-13 10:00"), chat(MOVED, time="2026-04-13 09:00")],
            [("C3-MU-02", [1, 2], None)],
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
    found = match_report(workspace, [log_of(records)], ImportOptions())
    strangers = unmapped_among(workspace, MatchPlan(found).calls(preview(log_of(records), ImportOptions())))
    assert strangers.params == {"find_flights": ["from_city", "seat"]}
    plan = {"tool_map": strangers.suggested, "decided": {3: MatchDecision("")}}
    with pytest.raises(InputError, match="line 4"):
        take(workspace, log_of([*records, {"messages": [{"role": "nobody"}]}]), plan=plan)
    assert (current_tool_map(workspace), units(workspace, records)[-1][0]) == ("", None)
    assert take(workspace, log_of(records), plan=plan).unplaced == []
    assert exported(workspace)[0]["status"] == "pass"


def test_the_command_reads_a_log_as_the_browser_did(workspace, memjudge, tmp_path):
    file = table("甲,乙", [(THAILAND, "当心花生。")])
    presets = {
        kind_of(preview(file, ImportOptions())): ImportPreset(map=("input=甲", "output=乙"), agent="小飞")
    }
    take(workspace, file, map=("input=甲", "output=乙"), plan={"presets": presets, "tool_map": ToolMap()})
    (tmp_path / "next.csv").write_text(f"甲,乙\n{THAILAND},去吃沙爹。\n", "utf-8")
    assert memjudge.json("import", tmp_path / "next.csv", "--match")["added"] == 1
    assert (exported(workspace)[1]["agent"], exported(workspace)[1]["messages"]) == (
        "小飞",
        [user(THAILAND), agent("去吃沙爹。")],
    )


def test_the_day_offered_moves_on_with_the_weeks_unless_the_name_has_one():
    preset = ImportPreset(days_ago=3)
    assert preset.day_for("logs.jsonl", date(2026, 4, 20)) == date(2026, 4, 17)
    assert preset.day_for("logs_20260413.jsonl", date(2026, 4, 20)) == date(2026, 4, 13)


def test_one_log_is_one_run_however_it_grows_and_whatever_imports_it(workspace, memjudge, tmp_path):
    path, tests = tmp_path / "logs.jsonl", [chat(THAILAND, reply=reply) for reply in ("甲", "甲", "乙")]
    take(workspace, log_of(tests), run="第一周", time="2026-04-13")
    path.write_text(jsonl([chat(STRAY), chat(THAILAND, reply="丙"), *tests]), "utf-8")
    done = memjudge.json("import", path, "--match")
    assert (done["runs"], done["added"], done["unchanged"]) == (["第一周"], 1, 3)
    assert [(one["repeat"], one["today"]) for one in exported(workspace)] == [
        (n, "2026-04-13") for n in (1, 2, 3, 4)
    ]
    assert memjudge.json("import", path, "--match", "--time", "2026-04-20")["added"] == 4


def test_next_weeks_log_is_offered_as_a_new_run_even_with_ids_of_its_own(workspace):
    take(workspace, log_of([chat(THAILAND, id="a")]))
    later = log_of([chat(THAILAND, id="b", reply="别的")])
    with pytest.raises(InputError, match="already holds another log"):
        take(workspace, later)
    assert [take(workspace, later, as_new_run=True).runs for _ in "12"] == [["logs-2"], ["logs-2"]]


def test_a_verdict_on_any_turn_is_kept_and_a_fail_counts(workspace):
    rows = [
        ("s1", text, "好的。", verdict, "qa1")
        for text, verdict in zip(SATURDAY, ("不通过", "", "通过"), strict=True)
    ]
    take(workspace, table("会话ID,问题,回答,人工判定,审核人", rows))
    (trial,) = exported(workspace)
    assert ([v["verdict"] for v in trial["verdicts"] if v["source"] == "human"], trial["status"]) == (
        ["pass", "fail"],
        "fail",
    )


@pytest.mark.parametrize("session", [{}, {"session_id": "s"}])
@pytest.mark.parametrize("keeps_calls", [True, False])
def test_a_log_of_every_request_in_a_tool_loop_gives_each_message_once(workspace, session, keeps_calls):
    whole, records = [], []
    for text in SATURDAY:
        turn = [user(text), call("search_flights", origin="北京"), result("[]"), agent(f"{text}：好")]
        history = whole if keeps_calls else [m for n, m in enumerate(whole) if n % 4 in (0, 3)]
        records += [{"messages": [*history, *turn[:n]], **session} for n in (2, 4)]
        whole = [*whole, *turn]
    take(workspace, log_of(records))
    assert [trial["messages"] for trial in exported(workspace)] == [whole]


@pytest.mark.parametrize(
    "times",
    [("4/15/2026 12:59:58 PM", "4/15/2026 1:00:03 PM"), ("2026-04-15 10:00:00.25", "2026-04-15 10:00:00.9")],
)
def test_the_order_of_messages_follows_their_times_not_their_digits(workspace, times):
    rows = [(times[0], "s", "user", THAILAND), (times[1], "s", "assistant", "好")]
    for order in (1, -1):
        take(workspace, table("time,session_id,role,content", rows[::order]), run=f"r{order}")
    assert [trial["messages"] for trial in exported(workspace)] == [[user(THAILAND), agent("好")]] * 2


def test_one_session_id_joins_no_two_users_agents_or_files_and_a_wordless_chat_is_a_stray(workspace):
    rows = [("1", who, role, text) for who in "ab" for role, text in (("user", THAILAND), ("assistant", who))]
    by_message = table("session_id,user_id,role,content", [*rows, ("2", "c", "assistant", "您好")])
    by_turn = log_of([chat(THAILAND, session_id=1, run=name) for name in "xy"])
    assert (
        take(workspace, by_message, by_turn, log_of([chat(THAILAND, session_id=1)], "tue.jsonl")).added == 5
    )


def test_rows_of_messages_lose_no_verdict_in_silence(workspace):
    rows = [("1", "user", "甲", ""), ("1", "assistant", "乙", "通过"), ("1", "assistant", "丙", "不通过")]
    with pytest.raises(InputError, match="both a pass and a fail"):
        take(workspace, table("session_id,role,content,人工判定", rows))
    rows = [(case, "1", "qa", "问", "答", verdict) for case, verdict in (("A", "pass"), ("B", "fail"))]
    take(workspace, table("case,session_id,sender,message,response,verdict", rows))
    assert [(trial["case"], trial["status"]) for trial in exported(workspace)] == [
        ("A", "pass"),
        ("B", "fail"),
    ]


def test_ignoring_one_try_of_a_case_is_not_remembered_against_the_next(workspace):
    take(
        workspace,
        log_of([chat(THAILAND), chat(THAILAND, reply="测错了")]),
        plan={"decided": {2: MatchDecision("")}},
    )
    assert units(workspace, [chat(THAILAND)]) == [("C3-LR-02", [1], None)]


def test_a_mapped_column_of_times_orders_the_messages_and_an_unknown_role_is_named(workspace):
    rows = [("s", "2026-04-15 10:01", "坐席", "好"), ("s", "2026-04-15 10:00", "访客", THAILAND)]
    take(workspace, table("会话ID,几点,角色,内容", rows), map=("time=几点",))
    assert exported(workspace)[0]["messages"] == [user(THAILAND), agent("好")]
    with pytest.raises(InputError, match='line 4: "角色" is "路人"'):
        take(workspace, table("会话ID,几点,角色,内容", [*rows, ("s", "", "路人", "嗯")]), run="b")


def test_a_retest_of_an_unknown_agent_says_that_it_verifies_nothing(workspace):
    take(workspace, log_of([chat(THAILAND)]), agent="小飞")
    notes = take(workspace, log_of([chat(THAILAND, reply="别的")], "again.jsonl"), retest=True).notes
    assert "matching.lone_retest" in [note.key for note in notes]


def test_a_second_answer_to_the_same_turn_is_kept(workspace):
    first, again = (chat(*SATURDAY, session_id="s") for _ in "12")
    again["messages"][-1] = agent("重答。")
    take(workspace, log_of([first, again]))
    assert exported(workspace)[0]["messages"] == [*first["messages"], *again["messages"][-2:]]
