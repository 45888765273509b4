"""What models cost."""

from typing import Annotated

from pydantic import Field, RootModel, StringConstraints

from memjudge.domain.base import HandWrittenModel
from memjudge.domain.judge import ModelName
from memjudge.domain.replies import Usage

PerMillion = Annotated[float | None, Field(ge=0, lt=10**6)]


class Price(HandWrittenModel):
    """What a model costs for a million tokens.

    Whatever is left out is unknown, and so is a cost that needs it.
    """

    input: PerMillion = None
    output: PerMillion = None
    cache_write: PerMillion = None
    cache_read: PerMillion = None
    batch: float | None = Field(default=None, gt=0, le=1)
    """The share of the price that a batch pays."""
    currency: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=8)] = "USD"
    up_to: int | None = Field(default=None, ge=1)
    """The longest prompt, in tokens, for which these prices hold."""
    above: float | None = Field(default=None, ge=1, le=100)
    """How many times these prices a longer prompt pays, for its reply too."""
    context: int | None = Field(default=None, ge=1)
    """The model's context window. A prompt that is surely longer is not sent."""

    def of(self, usage: Usage | None, *, batch: bool) -> float | None:
        share = self.batch if batch else 1
        if usage is None or share is None or self.input is None or self.output is None:
            return None
        if self.up_to is not None and usage.whole_input > self.up_to:
            if self.above is None:
                return None
            share *= self.above
        parts = [
            (tokens, getattr(self, name)) for name in Usage.model_fields if (tokens := getattr(usage, name))
        ]
        if any(price is None for _, price in parts):
            return None
        return float(round(share * sum(tokens * price for tokens, price in parts) / 1e6, 10))

    def at_most(self, input_tokens: int, output_tokens: int, *, batch: bool) -> float | None:
        """With every input token at the dearest of its prices."""
        if self.input is not None and (self.cache_write or 0) > self.input:
            return self.of(Usage(cache_write=input_tokens, output=output_tokens), batch=batch)
        return self.of(Usage(input=input_tokens, output=output_tokens), batch=batch)


class PriceTable(RootModel[dict[ModelName, Price]]):
    """Each model's price, by its name as `--model` takes it."""
