"""The case editor, and a team's own files, in Chinese."""

import pytest
from playwright.sync_api import expect

from memjudge.workflows.cases.failure_kinds import kinds_of
from memjudge.workflows.cases.library import get_case
from tests.builders import exported, flight, load, statuses
from tests.ui.driver import button, go_to, on_screen, pick, upload


@pytest.mark.thorough
def test_a_case_is_edited_tried_regraded_compared_made_from_a_trial_and_retired(workspace, server, open_page):
    load(workspace, [flight("北京", id="a"), flight("上海", id="b")])
    page = open_page(server, "/cases?case=C3-MU-02", "zh-CN")
    page.get_by_role("link", name="编辑").click()
    page.get_by_label("标题", exact=True).fill("<b>改过</b> $1 到 $2")
    page.get_by_role("tab", name="规则检查").click()
    page.get_by_label("期望值").first.fill("上海")
    button(page, "用已有试次试跑").click()
    expect(page.locator("[data-tried]")).to_contain_text("已在 2 个试次上试跑，2 个的状态会改变")

    go_to(page, "用例")
    expect(page.locator(".mj-coverage")).to_be_visible()
    page.go_back()
    expect(page.locator(".mj-changes")).to_contain_text("<b>改过</b> $1 到 $2")
    button(page, "保存").click()
    expect(page.get_by_text("有 2 个试次仍按旧版本评分")).to_be_visible()
    assert statuses(workspace) == ["pass", "fail"]
    button(page, "重新检查").click()
    page.get_by_role("link", name="logs / a").click()
    on_screen(page, "a")
    assert statuses(workspace) == ["fail", "pass"]

    page.get_by_role("link", name="据此新建用例").click()
    expect(page.get_by_label("用例编号")).to_have_value("C3-MU-05")
    page.get_by_role("tab", name="规则检查").click()
    pick(page, "从智能体实际的一次调用改起", "search_flights(origin=北京")
    expect(page.get_by_text("3. 应当调用工具")).to_be_visible()
    button(page, "保存").click()
    expect(page.get_by_text("已保存，当前为第 1 版")).to_be_visible()
    assert get_case(workspace, "C3-MU-05").case.checks[2].args["destination"].place == ("CTU",)

    page.get_by_role("link", name="返回用例列表").click()
    button(page, "停用").click()
    expect(page.get_by_role("link", name="1 个已停用")).to_be_visible()
    page.get_by_role("link", name="C3-MU-02").click()
    page.get_by_role("link", name="对比版本").click()
    expect(page.locator(".mj-changes ins").last).to_have_text("上海")

    button(page, "导入").click()
    upload(page, "用例.csv", "用例ID,用户输入,通过标准\nFOOD-01,推荐凉菜,不放香菜\n".encode("gb18030"))
    page.get_by_test_id("stPopoverBody").get_by_role("button", name="导入").click()
    expect(page.get_by_role("link", name="FOOD-01")).to_be_visible()
    page.keyboard.press("Escape")

    go_to(page, "设置")
    page.get_by_label("每行一个，最多九个").fill("语气不对\n遗忘")
    button(page, "保存").click()
    expect(page.get_by_text("已有判定的失败类型不变")).to_be_visible()
    assert kinds_of(workspace, "c3") == ("语气不对", "forgot")


@pytest.mark.thorough
def test_a_table_is_mapped_scored_exported_renamed_archived_and_restored(workspace, server, open_page):
    table = "四月记录\n\n题号,甲,乙,得分\nQ1,去成都,从北京走,0.9\nQ2,订酒店,=1+1,0.2\n"
    page = open_page(server, "/data", "zh-CN")
    upload(page, "记录.csv", table.encode("gb18030"))
    for label, column, shown in (("输入", "甲", "订酒店"), ("输出", "乙", "=1+1")):
        pick(page, label, column)
        page.keyboard.press("Escape")
        expect(page.locator(".mj-preview")).to_contain_text(shown)
    pick(page, "怎样算通过", "不低于某个数")
    page.get_by_label("通过的最低分").fill("0.5")
    button(page, "导入").click()
    expect(page.get_by_text("导入 2 个试次")).to_be_visible()
    assert [(trial["messages"][-1]["content"], trial["status"]) for trial in exported(workspace)] == [
        ("从北京走", "pass"),
        ("=1+1", "fail"),
    ]

    page.goto("/review?status=fail")
    button(page, "导出").click()
    with page.expect_download() as download:
        button(page, "下载 CSV").click()
    text = download.value.path().read_text(encoding="utf-8-sig")
    assert ("订酒店" in text, "去成都" in text) == (True, False)
    page.keyboard.press("Escape")

    go_to(page, "运行")
    button(page, "改名或归档").click()
    page.get_by_label("运行名称").fill("四月")
    button(page, "保存").click()
    expect(page.get_by_role("link", name="四月").first).to_be_visible()
    button(page, "归档这次运行").click()
    expect(page.get_by_text("已归档运行“四月”")).to_be_visible()
    page.get_by_role("link", name="去导入").click()
    button(page, "恢复").click()
    expect(button(page, "下载 Excel")).to_be_visible()
    assert [trial["run"] for trial in exported(workspace)] == ["四月", "四月"]
