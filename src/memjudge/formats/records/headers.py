"""What teams call their columns."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from memjudge.formats.records.words import word_in

_NAMES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_FIELDS = {name: (field, rank) for field, names in _NAMES.items() for rank, name in enumerate(names.split())}
_NAMED = re.compile(r"(human|tags?|config|scores?|metrics?)[.:：](.+)", re.IGNORECASE)
_WITH_NAME = re.compile(r"(.+?)\s*(?:\((.+)\)|[-_:·]\s*([^-_:·]+))")
_ONE_OF_THE_JUDGES = re.compile(r"(?i)(llm[ _])?(judge|judge?ment|grader|评审|裁判)[ _-]?\d{1,2}")
_ONE_OF_THE_REVIEWERS = re.compile(r"(?i)(reviewer|rater|annotator|审核[员人]|标注[员人])[ _-]?\d{1,2}")
_A_SYSTEMS_ANSWER = re.compile(
    r"(?i)(?!.*(expect|gold|ref|tru[et]|correct|ideal|right|target|advers|has_|is_|user|customer))"
    r"[\w .-]+[ _](prediction|response|reply|answer)"
)
_WRAPPERS = ("metadata", "meta", "inputs", "outputs", "vars", "data", "input_metadata")
_PREFIXES = {"tag": "tags", "scores": "score", "metric": "score", "metrics": "score"}


class HeaderMeaning(NamedTuple):
    field: str
    rank: float = 0
    """The lower, the surer."""


def squeezed(header: str) -> str:
    return re.sub(r"[\s_\-./*:?#\ufeff\u200b]+", "", unicodedata.normalize("NFKC", header).casefold())


@lru_cache(maxsize=4096)
def meaning_of(header: str) -> HeaderMeaning | None:
    """`score.NAME` is a score of which it is not known whether more is better."""
    if named := _NAMED.fullmatch(header.strip()):
        prefix = named[1].lower()
        return HeaderMeaning(f"{_PREFIXES.get(prefix, prefix)}.{named[2].strip()}")
    if found := _FIELDS.get(squeezed(header)):
        return HeaderMeaning(*found)
    if found := _FIELDS.get(re.sub("(内容|文本|text)$", "", squeezed(header))):
        return HeaderMeaning(found[0], found[1] + 0.5)
    *parents, leaf = header.split(".")
    if _ONE_OF_THE_JUDGES.fullmatch(leaf):
        return HeaderMeaning("verdict", 100)
    if numbered := _ONE_OF_THE_REVIEWERS.fullmatch(header):
        return HeaderMeaning(f"human.{numbered[0]}")
    if parents and (found := _FIELDS.get(squeezed(leaf))):
        is_plain = all(parent in _WRAPPERS for parent in parents)
        # A response's "success" says only that it came.
        is_score = found[0] in ("score", "verdict") and leaf != "success"
        return HeaderMeaning(found[0], found[1] + 100) if is_plain or is_score else None
    if parents and header.count(".") > 1:
        return None
    if parts := _WITH_NAME.fullmatch(unicodedata.normalize("NFKC", header).strip()):
        field, rank = _FIELDS.get(squeezed(parts[1]), ("", 0))
        aside = (parts[2] or parts[3]).strip()
        if field == "human" and _is_a_name(aside):
            return HeaderMeaning(f"human.{aside}")
        if field and parts[2]:  # A remark in brackets, as in 判定（通过/不通过）.
            return HeaderMeaning(field, rank + 0.5)
    if _A_SYSTEMS_ANSWER.fullmatch(header):
        return HeaderMeaning("output", 500)
    if re.fullmatch(r"(?i)[a-z][\w. -]{1,30}(判定|评审| verdict)", header):
        return HeaderMeaning("verdict", 100)
    return HeaderMeaning(f"score.{header}") if re.search(r"(?i)[ _]score$|.(得分|评分)$", header) else None


def field_of(header: str) -> str | None:
    return meaning.field if (meaning := meaning_of(header)) else None


def exact_field(header: str) -> str | None:
    """Only of a header that is listed as it stands."""
    return _FIELDS.get(squeezed(header), (None,))[0]


def is_header(text: str) -> bool:
    return meaning_of(" ".join(text.split())) is not None


def _is_a_name(aside: str) -> bool:
    """Not the choices in 人工判定（通过/不通过）, nor the rest of human_reason."""
    is_other = squeezed(aside) in _FIELDS or aside in ("必填", "选填", "message", "input", "turn", "feedback")
    return "/" not in aside and not word_in(aside) and not is_other


def known_as(name: str, names: Iterable[str]) -> str | None:
    """The one that it spells, or else the only one that it ends, as `acc` does `score.value.acc`."""
    wanted, names = squeezed(name), list(names)
    same = [one for one in names if wanted and squeezed(one) == wanted]
    ending = [one for one in names if wanted and squeezed(one.rpartition(".")[2]) == wanted]
    return same[0] if same else ending[0] if len(ending) == 1 else None
