"""What changed between two periods, in words."""

from memjudge.text import Translator
from memjudge.workflows.changes import Change


def change_name(t: Translator, change: Change) -> str:
    return t.label("part", change.key)


def change_in_words(t: Translator, change: Change) -> str:
    return t("changed.line", name=change_name(t, change), change=change.text)


def alarm_in_words(t: Translator, is_regression: bool, has_severe: bool, only_leaks: bool) -> str:
    if is_regression:
        return t("brief.worse")
    return t("gravity.leak" if only_leaks else "gravity.new") if has_severe else ""
