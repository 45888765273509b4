"""Trials, with their transcripts and tags."""

from memjudge.store.trials.listing import newest_holding, ref, refs, refs_in, refs_of, refs_with_id, statuses
from memjudge.store.trials.reading import (
    case_versions,
    first_pks,
    ids_in,
    last_pk,
    last_repeat,
    last_repeat_in,
    last_shown_pk,
    load,
    pks,
    pks_by_id,
    pks_with_id,
    selected_among,
    usages,
)
from memjudge.store.trials.writing import NewTrial, PackedTrial, add, follow_dispute, pack, save_decisions

__all__ = [
    "BATCH",
    "NewTrial",
    "PackedTrial",
    "add",
    "case_versions",
    "first_pks",
    "follow_dispute",
    "ids_in",
    "last_pk",
    "last_repeat",
    "last_repeat_in",
    "last_shown_pk",
    "load",
    "newest_holding",
    "pack",
    "pks",
    "pks_by_id",
    "pks_with_id",
    "ref",
    "refs",
    "refs_in",
    "refs_of",
    "refs_with_id",
    "save_decisions",
    "selected_among",
    "statuses",
    "usages",
]

BATCH = 500
"""Trials imported or graded at a time: few enough for SQLite's limit on parameters."""
