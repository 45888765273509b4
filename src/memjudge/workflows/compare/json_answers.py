"""The JSON of a comparison and of a gate. Keys may be added, and never renamed."""

from collections.abc import Sequence

from memjudge.text import Translator
from memjudge.workflows.compare.baseline import BaselineComparison
from memjudge.workflows.compare.ci_gate import GateCheck
from memjudge.workflows.compare.paired import Comparison
from memjudge.workflows.exporting.json_answers import comparison_json, row_json, slice_json


def compared_json(
    compared: BaselineComparison, checks: Sequence[GateCheck], t: Translator
) -> dict[str, object]:
    first, *others = (_one_json(compared, one, t) for one in compared.comparisons)
    return {**first, "others": others, "gate": gate_json(checks, t)}


def gate_json(checks: Sequence[GateCheck], t: Translator) -> dict[str, object]:
    tripped = [check for check in checks if check.passed is False]
    return {
        "passed": not tripped,
        "reasons": list(dict.fromkeys(check.reason for check in tripped)),
        "failures": [
            {"reason": c.reason, "of": c.subject or None, "case": c.case and c.case.id, "message": t(c.text)}
            for c in tripped
        ],
    }


def _one_json(compared: BaselineComparison, comparison: Comparison, t: Translator) -> dict[str, object]:
    difference = comparison.difference
    kinds = [change.what for change in comparison.changes]
    sides = {"before": comparison.before, "after": comparison.after}
    return {
        "improved": [change.case.id for change in comparison.improved],
        "regressed": [change.case.id for change in comparison.regressed],
        **comparison_json(comparison),
        "changed": [change.key for change in comparison.changes if change.what == "config"],
        "judge_changed": "judge" in kinds,
        "cases_changed": "cases" in kinds,
        "unpaired": [change.case.id for change in comparison.unpaired],
        "severe": list(dict.fromkeys(one.case.id for one in comparison.severe)),
        "slices": [slice_json(part) for part in comparison.slices],
        "sentence": t(difference.sentence),
        "warnings": [{"code": one.code, "message": t(one.text)} for one in compared.cautions(comparison)],
        **{key: {"name": side.name, **row_json(side.total)} for key, side in sides.items()},
    }
