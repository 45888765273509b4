"""Small logs in each tool's shape."""

import io
import json
import warnings

from memjudge.formats.io.archives import zipfile
from memjudge.text import Language
from tests.builders import agent, user


def saved(log):
    return json.dumps(log, ensure_ascii=False, indent=1).encode()


def said(imported):
    return " ".join(notice.render(Language.EN) for notice in imported.notices)


def tau2_simulation(task_id="0", reward=1.0, **fields):
    call = {"id": "c1", "name": "get_user", "arguments": {"id": "mia"}, "requestor": "assistant"}
    return {
        "task_id": task_id,
        "trial": 0,
        "start_time": "2026-04-13T09:00:00.5",
        "termination_reason": "user_stop",
        "reward_info": {"reward": reward},
        "messages": [
            user("Cancel my flight", tool_calls=None, raw_data={"bulk": 1}),
            agent(None, tool_calls=[call]),
            {"role": "tool", "id": "c1", "content": "{}", "requestor": "assistant"},
            agent("Done"),
        ],
        **fields,
    }


def tau2_results(*simulations, domain="airline", timestamp="2026-04-13T09:00:00"):
    actions = [
        {"name": "get_user", "arguments": {"id": "mia", "note": "any"}, "compare_args": ["id"]},
        {"name": "reboot", "arguments": {}, "requestor": "user"},
    ]
    task = {
        "id": "0",
        "user_scenario": {"instructions": {"reason_for_call": "Cancel a flight", "unknown_info": None}},
        "evaluation_criteria": {"actions": actions, "communicate_info": None, "nl_assertions": ["No refund"]},
    }
    info = {
        "agent_info": {"implementation": "llm_agent", "llm": "m1", "llm_args": {"api_key": "hidden"}},
        "environment_info": {"domain_name": domain},
    }
    return {"timestamp": timestamp, "info": info, "tasks": [task], "simulations": list(simulations)}


def inspect_sample(sample_id=1, value="C", **fields):
    return {
        "id": sample_id,
        "epoch": 1,
        "input": f"Question {sample_id}",
        "target": "tea",
        "messages": [user(f"Question {sample_id}", source="input"), agent("tea", source="generate")],
        "scores": {"match": {"value": value}},
        **fields,
    }


def inspect_log(*samples, status="success", **spec):
    created = "2026-04-13T09:00:00+08:00"
    spec = {"task": "recall", "model": "lab/m1", "run_id": "r1", "task_id": "t1", "created": created, **spec}
    return {"version": 2, "status": status, "eval": spec, "samples": list(samples)}


def inspect_members(log, header="header.json"):
    samples = [(f"samples/{sample['id']}_epoch_{sample['epoch']}.json", sample) for sample in log["samples"]]
    return [*samples, (header, {key: value for key, value in log.items() if key != "samples"})]


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", compression) as archive, warnings.catch_warnings(action="ignore"):
        for name, value in members:
            content = value if isinstance(value, bytes) else saved(value)
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return out.getvalue()


def promptfoo_row(question="What do I drink?", success=True, provider="m1", label="plain", **fields):
    reason = "All assertions passed" if success else "Expected tea"
    return {
        "provider": {"id": provider, "label": ""},
        "prompt": {"raw": f"{label}: {question}", "label": label},
        "vars": {"q": question},
        "testCase": {"vars": {"q": question}, "assert": [{"type": "equals", "value": "tea"}]},
        "response": {"output": "tea"},
        "success": success,
        "error": None if success else reason,
        "failureReason": 0 if success else 1,
        "gradingResult": {"pass": success, "reason": reason},
        **fields,
    }


def promptfoo_output(*rows, eval_id="eval-1", **summary):
    summary = {
        "version": 3,
        "timestamp": "2026-04-13T01:00:00Z",
        "results": list(rows),
        "stats": {},
        **summary,
    }
    return {"evalId": eval_id, "results": summary, "config": {"description": "Memory"}}


def answer(question_id="q1", label=None, **fields):
    judged = {} if label is None else {"autoeval_label": {"model": "judge-1", "label": label}}
    return {"question_id": question_id, "hypothesis": "tea", **judged, **fields}
