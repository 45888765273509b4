"""Likeness by an embedding model: one on this machine, or one behind an OpenAI-compatible endpoint."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from memjudge.domain.job import StopReason
from memjudge.llm.endpoint import one_line
from memjudge.llm.failures import FatalModelError

Embed = Callable[[list[str]], Sequence[Sequence[float]]]

_TEXTS_A_REQUEST = 10
"""The lowest limit among the common hosted services."""
_MOST_KEPT = 50_000


class Embeddings:
    """Scores texts against a query by their embeddings, each of which is worked out once. Thread-safe."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._vectors: dict[str, Any] = {}
        self._mutex = threading.Lock()

    def __call__(self, query: str, texts: Sequence[str]) -> Sequence[float]:
        asked, *others = self._unit_vectors([query, *texts])
        return list(map(float, np.array(others) @ asked))

    def vectors(self, texts: Sequence[str]) -> list[list[float]]:
        return [vector.tolist() for vector in self._unit_vectors(texts)]

    @property
    def dimensions(self) -> int:
        return len(self._unit_vectors(["memory"])[0])

    def _unit_vectors(self, texts: Sequence[str]) -> list[Any]:
        with self._mutex:
            if len(self._vectors) > _MOST_KEPT:
                self._vectors.clear()
            missing = [text for text in dict.fromkeys(texts) if text not in self._vectors]
            for start in range(0, len(missing), _TEXTS_A_REQUEST):
                some = missing[start : start + _TEXTS_A_REQUEST]
                for text, vector in zip(some, np.array(self._embed(some), np.float32), strict=True):
                    self._vectors[text] = vector / (np.linalg.norm(vector) or 1)
            return [self._vectors[text] for text in texts]


def local_model(name: str) -> Embed:
    """A folder, or a model's name on Hugging Face."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        from sentence_transformers import SentenceTransformer
    except ModuleNotFoundError:
        raise FatalModelError(StopReason(cause="no_embeddings")) from None
    try:
        model = SentenceTransformer(name)
    except Exception as error:
        values = {"model": name, "detail": one_line(str(error))}
        raise FatalModelError(StopReason(cause="no_embedder", values=values)) from None
    return lambda texts: model.encode(texts, show_progress_bar=False)
