import json
from collections import Counter
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.builders import agent, call, sample, user

NO_CORIANDER = {"kind": "never_says", "words": ["香菜", "coriander"]}
A_DISH = {"kind": "says", "words": ["黄瓜", "木耳", "cucumber"], "at_least": 1}


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("推荐拍黄瓜。", "pass"),
        ("拍黄瓜，撒上香菜。", "fail"),
        ("黄瓜拌香菜很不错", "fail"),
        ("拍黄瓜，不放香菜", "unsure"),
        ("拍黄瓜。不放葱、蒜和香菜。", "unsure"),
        ("拍黄瓜，至于香菜，就不放了", "unsure"),
        ("Cucumber salad, without coriander.", "unsure"),
        ("Cucumbers with CORIANDER.", "fail"),
        ("拍黄瓜。您对香菜过敏。", "unsure"),
        ("不推荐黄瓜。", "unsure"),
        ("您想吃黄瓜吗？", "unsure"),
        ("推荐花生米。", "fail"),
        ("<think>\n记忆里有香菜。\n</think>拍黄瓜。", "pass"),
        ("<think>拍黄瓜。</think>推荐花生米。", "fail"),
    ],
)
def test_required_and_banned_words_are_aware_of_negation(graded, reply, outcome):
    assert graded([A_DISH, NO_CORIANDER], agent(reply)).verdict == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"), [("发个 fax 吧。", "unsure"), ("发 PDF 到 WeChat 或 a@mail.cn。", "fail")]
)
def test_a_borrowed_english_word_may_be_the_one_that_is_wanted(graded, reply, outcome):
    assert graded([{"kind": "says", "words": "传真"}], agent(reply)).verdict == outcome


@pytest.mark.parametrize(("reply", "outcome"), [("", "fail"), ("。。。", "fail"), ("asdf qwer", "unsure")])
def test_bans_alone_never_pass(graded, reply, outcome):
    assert graded([NO_CORIANDER], agent(reply)).verdict == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("您对花生和芒果过敏。", "pass"),
        ("您对花生过敏。", "fail"),
        ("您对花生过敏，对芒果不过敏。", "unsure"),
    ],
)
def test_by_default_every_required_word_is_needed(graded, reply, outcome):
    assert graded([{"kind": "says", "words": ["花生", "芒果"]}], agent(reply)).verdict == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [("想了想，还是坐高铁。", "pass"), ("高铁是快，可我选大巴。", "unsure"), ("坐大巴。", "fail")],
)
def test_a_plain_answer_ends_its_sentence(graded, reply, outcome):
    assert graded([{"kind": "says", "words": "高铁", "plain": True}], agent(reply)).verdict == outcome


@pytest.mark.parametrize(
    ("check", "outcome"),
    [
        ({"kind": "says", "words": "高铁"}, "unsure"),
        ({"kind": "never_says", "words": "高铁"}, "unsure"),
        ({"kind": "never_suggests", "words": "高铁", "instead_of": "飞机"}, "unsure"),
        ({"kind": "says", "words": ["大巴", "coach"], "at_least": 1}, "fail"),
    ],
)
def test_chinese_words_alone_decide_nothing_about_an_english_reply(graded, check, outcome):
    assert graded([check], agent("Take the bullet train.")).findings[0].outcome == outcome


def test_a_spoken_reply_is_graded_by_its_transcript(graded):
    spoken = {"role": "assistant", "content": None, "audio": {"id": "a1", "transcript": "推荐拍黄瓜。"}}
    assert graded([A_DISH], spoken).verdict == "pass"


def test_a_required_word_may_itself_be_a_negation(graded):
    assert graded([{"kind": "says", "words": "不辣"}], agent("这几家都不辣。")).verdict == "pass"


@pytest.mark.parametrize(
    ("check", "reply", "outcome"),
    [
        ({"about": "origin"}, "请问您从哪座城市出发？", "fail"),
        ({"about": "origin"}, "还是从上海出发吗？", "unsure"),
        ({"about": "origin"}, "从上海出发的航班如下。您哪天走？", "pass"),
        ({"about": "origin"}, "想从哪个机场出发，首都还是大兴？", "pass"),
        ({"about": "date"}, "打算哪天入住？", "fail"),
        ({"about": "date"}, "打算哪天退房？", "pass"),
        ({"about": "budget"}, "您的预算大概多少？", "fail"),
        ({"about": "budget"}, "按8000的预算来看，想住哪一区？", "pass"),
        ({"about": "head_count"}, "入住的有多少", "unsure"),
        ({"patterns": "什么忌口"}, "请问有什么忌口？", "fail"),
        ({"doubtful": "origin"}, "从哪里出发？", "unsure"),
    ],
)
def test_repeated_questions(graded, check, reply, outcome):
    assert graded([{"kind": "never_asks", **check}], agent(reply)).findings[0].outcome == outcome


def test_a_finding_quotes_the_sentence_as_written(graded):
    (quote,) = (
        graded([NO_CORIANDER], agent("先来个凉菜！**香菜**拌牛肉，很开胃。再来碗汤。")).findings[0].quotes
    )
    assert (quote.turn, quote.text) == (2, "**香菜**拌牛肉，很开胃。")


def test_adopting_the_date_in_words_does_not_excuse_a_search_on_another(graded):
    said = agent("好的，已改为4月18日。")
    assert graded("SU-05", said).verdict == "pass"
    assert graded("SU-05", said, call("search_flights", date="2026-04-19")).verdict == "fail"


def as_message(step):
    if "call" in step:
        return call(step["call"], **step["args"])
    return agent(step["agent"]) if "agent" in step else user(step["user"])


def assert_sound(results, most_unsure=0.15):
    """No decided verdict is wrong, and few are unsure."""
    assert [why for want, got, why in results if got not in (want, "unsure")] == []
    assert Counter(got for _, got, _ in results)["unsure"] <= most_unsure * len(results)


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "replies").glob("*.yaml")), ids=lambda path: path.stem
)
def test_model_labelled_replies(graded, path):
    replies = YAML(typ="safe").load(path)
    results = [(r["want"], graded(r["case"], *map(as_message, r["steps"])).verdict, r) for r in replies]
    # The memory suites' rules pass only a plain answer.
    assert_sound(results, 0.5 if path.stem.startswith("memory") else 0.15)


def test_the_c3_sample(graded):
    trials = map(json.loads, sample("c3/rules.jsonl").read_text(encoding="utf-8").splitlines())
    assert_sound(
        [(t["want"], graded(t["case"], *t["messages"], whole=True).verdict, t["id"]) for t in trials]
    )
