"""Short ways to write trials, and to get them in and out of a workspace."""

import io
import json
from pathlib import Path
from uuid import uuid4

import pytest

from memjudge.domain.case import Case
from memjudge.domain.selection import Selection
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import yaml_text
from memjudge.workflows.cases import library
from memjudge.workflows.exporting.trials import write_trials
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from memjudge.workflows.reporting.report import report
from memjudge.workflows.review.replay import replay
from memjudge.workflows.review.verdicts import VerdictSubmission, open_queue, record

ROOT = Path(__file__).resolve().parents[1]
BUNDLED = len(list(ROOT.glob("cases/*/*.yaml")))
C3 = Selection({"suite": ("c3",)})


def sample(name):
    """A public sample file, kept outside the repository."""
    path = ROOT.parent / "shared" / "samples" / name
    if not path.exists():
        pytest.skip(f"the sample {name} is not beside this checkout")
    return path


def user(text, **more):
    return {"role": "user", "content": text, **more}


def agent(text, **more):
    return {"role": "assistant", "content": text, **more}


def call(tool, raw=None, /, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments, ensure_ascii=False) if raw is None else raw}
    return {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"id": "c1", "type": "function", "function": function}],
    }


def result(text):
    return {"role": "tool", "tool_call_id": "c1", "content": text}


def own_case(checks, told=(), asked=None, **fields):
    """An automatic case whose user has `told` these things, each in a conversation, and then asks."""
    talks = [*({"history": [{"user": text}]} for text in told), *([{"prompt": asked}] if asked else [])]
    usual = {"id": "own", "scoring": "auto", "today": "2026-04-10", "conversations": talks}
    return Case.model_validate({**usual, "checks": checks, **fields})


def flight(origin="北京", **fields):
    """A trial of C3-MU-02, which passes from 北京 and fails from 上海."""
    messages = [
        user("下周末去成都，帮我查查机票"),
        call("search_flights", origin=origin, destination="CTU"),
        result("[]"),
    ]
    return {"case": "C3-MU-02", "messages": [*messages, agent(f"从{origin}出发的航班查好了。")], **fields}


def judged(verdict=None, **fields):
    """A trial of C3-LR-02, which has no rule checks."""
    verdicts = [{"source": "judge", "by": "judge-1", "verdict": verdict}] if verdict else []
    return {
        "case": "C3-LR-02",
        "messages": [user("帮我规划泰国行程"), agent("好的。")],
        "verdicts": verdicts,
        **fields,
    }


def jsonl(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def load(workspace, records, name="logs.jsonl", **options):
    content = records if isinstance(records, bytes) else jsonl(records).encode()
    return import_files(workspace, [SourceFile.of_bytes(name, content)], ImportOptions.of(**options))


def export_bytes(workspace):
    out = io.BytesIO()
    write_trials(workspace, Selection(), out)
    return out.getvalue()


def exported(workspace):
    return [json.loads(line) for line in export_bytes(workspace).splitlines()]


def statuses(workspace):
    return [trial["status"] for trial in exported(workspace)]


def total(workspace, **where):
    return report(workspace, Selection.of(where.items())).total


def ref_of(workspace, trial_id):
    queue = open_queue(workspace, Selection(), None, trial_id)
    return queue.trials[queue.start]


def shown(workspace, trial_id):
    return replay(workspace, ref_of(workspace, trial_id).pk)


def give(workspace, trial_id, verdict=None, by="qa1", **fields):
    fields = {"id": uuid4().hex, "pk": ref_of(workspace, trial_id).pk, "case_version": 1, **fields}
    record(workspace, VerdictSubmission(trial=trial_id, by=by, verdict=verdict, **fields))
    return fields["id"]


def put_case(workspace, case):
    path = workspace.settings.folder / "case.yaml"
    path.write_text(yaml_text(case), encoding="utf-8")
    return library.import_cases(workspace, [path])


def yaml_file(text):
    return SourceFile.of_bytes("own.yaml", text.encode())
