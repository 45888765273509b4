"""A sign-off's sections as JSON, and back. A week keeps what was signed, under whichever test."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from memjudge.stats.paired import LEVEL
from memjudge.workflows.compare.difference import DifferenceReading
from memjudge.workflows.reporting.weekly.sections import Section

_FEWEST_CASES = 6


def body_of(sections: list[Section]) -> str:
    return _adapter().dump_json(sections).decode()


def sections_in(body: str) -> list[Section]:
    sections = from_json(body)
    for section in sections:
        if "reading" not in section["difference"]:
            section["difference"]["reading"] = _sign_flip_reading(section["difference"])
            section["is_sign_flip"] = True
    return _adapter().validate_json(to_json(sections))


@cache
def _adapter() -> TypeAdapter[list[Section]]:
    return TypeAdapter(list[Section])


def _sign_flip_reading(difference: dict[str, Any]) -> DifferenceReading:
    """The first sign-offs hold a sign-flip test's figures, without the word that their signer read."""
    if difference["p"] is None:
        return DifferenceReading.NOTHING
    if difference["p"] < LEVEL:
        return DifferenceReading.WORSE if difference["delta"] < 0 else DifferenceReading.BETTER
    if difference["paired"] < _FEWEST_CASES:
        return DifferenceReading.FEW_CASES
    changed = difference["improved"] + difference["regressed"]
    return (
        DifferenceReading.SAME
        if not changed
        else DifferenceReading.FEW_CHANGED
        if changed < _FEWEST_CASES
        else DifferenceReading.NOISE
    )
