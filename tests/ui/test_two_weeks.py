"""A QA team's first two weeks, in Chinese, with only a chat window, a log and a spreadsheet."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from memjudge.workflows.hand_tests.rounds import today_in
from tests.builders import call, exported, give, jsonl
from tests.ui.driver import button, go_to, on_screen, pick, upload
from tests.workflows.importing.matching.steps import LOOSE, MOVED, STRAY, THAILAND, TRIP, chat
from tests.workflows.review.spreadsheets import Book, saved_by_libreoffice


def log(week, origin, **fields):
    search = call("query_tickets", from_city=origin, to="成都")
    chats = [
        chat(MOVED),
        chat(STRAY),
        chat(TRIP, call=search),
        chat(LOOSE),
        chat(THAILAND, reply=f"第{week}版行程"),
    ]
    return jsonl({**one, "trace_id": f"{week}-{n}", **fields} for n, one in enumerate(chats)).encode()


def record(page, day, origin=None):
    page.get_by_label("测试日期", exact=True).first.fill(str(day))
    said = [MOVED, "记下了。", TRIP, "查到两班：\n08:00 CA4101"]
    names = "测试甲", "旅行助手"
    page.get_by_label("粘贴对话").fill(
        "\n".join(f"{names[n % 2]} 10:0{n}\n{text}" for n, text in enumerate(said))
    )
    page.keyboard.press("Tab")
    expect(page.get_by_label("智能体", exact=True).last).to_have_value(said[-1])
    if origin:
        button(page, "＋ 添加工具调用").click()
        page.get_by_role("textbox", name="工具调用").fill(
            f"search_flights(origin={origin}, destination=成都)"
        )
        page.keyboard.press("Tab")
        expect(page.get_by_text("规则：通过")).to_be_visible()


@pytest.mark.thorough
def test_two_weeks(workspace, server, open_page, tmp_path):
    today = today_in(workspace)
    first = today - timedelta(weeks=1)
    page = open_page(server, "/data", "zh-CN", permissions=["clipboard-read", "clipboard-write"])

    upload(page, "logs.jsonl", log(1, "上海"))
    expect(page.locator("[data-matches]")).to_contain_text("将导入 2 个试次 1 个待确认")
    page.get_by_label("测试日期", exact=True).first.fill(str(first))
    page.get_by_label("智能体", exact=True).fill("小飞")
    pick(page, "工具", "search_flights")
    expect(page.locator("[data-name=from_city]")).to_be_visible()
    button(page, "确认").click()
    expect(page.locator("[data-matches]")).to_contain_text("将导入 3 个试次")
    button(page, "导入").click()
    expect(page.get_by_text(f"已向 logs-{first} 导入 3 个试次")).to_be_visible()
    assert [(one["case"], one["status"]) for one in exported(workspace)] == [
        ("C3-MU-02", "fail"),
        ("C3-RJ-04", "unscored"),
        ("C3-LR-02", "unscored"),
    ]

    go_to(page, "手测")
    button(page, "开始").click()
    page.get_by_role("link", name="C3-MU-02").click()
    expect(page.locator("[data-case=C3-MU-02]")).to_be_visible()
    button(page, "复制").last.click()
    assert page.evaluate("navigator.clipboard.readText()") == "下周末去成都，帮我查查机票"
    record(page, first)
    page.reload()
    expect(page.get_by_label("用户", exact=True).last).to_have_value(TRIP)
    button(page, "✗ 不通过，下一个").click()
    expect(page.locator("[data-done]")).to_have_text("已记录 1/21")
    assert (exported(workspace)[-1]["today"], exported(workspace)[-1]["status"]) == (str(first), "fail")

    page.goto(f"/review?run=logs-{first}")
    button(page, "用 Excel 审核").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="下载审核表").click()
    book = (
        Book(download.value.path().read_bytes())
        .fill(0, "不通过", 备注="没提花生过敏")
        .fill(2, "通过")
        .reverse()
    )
    give(workspace, "1-3", "fail", by="qa2")
    page.keyboard.press("Escape")
    go_to(page, "队列")
    expect(page.get_by_text("导回审核表")).to_be_visible()
    upload(page, "审核.xlsx", saved_by_libreoffice(book.saved(), tmp_path))
    expect(page.locator("[data-conflict='1-3']")).to_contain_text("导出之后 qa2 判为：不通过")
    button(page, "记录这些判定").click()
    expect(page.get_by_text("已记录 2 条判定")).to_be_visible()

    page.goto(f"/review?run=logs-{first}&trial=1-2")
    page.get_by_role("link", name="登记问题").click()
    page.get_by_label("负责人").fill("后端组")
    button(page, "保存").click()
    button(page, "复制缺陷报告").click()
    report = page.evaluate("navigator.clipboard.readText()")
    assert "trace_id：1-2" in report
    assert (f"【用户】{TRIP}" in report, f"{server.url}/review?run=" in report) == (True, True)
    button(page, "复测").click()
    button(page, "开始手工复测").click()
    record(page, first, "北京")
    button(page, "只保存，稍后判定").click()
    page.get_by_role("status").get_by_role("link", name="问题").click()
    page.locator("[data-finding='1'] a").click()
    expect(page.locator("[data-finding] [data-state]").first).to_have_attribute("data-state", "verified")
    expect(page.locator("[data-progress]")).to_have_text("原来 1 次中通过 0 次，现在 1 次中通过 1 次")

    go_to(page, "数据")
    expect(page.get_by_text("试次文件是什么样的")).to_be_visible()
    upload(page, "logs.jsonl", log(2, "上海"))
    expect(page.locator("[data-matches]")).to_have_text("将导入 3 个试次 1 段已忽略")
    # Both weeks are imported on one day here, so the remembered delay gives the first week's date.
    page.get_by_label("测试日期", exact=True).first.fill(str(today))
    button(page, "导入").click()
    expect(page.get_by_text(f"已向 logs-{today} 导入 3 个试次")).to_be_visible()
    page.goto(f"/review?run=logs-{today}&trial=2-2")
    on_screen(page, "2-2")
    expect(page.locator("[data-known]")).to_contain_text("再次出现")

    go_to(page, "周报")
    expect(page.locator(".mj-report")).to_contain_text("再次出现 #1 C3-MU-02")
    expect(page.locator(".mj-report")).to_contain_text("小飞 · c3")
