"""What narrows Review beyond its filters: a table's cell, one's own work, a wrong argument or a search."""

from dataclasses import dataclass, field

import streamlit as st

from memjudge.domain.selection import Selection
from memjudge.text import Text, grader_name
from memjudge.ui.app.links import link
from memjudge.ui.app.render import show
from memjudge.ui.app.session import reviewer, translator, workspace
from memjudge.workflows.calibration.agreement import calibrate, trials_in
from memjudge.workflows.reporting.failure_stages import failures_at
from memjudge.workflows.reporting.wrong_arguments import wrong_arguments_in
from memjudge.workflows.review.search import Excerpt, search
from memjudge.workflows.review.verdicts import own_work

_PARAMETERS = ("mine", "cell", "grader", "labels", "criterion", "stage", "wrong", "source", "q", "sort")


@dataclass
class Narrowing:
    """The trials that the address asks for among the selected ones."""

    parameters: dict[str, list[str]]
    among: list[int] | None = None
    """None where it asks for them all."""
    chips: list[tuple[str, tuple[str, ...]]] = field(default_factory=list)
    """Each condition in words, with its parameters."""
    excerpts: dict[int, Excerpt] = field(default_factory=dict)
    limits: list[Text] = field(default_factory=list)
    """What was not looked through."""

    def keep(self, pks: list[int], label: str, *parameters: str) -> None:
        kept = set(pks)
        self.among = pks if self.among is None else [pk for pk in self.among if pk in kept]
        self.chips.append((label, parameters))


def narrowing_in_url(selection: Selection) -> Narrowing:
    t, url = translator(), st.query_params
    found = Narrowing({name: own for name in _PARAMETERS if (own := [*filter(str.strip, url.get_all(name))])})
    if "wrong" not in found.parameters:  # Left over from an argument that was taken out of its box.
        found.parameters.pop("source", None)
    given = {name: values[-1] for name, values in found.parameters.items()}
    if "mine" in given:
        found.keep(own_work(workspace(), reviewer(), selection), t("queues.mine"), "mine")
    if "cell" in given:
        calibration = calibrate(workspace(), selection, given.get("grader"))
        sample = calibration.sample_named(given.get("labels"))
        among = trials_in(workspace(), calibration, given["cell"], sample, given.get("criterion"))
        label = " · ".join([t.label("cell", given["cell"]), grader_name(t, calibration.grader)])
        found.keep(among, label, "cell", "grader", "labels", "criterion")
    if stage := given.get("stage"):
        found.keep(failures_at(workspace(), selection, stage), t.label("stage", stage), "stage")
    if arguments := found.parameters.get("wrong"):
        wrong, source = wrong_arguments_in(workspace(), selection), given.get("source")
        label = " · ".join([*arguments, *([t.label("value_source", source)] if source else [])])
        found.keep(wrong.trials_with(arguments, source), f"✗ {label}", "wrong", "source")
        if wrong.read < wrong.failures:
            found.limits.append(Text("arguments.newest", n=wrong.read, total=wrong.failures))
    if text := given.get("q"):
        found.excerpts, is_whole = search(workspace(), selection, text)
        found.keep([*found.excerpts], f"“{text}”", "q")
        if not is_whole:
            found.limits.append(Text("review.newest_searched"))
    return found


def narrowing_chips(found: Narrowing, selection: Selection, *, is_list: bool) -> None:
    """The list has boxes for a search and for a wrong argument, and needs no chip for those."""
    boxed = ("q", *([] if "source" in found.parameters else ["wrong"])) if is_list else ()
    chips = [
        (
            label,
            link("review", selection, **found.parameters | dict.fromkeys(names), list=1 if is_list else None),
        )
        for label, names in found.chips
        if names[0] not in boxed
    ]
    if chips:
        with st.container(width="content"):
            show("review/narrowing", chips=chips)
