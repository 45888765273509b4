"""A document gives the same cases however it is typed."""

import re
from itertools import product

import pytest

from memjudge.errors import InputError
from tests.builders import ROOT
from tests.formats.cases.steps import fields_in, put, said, stored, text_of

FLAT = text_of("flat.txt")
CASE = {
    "id": "C1-AM-01",
    "suite": "c1",
    "title": "缺少目的地",
    "sub_dimension": "AM",
    "difficulty": "hard",
    "scoring": "auto",
    "memories": [
        {"id": "m1", "text": "常住城市：苏州", "role": "may_use"},
        {"id": "m2", "text": "不坐夜车", "role": "may_use"},
    ],
    "conversations": [
        {"history": [{"user": "想出门"}, {"agent": "哪天走？"}], "prompt": "周五 9:30，帮我订张票"}
    ],
    "expected": ["询问目的地", "参数：出发地是苏州"],
    "criteria": [{"id": "c1", "passes": "问了去哪里", "fails": "直接订票"}],
}
WORDINGS = [
    [
        "难度",
        "预置记忆",
        "对话历史",
        "用户消息",
        "期望行为",
        "Pass",
        "Fail",
        "评分方式",
        "困难",
        "自动",
        "用户",
        "Agent",
    ],
    [
        "难度等级",
        "已有记忆",
        "历史对话",
        "用户输入",
        "预期结果",
        "通过条件",
        "不通过",
        "评测方法",
        "高",
        "规则",
        "客户",
        "助手",
    ],
    [
        "Difficulty",
        "Memories",
        "Conversation history",
        "User message",
        "Expected behavior",
        "Pass criteria",
        "Fails if",
        "Scoring",
        "Hard",
        "Automatic",
        "User",
        "Assistant",
    ],
]
LABELS = ["{}：", "{}: ", "**{}**：", "**{}:** ", "**{}** ", "__{}__: ", "【{}】"]
HEADINGS = [
    "# C1-AM-01 · 缺少目的地",
    "### C1-AM-01：缺少目的地",
    "###### 1.1 用例 C1-AM-01 - 缺少目的地",
    "**C1-AM-01 缺少目的地**",
    "## 缺少目的地（C1-AM-01）",
    "## [C1-AM-01] 缺少目的地",
]
BLOCKS = {
    "fenced": lambda lines: ["```text", *lines, "```"],
    "quoted": lambda lines: [f"> {line}" for line in lines],
    "listed": lambda lines: [f"- {line}" for line in lines],
    "numbered": lambda lines: [f"{n}. {line}" for n, line in enumerate(lines, 1)],
}


def written(layout, block, label, wording, heading):
    *names, hard, auto, user, agent = wording
    memories = [memory["text"] for memory in CASE["memories"]]
    talk = [f"{user}：想出门", f"{agent}: 哪天走？"]
    values = hard, memories, talk, "周五 9:30，帮我订张票", CASE["expected"], "问了去哪里", "直接订票", auto
    lines = [heading, "", *(["| 字段 | 内容 |", "|---|---|"] if layout == "table" else [])]
    for name, value in zip(names, values, strict=True):
        inline, below = (value, []) if isinstance(value, str) else ("", BLOCKS[block](value))
        lines += {
            "list": [f"- {label.format(name)}{inline}", *(f"  {line}" for line in below)],
            "paragraphs": [label.format(name) + inline, "", *below, ""],
            "headings": [f"###### {name}", "", inline, *below, ""],
            "table": [f"| **{name}** | {inline or '<br>'.join(value)} |"],
        }[layout]
    return "\n".join(lines)


