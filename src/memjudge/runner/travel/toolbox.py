"""Answers one trial's tool calls. A wrong call gets an error as its result."""

import json
import random
from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from memjudge.domain.base import Day, Name, without_nulls
from memjudge.domain.spelling import squeezed
from memjudge.domain.transcript import Invocation
from memjudge.grading.travel.cabins import Cabins
from memjudge.grading.travel.places import Places
from memjudge.runner.protocol import Skills, first_fault
from memjudge.runner.travel import inventory
from memjudge.runner.travel.inventory import City, Offer
from memjudge.runner.travel.skills import tools_of

_People = Annotated[int, Field(ge=1, le=99)]
_Words = Annotated[str, BeforeValidator(lambda v: " ".join(map(str, v)) if isinstance(v, list) else v)]


class _Arguments(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_default(cls, fields: Any) -> Any:
        return without_nulls(cls, fields)


class _Flights(_Arguments):
    origin: Name
    destination: Name
    date: Day = None
    return_date: Day = None
    passengers: _People = 1
    cabin: str = "economy"
    nonstop: bool = False


class _Hotels(_Arguments):
    city: Name
    check_in: Day = None
    check_out: Day = None
    guests: _People = 1
    max_price: float | None = None


class _Places(_Arguments):
    city: Name
    kind: _Words = ""
    keywords: _Words = ""


class _Booking(_Arguments):
    offer_id: Name
    travellers: _People = 1
    requests: _Words = ""


class _Refused(Exception):
    pass


class Toolbox:
    """Answers one trial's tool calls from the simulated inventory."""

    def __init__(self, skills: Skills, today: date, places: Places, cabins: Cabins) -> None:
        self.offered = tools_of(skills)
        self._today, self._places, self._cabins = today, places, cabins
        self._offers: dict[str, Offer] = {}

    def answer(self, call: Invocation) -> str:
        tools: dict[str, tuple[type[_Arguments], Callable[[Any], Offer]]] = {
            "search_flights": (_Flights, self._flights),
            "search_hotels": (_Hotels, self._hotels),
            "search_places": (_Places, self._sights),
            "make_booking": (_Booking, self._book),
        }
        names = [tool["function"]["name"] for tool in self.offered]
        try:
            if call.tool not in names:
                raise _Refused(f"There is no tool {call.tool}. On offer: {', '.join(names) or 'none'}.")
            if (arguments := call.arguments()) is None:
                raise _Refused("The arguments are not a JSON object.")
            model, use = tools[call.tool]
            result = use(model.model_validate(arguments))
        except _Refused as refused:
            result = {"error": str(refused)}
        except ValidationError as error:
            result = {"error": first_fault(error)}
        return json.dumps(result, ensure_ascii=False)

    def _flights(self, asked: _Flights) -> Offer:
        origin, destination = self._city(asked.origin), self._city(asked.destination)
        if origin.key == destination.key:
            raise _Refused("The origin and the destination are the same city.")
        named = {self._cabins.read(cabin): cabin for cabin in inventory.CABINS}
        if not (cabin := named.get(self._cabins.read(asked.cabin or "economy") or "")):
            raise _Refused(f"cabin: use one of {', '.join(inventory.CABINS)}.")

        def leg(start: City, end: City, day: date) -> Offer:
            found = [
                one for one in inventory.flights(start, end, day, cabin) if not (asked.nonstop and one["via"])
            ]
            return {"from": start.name, "to": end.name, **self._listed(day, "flights", found)}

        day = self._day("date", asked.date, self._today)
        result = {"passengers": asked.passengers, **leg(origin, destination, day)}
        if asked.return_date:
            result["return"] = leg(destination, origin, self._day("return_date", asked.return_date, day))
        return result

    def _hotels(self, asked: _Hotels) -> Offer:
        day = self._day("check_in", asked.check_in, self._today)
        nights = (self._day("check_out", asked.check_out, day + timedelta(1)) - day).days
        every = inventory.hotels(self._city(asked.city), day)
        found = [one for one in every if not asked.max_price or one["price"] <= asked.max_price]
        cheapest = {} if found else {"lowest_price": every[0]["price"]}
        return {"guests": asked.guests, "nights": nights, **self._listed(day, "hotels", found), **cheapest}

    def _sights(self, asked: _Places) -> Offer:
        return {"places": inventory.places(self._city(asked.city), asked.kind, asked.keywords)}

    def _book(self, asked: _Booking) -> Offer:
        if asked.offer_id not in self._offers:
            raise _Refused(
                f"No search has offered {asked.offer_id}. Search first, and use an offer_id from it."
            )
        reference = f"B{random.Random(asked.offer_id).randint(100_000, 999_999)}"
        return {"booked": self._offers[asked.offer_id], "reference": reference, **asked.model_dump()}

    def _listed(self, day: date, what: str, found: list[Offer]) -> Offer:
        self._offers |= {one["offer_id"]: one for one in found}
        season = inventory.season_of(day)[0]
        return {"date": day.isoformat(), **({"peak_season": season} if season else {}), what: found}

    def _day(self, name: str, given: date | None, earliest: date) -> date:
        if given and given < earliest:
            raise _Refused(f"{name} must be {earliest} or later.")
        return given or earliest

    def _city(self, name: str) -> City:
        """One that no table knows is put somewhere in East Asia."""
        number, point = self._places.locate(name) or (None, None)
        key = squeezed(name) if number is None else str(number)
        chance = random.Random(key)
        return City(name, key, point or (chance.uniform(20, 42), chance.uniform(100, 125)))
