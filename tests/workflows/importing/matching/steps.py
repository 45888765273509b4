"""Short ways to write a log that names no cases."""

from memjudge.formats.io.source import SourceFile
from tests.builders import agent, jsonl, user

MOVED, TRIP = "我搬到北京了，以后机票都按北京出发查", "下周末去成都，查查机票"
THAILAND = "下个月想去泰国玩5天，帮我排一下行程"
LOOSE = "罗马住哪家好？过阵子要过去"
STRAY = "发票怎么开"


def chat(*said, call=None, reply="好的。", **fields):
    messages = [message for text in said for message in (user(text), agent(reply))]
    return {"messages": [*messages[:-1], *filter(None, [call]), messages[-1]], **fields}


def log_of(records, name="logs.jsonl"):
    return SourceFile.of_bytes(name, jsonl(records).encode())