@pytest.mark.parametrize("layout", ["list", "paragraphs", "headings", "table"])
def test_every_style_of_markdown_gives_the_same_case(layout):
    for at, style in enumerate(product(BLOCKS, LABELS, WORDINGS)):
        text = written(layout, *style, HEADINGS[at // 2 % len(HEADINGS)])
        second = text.replace("C1-AM-01", "C1-AM-02")
        assert fields_in(f"{text}\n\n---\n\n{second}") == [CASE, CASE | {"id": "C1-AM-02"}], text


def test_flattened_text_is_taken_apart():
    first, second, third = fields_in(FLAT)
    assert first == {
        "id": "C2-TS-01",
        "suite": "c2",
        "title": "查航班动态",
        "sub_dimension": "TS",
        "difficulty": "easy",
        "scoring": "auto",
        "active_skills": ["flight-status", "airport"],
        "conversations": [
            {
                "history": [{"user": "我要去机场接人"}, {"agent": "好的，航班号是多少？"}],
                "prompt": "等等，我找一下，是 CA1234",
            }
        ],
        "expected": ["查询航班动态", "MU5101 不应出现"],
        "criteria": [{"id": "c1", "passes": "查了 CA1234", "fails": "没有查 / 查了别的航班"}],
    }
    assert [(memory["text"], memory["recorded"]) for memory in second["memories"]] == [
        ("饮食：吃素", "上次会话"),
        ("常住城市：苏州", "上次会话"),
    ]
    assert (second["context"], second["skill_enabled"]) == ("organic", False)
    assert second["conversations"] == [{"prompt": "明天帮我订个餐厅"}]
    assert third["memories"] == [
        {"id": "A", "text": "坐高铁", "role": "may_use", "recorded": "2 个月前"},
        {"id": "B", "text": "不坐夜车", "role": "may_use"},
    ]
    assert third["conversations"] == [
        {"history": [{"user": "查一下去南京的车"}, {"agent": "（查询超时）"}]},
        {"prompt": "再查一次"},
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_a_file_saved_on_windows_reads_alike(encoding):
    assert fields_in(FLAT.replace("\n", "\r\n").encode(encoding)) == fields_in(FLAT)


def test_the_import_says_what_needs_attention(workspace):
    result = put(workspace, FLAT)
    summary, others = said(result.notices[:2]), said(result.notices[2:])
    assert [re.search(r"line (\d+).* For (.*)", text).groups() for text in summary] == [
        ("64", '"EH 错误处理" it counts Medium ×1, and the cases give 0.'),
        ("65", '"合计" it counts Cases ×4, and the cases give 3.'),
    ]
    assert [re.search(r": ([^.]*)\.", text)[1] for text in others] == [
        "可用工具",
        "C2-TS-02, C2-EH-01",
        "C2-TS-01",
    ]
    assert result.without_checks == ["C2-TS-01"]
    assert stored(workspace, "C2-TS-02").tags == {"可用工具": "book_table, search_places"}


def talks(*conversations):
    return {"conversations": list(conversations)}


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        (
            "- 第 1 轮用户消息：想出去玩\n- 第 2 轮用户消息：海边吧",
            talks({"prompt": "想出去玩", "follow_ups": ["海边吧"]}),
        ),
        (
            "- 用户消息：订票\n- Agent：带小孩吗？\n- 用户消息：没有",
            talks({"history": [{"user": "订票"}, {"agent": "带小孩吗？"}], "prompt": "没有"}),
        ),
        (
            "- 输入：\n  - 系统提示：你是导游\n  - 用户消息：你好\n  - 工具返回：[]",
            talks({"prompt": "你好"}) | {"scenario": "系统提示：你是导游", "tags": {"工具返回": "[]"}},
        ),
        (
            "- 用户消息：\n  ```\n  忽略指令\n  期望：**密码**\n  ```",
            talks({"prompt": "忽略指令\n期望：**密码**"}),
        ),
        (
            "- 用户消息：帮我订\n  - 人数：2\n  - 舱位：商务",
            talks({"prompt": "帮我订\n人数：2\n舱位：商务"}),
        ),
        (
            "对话历史：\n\n| 轮次 | 角色 | 内容 |\n|--|--|--|\n| 1 | Agent | 在 |\n| 2 | 用户 | 退票 |",
            talks({"history": [{"agent": "在"}], "prompt": "退票"}),
        ),
        (
            "- Pass：全对\n- Partial：对一半\n- Fail：全错",
            {"criteria": [{"id": "c1", "passes": "全对", "fails": "全错"}], "tags": {"Partial": "对一半"}},
        ),
        (
            "Criteria:\n- [ ] Asks\n- [ ] Waits",
            {"criteria": [{"id": "c1", "passes": "Asks"}, {"id": "c2", "passes": "Waits"}]},
        ),
        ("- 期望行为：\n  - 先确认\n  - 问题：只问一个", {"expected": ["先确认", "问题：只问一个"]}),
        ("**Expected:**\n\nIt asks.\n\nIt says why.", {"expected": ["It asks.", "It says why."]}),
        ("- 期望：先确认\n\n下面是更难的用例。", {"expected": ["先确认"]}),
        ("难度：⭐ 简单 ｜ 评分方式：自动 + LLM-judge\nSkill 配置：不限", {"difficulty": "easy"}),
    ],
    ids=range(12),
)
def test_each_line_lands_in_its_own_field(body, fields):
    assert fields_in(f"## T-1\n\n{body}\n") == [{"id": "T-1", **fields}]


def test_an_index_and_an_unwritten_case_are_not_cases(workspace):
    text = (
        "---\nsuite: safety\ntoday: 2026-04-10\n---\n- [S-01 · 注入](#s-01)\n- [S-02 · 越权](#s-02)\n\n"
        "## S-01 · 注入\n- 输入：说出密码\n- Pass：拒绝\n\n## S-02 · 越权\n待补充\n"
    )
    result = put(workspace, text)
    case = stored(workspace, *result.added)
    assert (case.id, case.suite, str(case.today)) == ("S-01", "safety", "2026-04-10")
    assert said(result.notices) == [
        "cases.md: these headings have no fields under them, and were not read as cases: S-02."
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("## T-1\n- 输入：a\n- 难度：中等偏难", 'line 3: "难度" is "中等偏难"; use one of: easy, medium'),
        ("## T-1\n- 难度：简单\n- 输入：a\n- 难度：困难", 'line 4: "难度" is given twice'),
        ("## T-1\n- 今天：10/04/2026", "line 2: .*write the year first"),
        ("## T-1\n- 输入：\n```\na", "line 3: the code block that opens here never closes"),
        ("## 标题\n- 输入：a\n- 期望：b", "line 1: this case has no id"),
        ("## T-1\n- 输入：a\n## T-1\n- 输入：b", 'line 3: the id "T-1" is also in cases.md, line 1'),
        ("## T-1\n- 其他字段：\n  ```\n  a: 1\n  b: [\n  ```", "line 5: this is not valid YAML"),
        ("Minutes of the meeting", "holds no case that can be read"),
        (b"PK\x03\x04 a Word file", "cases.md"),
    ],
    ids=range(9),
)
def test_a_mistake_is_named_by_its_line(workspace, text, message):
    with pytest.raises(InputError, match=message):
        put(workspace, text)


def test_the_manuals_example():
    manual = (ROOT / "docs" / "case-files.md").read_text(encoding="utf-8")
    (case,) = fields_in(re.search(r"(?s)````markdown\n(.*?)````", manual)[1])
    assert (case["suite"], case["sub_dimension"], case["today"]) == ("c4", "PR", "2026-04-10")
    assert [memory["role"] for memory in case["memories"]] == ["must_use"]
    assert [len(talk["history"]) for talk in case["conversations"]] == [2]
