"""HTML from the templates. Users' text is shown only this way, as Markdown would alter it."""

from datetime import datetime
from functools import cache, partial
from pathlib import Path

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from memjudge.domain.base import as_text
from memjudge.domain.queue import Queue
from memjudge.domain.selection import Selection
from memjudge.text import Language, Text, Translator, grader_name, interval, money, percent
from memjudge.ui.checks import check_in_words
from memjudge.ui.links import link, queue_link, trial_link
from memjudge.ui.session import translator, workspace


def _local_time(moment: datetime) -> str:
    return moment.astimezone(workspace().zone).strftime("%Y-%m-%d %H:%M")


def queue_name(t: Translator, queue: Queue) -> str:
    filters = (t.label(key, value) for key, values in queue.where.items() for value in values)
    return queue.name or " · ".join([t(f"queue.{queue.kind}"), *filters])


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
    )
    environment.globals |= {
        "t": Translator(language),
        "link": link,
        "trial_link": trial_link,
        "queue_link": queue_link,
        "interval": interval,
        "money": money,
        "everything": Selection(),
    }
    for wording in (check_in_words, grader_name, queue_name):
        environment.filters[wording.__name__] = partial(wording, Translator(language))
    environment.filters |= {"percent": percent, "text": as_text, "local_time": _local_time}
    return environment


def compile_templates(*names: str) -> None:
    """These, or by default all, ahead of their first use."""
    for environment in map(_environment, Language):
        for name in [f"{name}.html" for name in names] or environment.list_templates():
            environment.get_template(name)


def html(template: str, language: Language, /, **values: object) -> str:
    return _environment(language).get_template(f"{template}.html").render(values)


def show(template: str, /, **values: object) -> None:
    st.html(html(template, translator().language, **values))


def notice(kind: str, *lines: Text | str, page: str | None = None, action: str | None = None) -> None:
    """A message of kind good, warn, bad or empty, perhaps with a link to the next step."""
    t = translator()
    show(
        "notice",
        kind=kind,
        lines=[t(line) if isinstance(line, Text) else line for line in lines],
        page=page,
        action=action,
    )
