"""Long lists: their order, their search and their pages, all kept in the address."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

import streamlit as st

from memjudge.ui.app.links import link
from memjudge.ui.widgets.filters import page_of

T = TypeVar("T")


class Sorting(Generic[T]):
    """The order that the address asks for: `sort=NAME`, or `sort=-NAME` for the largest first."""

    def __init__(self, page: str, pages_in: str = "page", /, **keys: Callable[[T], Any]) -> None:
        """`pages_in` is the parameter that holds the number of the list's page."""
        self._page, self._pages_in, self._keys = page, pages_in, keys
        asked = st.query_params.get("sort", "")
        self.key = asked.removeprefix("-") if asked.removeprefix("-") in keys else None
        self.is_descending = asked.startswith("-")

    def sorted(self, items: Iterable[T]) -> list[T]:
        """By default, as they come. Those without a value are last, whichever way the rest go."""
        if self.key is None:
            return list(items)
        valued = [(self._keys[self.key](item), item) for item in items]
        known = sorted(
            (one for one in valued if one[0] is not None), key=itemgetter(0), reverse=self.is_descending
        )
        return [*(item for _, item in known), *(item for value, item in valued if value is None)]

    def page_of(self, items: Sequence[T], size: int) -> "ListPage":
        page, pages = page_of(len(items), size, self._pages_in)
        return ListPage(items[(page - 1) * size : page * size], len(items), page, pages, self)

    def link(self, **changes: object) -> str:
        """This view, with these parameters changed."""
        asked = {name: st.query_params.get_all(name) for name in st.query_params}
        return link(self._page, **{**asked, **changes})

    def link_by(self, key: str, *, is_number: bool) -> str:
        """A second click turns the order round. Numbers begin with the largest."""
        is_descending = not self.is_descending if key == self.key else is_number
        return self.link(sort=f"-{key}" if is_descending else key, **{self._pages_in: None})

    def link_to(self, page: int) -> str:
        return self.link(**{self._pages_in: page})


class ListPage(NamedTuple):
    """One page of a sorted list, for templates/widgets/sorting.html."""

    rows: Sequence[Any]
    total: int
    page: int
    pages: int
    sorting: Sorting[Any]


def holds_words(search: str, *texts: str | None) -> bool:
    """Whether each word of the search is somewhere in the texts, in any letter case or width."""
    whole = unicodedata.normalize("NFKC", "\n".join(filter(None, texts))).casefold()
    return all(word in whole for word in unicodedata.normalize("NFKC", search).casefold().split())
