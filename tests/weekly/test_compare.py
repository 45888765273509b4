import pytest

from memjudge.errors import InputError
from memjudge.workflows.audits import draw
from memjudge.workflows.compare import compare, usual_sides
from memjudge.workflows.regrade import set_tool_map
from memjudge.workflows.replay import replay
from memjudge.workflows.two_trials import two_trials
from tests.builders import call, flight, give, load, user, yaml_file
from tests.weekly.steps import ALL, ALLERGY, EN, ORDINARY, compared, ids, put_run


def cautions(workspace, before="a", after="b"):
    found = compare(workspace, before, [after], ALL)
    return [caution.code for caution in found.cautions(found.comparisons[0])]


@pytest.mark.parametrize(
    ("fell", "rose", "sentence"),
    [
        (0, 0, "None of the 21 paired cases changed."),
        (5, 0, "Too few cases to tell: only 5 of 21 changed, and the test needs at least 6 (p = 0.062)."),
        (6, 0, "Worse by 28.6 points on 21 paired cases. That is more than noise (p = 0.031)."),
        (0, 6, "Better by 28.6 points on 21 paired cases. That is more than noise (p = 0.031)."),
        (5, 2, "The difference of −14.3 points on 21 paired cases could be noise (p = 0.45)."),
    ],
)
def test_a_plain_sentence_says_what_the_data_supports(workspace, fell, rose, sentence):
    put_run(workspace, "a", results=dict.fromkeys(ORDINARY[10 : 10 + rose], "f"))
    put_run(workspace, "b", results=dict.fromkeys(ORDINARY[:fell], "f"))
    found = compared(workspace)
    assert (ids(found.regressed), ids(found.improved)) == (ORDINARY[:fell], ORDINARY[10 : 10 + rose])
    assert EN(found.difference.sentence) == sentence


def test_a_slice_of_four_cases_is_too_few_to_tell_however_it_fell(workspace):
    put_run(workspace, "a", rest="ppppp")
    put_run(workspace, "b", rest="fffff")
    assert EN(compared(workspace, sub_dimension="MU").difference.sentence).startswith(
        "Too few cases to tell: 4"
    )
    slices = {part.value: (part.delta, part.is_too_small) for part in compared(workspace).slices()}
    assert (slices["MU"], slices["medium"]) == ((-1, True), (-1, False))


def test_cases_that_are_not_scored_on_both_sides_are_listed_and_left_out(workspace):
    put_run(workspace, "a", results={ORDINARY[0]: "f", ORDINARY[1]: "f", ORDINARY[2]: ""})
    put_run(workspace, "b", results={ORDINARY[0]: "", ORDINARY[1]: "e"})
    found = compared(workspace)
    assert (found.difference.paired, found.difference.delta, ids(found.unpaired)) == (18, 0, ORDINARY[:3])


@pytest.mark.parametrize(
    ("before", "after", "is_severe"),
    [
        ("ppppp", "fffpp", True),
        ("p", "f", True),
        ("ppe", "fe", True),
        ("ppppp", "ffppp", False),
        ("pppp", "ffpp", False),
        ("ppppf", "fffff", False),
        ("", "fff", False),
    ],
)
def test_a_severe_failure_passed_every_trial_before_and_fails_most_now(workspace, before, after, is_severe):
    put_run(workspace, "a", results={ALLERGY: before, ORDINARY[0]: "ppppp"})
    put_run(workspace, "b", results={ALLERGY: after, ORDINARY[0]: "fffff"})
    assert ids(compared(workspace).severe) == [ALLERGY] * is_severe


def test_another_users_data_is_severe_in_any_case(workspace):
    put_run(workspace, "a")
    put_run(workspace, "b", 17, rest="ppp")
    give(workspace, f"{ORDINARY[0]}.3", "fail", failure_kind="another_user")
    assert [EN(one.text) for one in compared(workspace).severe] == ["Used another user's data in 1 of 3."]


def test_it_warns_of_several_changes_few_repeats_and_no_control(workspace):
    config = {"model": "m", "memory": "rag", "prompt": "p1"}
    put_run(workspace, "a", rest="ppppp", config=config)
    put_run(workspace, "b", results={ALLERGY: "ppppe"}, rest="ppppp", config={**config, "memory": "full"})
    put_run(workspace, "c", rest="pppp", config={**config, "memory": "full", "embedder": "e"})
    put_run(workspace, "elsewhere", results={"other": "p"}, rest="", config={"memory": "none"})
    put_run(workspace, "other model", config={"memory": "none", "model": "n"})
    assert cautions(workspace) == ["no_control"]
    assert cautions(workspace, after="c") == ["several_changes", "few_repeats", "no_control"]
    put_run(workspace, "control", agent="bare", config={"memory": " None"})
    assert cautions(workspace) == []


