"""The colours, type and layout that every chart shares."""

import html
from collections.abc import Iterable, Sequence
from typing import Any

Figure = dict[str, Any]
"""Plotly's JSON: `data` and `layout`."""

INK, FAINT, RULE, PAPER, WASH = "#1c2430", "#5b6675", "#dde2e9", "#ffffff", "#f3f5f8"
GOOD, BAD, HOT = "#12703f", "#b42318", "#f0705f"
# The first four are Okabe and Ito's, which stay apart for colour-blind readers. Red is kept for a regression.
_SERIES = {
    "#0072b2": "#56b4e9",
    "#c98400": "#e69f00",
    "#cc79a7": "#cc79a7",
    "#009e73": "#2fbf96",
    "#6941c6": "#c4aaff",
    "#7a5c3d": "#c9a66b",
    "#6b7686": "#aab4c2",
}
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "pentagon", "hexagram")
_DARK = {INK: "#e4e8ee", FAINT: "#9aa5b4", RULE: "#303946", PAPER: "#12161c", WASH: "#1b212a"}
_DARK |= {GOOD: "#66d39a", BAD: "#ff968c", HOT: "#b5392c", **_SERIES}
_FONT = '-apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif'


def colour_of(style: int) -> str:
    return [*_SERIES][style % len(_SERIES)]


def css_colour_of(style: int) -> str:
    return f"light-dark({colour_of(style)}, {_DARK[colour_of(style)]})"


def symbol_of(style: int) -> str:
    """There is one fewer than there are colours, so that 42 lines all differ."""
    return _SYMBOLS[style % len(_SYMBOLS)]


def as_typed(text: str, most: int | None = None) -> str:
    """Unless they are escaped, Plotly reads tags, entities and templates in any text, and TeX too."""
    shortened = text if most is None or len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"
    return html.escape(shortened, quote=False).replace("$", "&#36;").replace("%{", "%&#123;")


def hover_of(lines: Iterable[str]) -> str:
    """The first line is bold."""
    first, *rest = (as_typed(line, 120) for line in lines if line)
    return "<br>".join([f"<b>{first}</b>", *rest])


def axis(**more: object) -> dict[str, object]:
    plain = {"gridcolor": RULE, "linecolor": RULE, "zeroline": False, "automargin": True}
    return {**plain, "tickfont": {"color": FAINT}, **more}


def rate_axis(**more: object) -> dict[str, object]:
    return axis(range=[-0.06, 1.08], tickformat=".0%", fixedrange=True, **more)


def period_axis(periods: Sequence[str], **more: object) -> dict[str, object]:
    """Weeks are labelled without their year, and runs' long names by their two ends."""
    names = [*map(as_typed, periods)]
    short = (name[5:] if name[4:6] == "-W" and name[:4].isdigit() else as_typed(name, 18) for name in periods)
    whole = {"categoryorder": "array", "categoryarray": names, "range": [-0.5, len(names) - 0.5]}
    aliases = dict(zip(names, short, strict=True))
    return axis(type="category", showgrid=False, labelalias=aliases, **whole, **more)


def figure(
    title: str, data: list[dict[str, Any]], height: int, periods: Sequence[str] = (), /, **layout: Any
) -> Figure:
    """`periods` are those on its x axis, of which the reader can choose a range."""
    legend = {
        "orientation": "h",
        "x": 0,
        "y": 1,
        "yref": "container",
        "yanchor": "top",
        "traceorder": "normal",
    }
    meta = {"title": title, "periods": [*periods], "dark": _DARK, **layout.pop("meta", {})}
    shared = {
        "template": {},
        "height": height,
        "font": {"family": _FONT, "size": 12, "color": INK},
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "margin": {"l": 40, "r": 12, "t": 34, "b": 26},
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": PAPER, "bordercolor": FAINT, "font": {"color": INK}, "align": "left"},
        "showlegend": any(trace.get("showlegend") for trace in data),
        "legend": {**legend, "font": {"size": 13}},
        "meta": meta,
    }
    return {"data": data, "layout": shared | layout}
