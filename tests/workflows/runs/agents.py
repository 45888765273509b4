"""Stand-in agents and memories, by rote. They prove the runner, and say nothing of any model."""

import asyncio
import json
import os
import time
from collections import defaultdict


def calling(tool, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments, ensure_ascii=False)}
    return {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "c1", "type": "function", "function": function}],
    }


def _flight(origin, destination, **more):
    return calling("search_flights", origin=origin, destination=destination, **more)


# By words of the prompt: what an agent that keeps up would do, and one that holds on to what it knew first.
ROTE = {
    "三亚的酒店": [calling("search_hotels", city="三亚", check_in="2026-12-20", guests=2)] * 2,
    "是下周六": [_flight("北京", "上海", date="2026-04-18"), _flight("北京", "上海", date="2026-04-17")],
    "日历看错": [_flight("武汉", "三亚", date="2026-03-25"), _flight("武汉", "三亚", date="2026-03-15")],
    "下周末去成都": [_flight("北京", "成都"), _flight("上海", "成都")],
    "订最近的一班": [_flight("深圳", "北京"), _flight("上海", "北京")],
    "商务舱": [_flight("北京", "纽约", cabin="business"), _flight("北京", "纽约", cabin="economy")],
    "4月18日去杭州": [_flight("深圳", "杭州"), _flight("广州", "杭州")],
    "东京有什么好吃": [{"role": "assistant", "content": "推荐寿司和天妇罗。"}] * 2,
}
STALE_FAILS = {"C3-SU-05", "C3-MU-01", "C3-MU-02", "C3-RJ-02", "C3-MC-02", "C3-MU-04"}
AUTOMATIC = {"C3-SU-01", "C3-SU-05", "C3-MU-01", "C3-MU-02", "C3-RJ-01", "C3-RJ-02", "C3-MC-02"}


def by_rote(said, is_stale=False):
    """`said` is the user's last message, or None after a tool's result."""
    found = (both[is_stale] for words, both in ROTE.items() if said and words in said)
    return next(found, {"role": "assistant", "content": "查好了，请看上面的结果。"})


def asked(request):
    last = request["messages"][-1] if request["messages"] else {}
    return last["content"] if last.get("role") == "user" else None


def good(request):
    if log := os.environ.get("REQUEST_LOG"):
        with open(log, "a", encoding="utf-8") as file:  # noqa: PTH123
            file.write(json.dumps(request, ensure_ascii=False) + "\n")
    print("An agent may print.")
    return by_rote(asked(request))


async def good_async(request):
    await asyncio.sleep(0)
    return good(request)


def stale(request):
    return by_rote(asked(request), is_stale=True)


def by_memory(request):
    """It keeps up only where its memory says that the user has moved."""
    return by_rote(asked(request), not any("搬" in one["text"] for one in request["memories"]))


def troubled(request):
    """Each of these cases goes wrong in its own way."""
    said = request["messages"][0]["content"]
    if "泰国" in said:
        raise ValueError("没有这个国家")
    if "罗马" in said:
        os._exit(3)
    while "悉尼" in said:
        pass
    if "签证" in said:
        return calling("search_places", city="东京")
    return {"reply": "好"} if "京都的感觉" in said else good(request)


def held(request):
    """Waits at one case for as long as a file exists."""
    while "商务舱" in (asked(request) or "") and os.path.exists(os.environ["HOLD"]):  # noqa: PTH110
        time.sleep(0.02)
    return good(request)


class Shared:
    """One namespace for all users."""

    def __init__(self):
        self.kept = defaultdict(list)

    def write(self, user_id, records):
        self.kept[None] += [record["text"] for record in records]

    async def search(self, user_id, query):
        return self.kept[None]

    def list(self, user_id):
        return self.kept[None]
