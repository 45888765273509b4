"""The pass rate that a team aims for on each suite."""

import re

from memjudge.domain.versions import check_unchanged
from memjudge.store import preferences
from memjudge.store.engine.database import Transaction
from memjudge.workflows.compare.ci_gate import rate_of
from memjudge.workflows.workspace import Workspace


def target_of(db: Transaction, suite: str) -> float | None:
    stored = preferences.get(db, f"target:{suite}")
    return float(stored) if stored else None


def target_text(target: float | None) -> str:
    return "" if target is None else f"{target * 100:g}%"


def set_target(workspace: Workspace, suite: str, text: str, began: str | None = None) -> None:
    """A fraction, or a percentage with or without its sign. A blank removes it."""
    if re.fullmatch(r"\d{2,3}(\.\d*)?", text.strip()):
        text += "%"
    stored = str(rate_of(text)) if text.strip() else ""
    with workspace.database.writing() as db:
        check_unchanged(began, target_text(target_of(db, suite)), text)
        preferences.put(db, f"target:{suite}", stored)
