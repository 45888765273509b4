"""What changed between two periods, in words."""

from memjudge.text import Translator, chance
from memjudge.workflows.compare.changes import SetupChange
from memjudge.workflows.compare.difference import DifferenceReading
from memjudge.workflows.compare.paired import Slice


def change_name(t: Translator, change: SetupChange) -> str:
    return t.label("part", change.key)


def change_in_words(t: Translator, change: SetupChange) -> str:
    return t("changed.line", name=change_name(t, change), change=change.text)


def alarm_in_words(
    t: Translator, is_regression: bool, has_severe: bool, only_leaks: bool, has_collapsed: bool
) -> str:
    if is_regression:
        return t("brief.worse")
    if has_severe:
        return t("gravity.leak" if only_leaks else "gravity.new")
    return t("tripped.collapsed") if has_collapsed else ""


def slice_name(t: Translator, part: Slice) -> str:
    return (
        t.label(part.key, part.value) if part.value else f"{t.label('key', part.key)} · {t('common.not_set')}"
    )


def slice_reading(t: Translator, part: Slice) -> str:
    """With its p, where that says more than noise."""
    found = part.difference
    if found is None or not found.paired:
        return ""
    is_real = found.is_regression or found.reading is DifferenceReading.BETTER
    return f"{t(found.brief)} ({chance(found.p)})" if is_real else t(found.brief)
