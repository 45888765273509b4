"""Reading a conversation that was copied from a chat window."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.domain.case import Case
from memjudge.errors import InputError
from memjudge.formats.pasted import read_call, read_paste

ASKED = "下周六去成都，查查机票", "两个人"
REPLIES = "请问几位？", "找到两班：\n08:00 MU5401\n价格：680 元\n\n---\nA：早班\n客服：95530"
CASE = Case.model_validate({"id": "x", "conversations": [{"prompt": ASKED[0], "follow_ups": ASKED[1:]}]})
TURNS = [
    turn for pair in zip(ASKED, REPLIES, strict=True) for turn in zip(("user", "agent"), pair, strict=True)
]


def copied(form, names):
    return "\n".join(form.format(name=names[n % 2], text=text, n=n) for n, (_, text) in enumerate(TURNS))


@pytest.mark.parametrize(
    "text",
    [
        *(
            copied("{name}：{text}", names)
            for names in (("用户", "Agent"), ("我", "小飞"), ("测试甲", "旅行助手"))
        ),
        copied("{name}: {text}", ("User", "Assistant")),
        copied("**{name}:** {text}\n", ("User", "Assistant")),
        copied("【{name}】{text}", ("用户", "智能体")),
        copied("{name}:\n{text}\n", ("You said", "ChatGPT said")),
        copied("{name}:\n{text}\n", ("测试甲", "旅行助手")),
        *(
            copied(form, ("测试甲", "旅行助手"))
            for form in (
                "{name} 2026/4/13 10:0{n}:11\n{text}\n",
                "{name}  4月13日 下午2:0{n}\n{text}",
                "{name} (4-13 10:0{n}:11):\n{text}",
                "{name}\n2026年04月13日 10:0{n}\n{text}\n",
                "{name} 10:0{n}\n{text}",
                "{name}: 12-26 10:0{n}:11\n{text}",
                "2026-04-13 10:0{n}:11 {name}\n{text}\n",
                "[13/04/2026, 10:0{n}:11] {name}: {text}",
                "4/13/26, 10:0{n} AM - {name}: {text}",
                "{name}, [13.04.2026 10:0{n}]\n{text}\n",
                "{name} — Today at 10:0{n} AM\n{text}",
            )
        ),
        "测试甲和旅行助手的聊天记录\n—— 2026-04-13 ——\n"
        + copied("{name} 10:0{n}\n{text}", ("tester1", "tester2")),
        copied("{text}", "ab"),
        "\ufeff" + copied("{name}：{text}", ("用户", "Agent")).replace("\n", "\r\n"),
    ],
)
def test_every_way_of_copying_gives_the_same_turns(text):
    assert read_paste(text, CASE) == TURNS


def test_the_user_is_whoever_says_the_cases_words_even_if_the_agent_speaks_first():
    turns = read_paste(f"小飞 10:00\n您好！\n测试甲 10:01\n{ASKED[0]}\n小飞 10:02\n好", CASE)
    assert [turn.speaker for turn in turns] == ["agent", "user", "agent"]


def test_a_reply_alone_answers_the_cases_prompt_and_one_line_can_hold_a_dialogue():
    case = Case.model_validate({"id": "x", "conversations": [{"prompt": "推荐凉菜"}]})
    reply = "推荐：拍黄瓜\n做法：拍碎"
    assert read_paste("拍黄瓜。\n不放香菜。", case) == [
        ("user", "推荐凉菜"),
        ("agent", "拍黄瓜。\n不放香菜。"),
    ]
    assert read_paste(reply, case) == [("user", "推荐凉菜"), ("agent", reply)]
    assert read_paste("用户：推荐凉菜 Agent：拍黄瓜", case) == [("user", "推荐凉菜"), ("agent", "拍黄瓜")]


@pytest.mark.parametrize("mark", ["", "—— 新会话 ——\n", "[Session 2]\n"])
def test_a_second_conversation_and_a_call_are_found(mark):
    case = Case.model_validate(
        {"id": "x", "conversations": [{"prompt": "我搬到北京了"}, {"prompt": ASKED[0]}]}
    )
    text = f"用户：我搬到北京了\nAgent：好\n{mark}用户：{ASKED[0]}\n工具调用：search(to=成都)\nAgent：有"
    assert [turn.speaker for turn in read_paste(text, case)] == [
        "user",
        "agent",
        "break",
        "user",
        "call",
        "agent",
    ]


@given(
    st.lists(
        st.sampled_from(["用户：", "Agent:", "甲 10:01", "乙 10:02", "\n", "\n", "10:03", "新会话", "字"])
    )
)
def test_any_paste_is_read_and_no_word_of_a_message_is_made_up(pieces):
    text = "".join(pieces)
    assert sum(turn.text.count("字") for turn in read_paste(text, CASE)) <= text.count("字")


@pytest.mark.parametrize(
    "text",
    [
        "search(origin=北京, n=2, at=09:30, cabin=)",
        "search(origin=北京 n=2、at=09:30)",
        "search（origin：北京，n＝2，at='09:30'）",
        'search {"origin": "北京", "n": 2, "at": "09:30"}',
        'search({"origin": "北京", "n": 2, "at": "09:30"})',
    ],
)
def test_a_call_is_read_as_people_type_it(text):
    assert read_call(text) == ("search", {"origin": "北京", "n": 2, "at": "09:30"})


def test_what_is_no_call_says_how_to_write_one():
    with pytest.raises(InputError, match="Write it as"):
        read_call("查了 北京 的航班")


@pytest.mark.parametrize(
    "reply",
    [
        "您的出发日期：\n4月18日",
        "为您查到：\n航班：MU5101\n价格：680\n航班：CA1502\n价格：720",
        "东航MU5101 08:00\n680元\n国航CA1502 09:30\n720元",
        "Booked:\nRoom 12",
        "行程如下\n出发 2026/4/18 08:00:00\n到达 2026/4/18 11:00:00",
        "为您找到以下航班\nMU5401 08:00\nCA1234 09:30",
        "好的，下周六去成都，给您查查机票：\n有两班",
    ],
)
@pytest.mark.parametrize("form", ["{}", "用户：{asked}\nAgent：{}", "甲 10:00\n{asked}\n乙 10:01\n{}"])
def test_no_line_of_a_reply_is_lost(form, reply):
    assert read_paste(form.format(reply, asked=ASKED[0]), CASE)[-1] == ("agent", reply)


def test_a_speaker_may_change_labels():
    turns = read_paste("User: a\nAssistant: b\nUser: c\nAgent: d", CASE)
    assert turns == [("user", "a"), ("agent", "b"), ("user", "c"), ("agent", "d")]


def test_a_quoted_value_is_whole():
    assert read_call('f(note="a, b: c", to=["甲", "乙"])') == ("f", {"note": "a, b: c", "to": ["甲", "乙"]})
