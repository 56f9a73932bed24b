"""A simulation as one web page that needs no other file."""

import base64
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from textwrap import fill
from typing import Any

from delvekit.core.grammar import capital, counted
from delvekit.lab.extras import need
from delvekit.lab.tally import LENGTH_STEP, Tally, wilson
from delvekit.play.catalogue import game_type

INK, ACCENT = "#2a2016", "#8a3512"
STYLE = f"""
body {{ max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: #f8f0dc; color: {INK};
        font: 17px/1.5 Georgia, serif; overflow-wrap: break-word }}
h1 {{ margin-bottom: 0; font-weight: normal; line-height: 1.2 }}
h2 {{ margin-top: 2rem; border-bottom: 1px solid #c2ab80; color: {ACCENT}; font-size: 1.2rem }}
img {{ display: block; width: 100%; max-width: 34rem; margin: 1rem auto 0 }}
dl {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .6rem }}
dl div {{ padding: .6rem .9rem; border: 1px solid #c2ab80; border-radius: 4px; background: #fffaee }}
dd {{ margin: 0; font-size: .9rem }}
dd b {{ display: block; font-size: 1.8rem; line-height: 1.3 }}
table {{ width: 100%; border-collapse: collapse }}
th, td {{ padding: .25rem .4rem; border-bottom: 1px dotted #c2ab80; text-align: right; vertical-align: top }}
tr > :first-child {{ text-align: left; overflow-wrap: anywhere }}
summary {{ cursor: pointer }}
ul {{ columns: 15rem; margin: .3rem 0 }}
"""


def figure_type() -> Any:
    return need("matplotlib.figure", "plot").Figure


def page(tally: Tally) -> str:
    title = escape(f"{game_type(tally.plan.game).title}: {counted(tally.games, 'game')}")
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{title}</title>'
    body = "\n".join(_sections(tally))
    return f'<!doctype html><html lang="en">{head}<style>{STYLE}</style><main><h1>{title}</h1>{body}</main></html>\n'


def _sections(tally: Tally) -> Iterator[str]:
    plan, summary = tally.plan, tally.summary()
    how = f"Played by the {plan.bot} bot from seed {plan.seed}."
    if summary["compared"]:
        how += f" All but the comparison is of {plan.variants[0].label}."
    yield f"<p>{'Stopped early. ' if tally.stopped_by else ''}{escape(how)}</p>"
    yield _headlines(summary)
    if not tally.games:
        return
    if summary["compared"]:
        yield "<h2>On the same seeds</h2>"
        yield _win_rates(tally)
        rows = [
            (other["variant"], other["won"], f"{other['difference']:+.1%}", _between(other["interval"], "+"))
            for other in summary["compared"]
        ]
        yield _table(("Variant", "Won", f"Against {plan.variants[0].label}", "95% interval"), rows)
    yield "<h2>Length of a game</h2>"
    yield _lengths(tally.lengths)
    if places := summary["places"]:
        yield "<h2>Losses</h2>"
        yield _table(("Cause", "Games"), summary["causes"].items())
        yield _places(places)
    yield "<h2>Never seen</h2>"
    yield from _unseen(summary["never_seen"])
    yield "<h2>Seeds to replay</h2>"
    for outcome, seeds in summary["seeds"].items():
        if seeds:
            yield f"<p>{capital(outcome)}: {', '.join(map(str, seeds))}.</p>"


def _headlines(summary: Mapping[str, Any]) -> str:
    games = max(1, summary["games"])
    figures = (
        ("Won", f"{summary['won'] / games:.1%}", f"95% interval {_between(summary['win_interval'])}"),
        ("Lost", f"{summary['lost'] / games:.1%}", counted(summary["lost"], "game")),
        ("Unfinished", f"{summary['unfinished']:,}", f"at {summary['move_limit']:,} moves"),
        ("Length", f"{summary['mean_moves']:,.0f}", "moves on average"),
    )
    cards = "".join(f"<div><dt>{name}</dt><dd><b>{value}</b> {about}</dd></div>" for name, value, about in figures)
    return f"<dl>{cards}</dl>"


def _between(interval: Sequence[float], sign: str = "") -> str:
    return f"{interval[0]:{sign}.1%} to {interval[1]:{sign}.1%}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    top = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    lines = ("".join(f"<td>{escape(str(value))}</td>" for value in row) for row in rows)
    return f"<table><tr>{top}</tr>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _unseen(entries: Sequence[str]) -> Iterator[str]:
    """An entry is "list: name". Each list folds away."""
    lists = defaultdict(list)
    for entry in entries:
        kind, _, name = entry.partition(": ")
        lists[kind.replace("_", " ")].append(f"<li>{escape(name)}</li>")
    for kind, names in lists.items():
        yield f"<details><summary>{escape(capital(kind))} ({len(names)})</summary><ul>{''.join(names)}</ul></details>"
    if not lists:
        yield "<p>Everything came up.</p>"


def _lengths(counts: Mapping[int, int]) -> str:
    axes = _axes(2.4, "Moves")
    axes.bar(list(counts), list(counts.values()), LENGTH_STEP * 0.9, align="edge", color=ACCENT)
    axes.set_ylabel("Games")
    axes.yaxis.get_major_locator().set_params(integer=True)
    spans = (f"{start} to {start + LENGTH_STEP - 1} moves: {count}" for start, count in sorted(counts.items()))
    return _image(axes, spans)


def _places(counts: Mapping[str, int]) -> str:
    axes = _bars(counts, "Games lost there")
    axes.xaxis.get_major_locator().set_params(integer=True)
    return _image(axes, (f"lost in {place}: {count}" for place, count in counts.items()))


def _win_rates(tally: Tally) -> str:
    rates = {label: 100 * won / tally.games for label, won in tally.wins.items()}
    axes = _bars(rates, "Percent won, with 95% interval")
    for row, won in enumerate(tally.wins.values()):
        axes.plot([100 * end for end in wilson(won, tally.games)], [row, row], "|-", color=INK)
    return _image(axes, (f"{label} won {rate:.1f}%" for label, rate in rates.items()))


def _bars(values: Mapping[str, float], measure: str) -> Any:
    axes = _axes(0.7 + 0.36 * len(values), measure)
    axes.barh(range(len(values)), list(values.values()), color="#c98a4b")
    axes.set_yticks(
        range(len(values)), [fill(label, 25, max_lines=2, placeholder="…") for label in values], parse_math=False
    )
    axes.invert_yaxis()
    return axes


def _axes(height: float, measure: str) -> Any:
    axes = figure_type()(figsize=(4.6, height), layout="constrained").subplots()
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel(measure)
    return axes


def _image(axes: Any, words: Iterable[str]) -> str:
    picture = io.BytesIO()
    axes.figure.savefig(picture, format="svg", transparent=True)
    data = base64.b64encode(picture.getvalue()).decode()
    return f'<img alt="{escape(capital("; ".join(words)))}" src="data:image/svg+xml;base64,{data}">'
