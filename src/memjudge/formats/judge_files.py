"""A judge's requests and replies as files, in the batch formats of Anthropic and OpenAI."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from memjudge.domain.base import as_text
from memjudge.domain.judge import Judge
from memjudge.domain.replies import Reply
from memjudge.errors import InputError
from memjudge.formats.io.json_records import records
from memjudge.formats.io.source import SourceFile
from memjudge.llm import wire
from memjudge.llm.failures import reported
from memjudge.llm.prompt import Prompt
from memjudge.text import Text


class FiledReply(NamedTuple):
    line: int
    key: str
    reply: Reply


def request_line(judge: Judge, key: str, prompt: Prompt, max_tokens: int) -> bytes:
    request: dict[str, Any]
    if judge.is_claude:
        request = {"params": wire.claude_request(judge, prompt, max_tokens)}
    else:
        body = wire.chat_request(judge, prompt, max_tokens)
        request = {"method": "POST", "url": "/v1/chat/completions", "body": body}
    return json.dumps({"custom_id": key, **request}, ensure_ascii=False).encode() + b"\n"


def read_replies(file: SourceFile) -> Iterator[FiledReply]:
    for line, record, problem in records(file):
        if not problem and not isinstance(record, dict):
            problem = Text("invalid.not_a_record")
        elif not problem and not isinstance(record.get("custom_id"), str):
            problem = Text("invalid.missing", field="custom_id")
        elif not problem and not record.keys() & {"text", "result", "response", "error"}:
            problem = Text("invalid.a_request" if record.keys() & {"params", "body"} else "invalid.no_reply")
        if problem:
            raise InputError(Text("error.bad_reply", file=file.name, line=line, cause=problem))
        yield FiledReply(line, record["custom_id"].strip(), _reply(record))


def _reply(record: dict[str, Any]) -> Reply:
    if record.get("result") is not None:
        return wire.batch_reply(record["result"])
    response, error = record.get("response"), record.get("error")
    if isinstance(response, dict) and not error:
        body = response.get("body", response)
        if response.get("status_code", 200) == 200:
            return (
                wire.claude_reply(body)
                if isinstance(body, dict) and "content" in body
                else wire.chat_reply(body)
            )
        error = body or response
    if error:
        return reported(error)
    return Reply(text=wire.storable(as_text(record.get("text") or response or "")))
