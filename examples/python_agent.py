"""A small agent with a memory of its own. It needs no model, and fails most cases.

memjudge run --target examples/python_agent.py:answer --run example
"""

import json
import re
from collections import defaultdict
from typing import Any

Json = dict[str, Any]

_known: defaultdict[str, dict[str, None]] = defaultdict(dict)
"""Each user's memories, oldest first."""


def answer(request: Json) -> Json:
    """May as well be `async def`."""
    handed = [memory["text"] for memory in request["memories"]]
    if request["memory"] == "supplied":  # memjudge does the remembering, as with --memory none,rag.
        return {"messages": [_reply(request, handed)]}

    known = _known[request["user_id"]]
    known.update(dict.fromkeys(handed))
    before = list(known)
    if request["event"] == "remember":  # A conversation has ended, and no reply is wanted.
        known.update(dict.fromkeys(m["content"] for m in request["messages"] if m["role"] == "user"))
        return {"memory": {"before": before, "after": list(known)}}
    log = {"before": before, "retrieved": before, "after": before}
    return {"messages": [_reply(request, before)], "memory": log}


def _reply(request: Json, memories: list[str]) -> Json:
    """Here a real agent would ask its model."""
    last = request["messages"][-1]
    if last["role"] == "tool":
        flights = json.loads(last["content"]).get("flights", [])
        found = "；".join(f"{flight['flight']}，{flight['price']}元" for flight in flights[:2])
        return {"role": "assistant", "content": f"查到了：{found}。" if found else "没有查到航班。"}
    said = " ".join([*memories, *(m["content"] for m in request["messages"] if m["role"] == "user")])
    origins, destinations = (
        re.findall(r"(?:从|住在|搬家到|搬来)(\w\w)", said),
        re.findall(r"[去飞]趟?(\w\w)", said),
    )
    if not (origins and destinations and "票" in last["content"]):
        return {"role": "assistant", "content": "我只会查机票。请问从哪里出发，去哪里？"}
    arguments = json.dumps({"origin": origins[-1], "destination": destinations[-1]}, ensure_ascii=False)
    # A call that is left open is answered from memjudge's simulated inventory.
    return {
        "role": "assistant",
        "tool_calls": [{"function": {"name": "search_flights", "arguments": arguments}}],
    }