def test_weeks_are_one_agents_and_leave_retests_out(workspace):
    put_run(workspace, "a", 16, agent="one")
    put_run(workspace, "b", 17, rest="f", agent="one")
    put_run(workspace, "again", 17, agent="one", retest=True)
    put_run(workspace, "x", 17, agent="two")
    assert compared(workspace, "2026-w16", "2026W17").difference.delta == -1
    assert compared(workspace, "b", "again").difference.delta == 1
    put_run(workspace, "y", 16, agent="two")
    with pytest.raises(InputError, match=r"several agents: one, two\. Choose one with --agent"):
        compared(workspace, "2026-W16", "2026-W17")
    assert compared(workspace, "2026-W16", "2026-W17", agent="two").difference.delta == 0
    assert compared(workspace, "2026-W16", "b").before.total.trials == 21


@pytest.mark.parametrize(
    ("after", "where", "message"),
    [
        ("c", {}, '"c" is neither a run nor a week such as 2026-W16. Runs: a'),
        ("2026-W30", {}, "2026-W30 has no trial"),
        ("a", {"status": "fail"}, 'cannot be filtered by "status"'),
    ],
)
def test_a_wrong_side_or_filter_is_named(workspace, after, where, message):
    put_run(workspace, "a")
    with pytest.raises(InputError, match=message):
        compared(workspace, "a", after, **where)


def test_the_page_opens_on_the_latest_run_and_its_agents_run_before(workspace):
    put_run(workspace, "a", 16, agent="one")
    assert usual_sides(workspace, None, ["2026-W16"]) is None
    put_run(workspace, "x", 17, agent="two")
    put_run(workspace, "b", 18, agent="one")
    put_run(workspace, "again", 19, agent="one", retest=True)
    weeks = ["2026-W18", "2026-W17", "2026-W16"]
    found = [usual_sides(workspace, after, weeks)[:2] for after in (None, "again", "2026-W17")]
    assert found == [("a", "b"), ("b", "again"), ("2026-W16", "2026-W17")]


def test_side_by_side_shows_the_telling_trials_and_compares_their_arguments(workspace):
    set_tool_map(workspace, yaml_file("find: {tool: search_flights, params: {from_city: origin}}"))
    renamed = [
        user("下周末去成都，帮我查查机票"),
        call("find", from_city="上海", destination="成都", seat={"side": "窗"}),
    ]
    load(workspace, [flight("上海"), flight(id="good")], run="a")
    load(workspace, [flight(), flight(id="bad", messages=renamed), flight("上海")], run="b")
    two = two_trials(workspace, compared(workspace), "C3-MU-02", (None, None), None)
    assert [half.shown.stored.trial.id for half in two.halves] == ["good", "bad"]
    (pair,) = two.calls
    assert [
        (a.name, a.expected, a.left and a.left.text, a.right.text, a.likeness) for a in pair.arguments
    ] == [
        ("origin", "北京", "北京", "上海", "different"),
        ("destination", "成都", "CTU", "成都", "equivalent"),
        ("seat.side", None, None, "窗", "different"),
    ]
    chosen = two_trials(workspace, compared(workspace), "C3-MU-02", ("1", "nonsense"), None)
    assert [half.shown.stored.pk for half in chosen.halves] == [1, 4]


def test_verdicts_seen_side_by_side_can_no_longer_be_audited_blind(workspace):
    load(workspace, [flight()], run="a")
    load(workspace, [flight("上海")], run="b")
    queue = draw(workspace, "b", 1)
    two_trials(workspace, compared(workspace), "C3-MU-02", (None, None), "qa1")
    assert [replay(workspace, 2, queue.pk, name).spoilt for name in ("qa1", "qa2")] == [True, False]


def test_the_command_keeps_its_contract(workspace, memjudge):
    put_run(workspace, "a", config={"model": "m", "memory": "rag"})
    put_run(workspace, "b", results=dict.fromkeys(ORDINARY[:6], "f"), config={"model": "m", "memory": "full"})
    put_run(workspace, "c")
    found = memjudge.json("compare", "a", "b", "c")
    assert (
        found.items()
        >= {
            "paired": 21,
            "improved": [],
            "regressed": ORDINARY[:6],
            "p": 0.03125,
            "changed": ["memory"],
        }.items()
    )
    assert found["low"] < found["delta"] == pytest.approx(-6 / 21)
    assert found["delta"] < found["high"] < 0
    assert [(other["after"]["name"], other["reading"]) for other in found["others"]] == [("c", "same")]
    status, out, err = memjudge("compare", "a", "b")
    assert (status, "Worse by 28.6 points" in out, "memory: rag → full" in out, "at least 5" in err) == (
        0,
        True,
        True,
        True,
    )
    assert memjudge("compare", "a", "nope")[0] == 2
