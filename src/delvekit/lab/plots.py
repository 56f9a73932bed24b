"""The reports' pictures, each an HTML image that says in words what it shows."""

import base64
import io
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from textwrap import fill
from typing import Any

from delvekit.core.grammar import capital
from delvekit.lab.batch import STAGES
from delvekit.lab.extras import need
from delvekit.lab.intervals import wilson

INK, ACCENT, TAN, GREEN, FAINT = "#2a2016", "#8a3512", "#c98a4b", "#2f6b4f", "#8c7b5e"
WIDTH, MOST_BARS = 4.6, 25
OUTCOME_LINES = {"won": (GREEN, "-"), "lost": (ACCENT, "--"), "unfinished": (FAINT, ":")}


def figure_type() -> Any:
    return need("matplotlib.figure", "plot").Figure


def lengths(counts: Mapping[int, int]) -> str:
    """`counts` has the games of each length in moves."""
    axes, bars = new_axes(2.4, "Moves"), Counter[int]()
    step = (max(counts) - min(counts)) // MOST_BARS + 1
    for moves, count in counts.items():
        bars[moves // step * step] += count
    axes.bar([start + (step - 1) / 2 for start in bars], list(bars.values()), step * 0.9, color=ACCENT)
    axes.set_xlim(min(bars) - 2 * step, max(bars) + 3 * step)
    axes.xaxis.get_major_locator().set_params(integer=True)
    axes.set_ylabel("Games")
    axes.yaxis.get_major_locator().set_params(integer=True)
    spans = {start: f"{start} to {start + step - 1}" if step > 1 else start for start in sorted(bars)}
    return image(axes, (f"{span} moves: {bars[start]}" for start, span in spans.items()))


def win_rates(wins: Mapping[str, int], games: int) -> str:
    rates = {label: 100 * won / games for label, won in wins.items()}
    axes = _rows(list(rates), "Percent won, with 95% interval")
    axes.barh(range(len(rates)), list(rates.values()), color=TAN)
    for row, won in enumerate(wins.values()):
        axes.plot([100 * end for end in wilson(won, games)], [row, row], "|-", color=INK)
    return image(axes, (f"{label} won {rate:.1f}%" for label, rate in rates.items()))


def gauge(name: str, means: Mapping[str, Sequence[float]]) -> str:
    """`means` has a line for each outcome."""
    axes = new_axes(2.2, "Percent of the way through the game")
    for outcome, (colour, dashes) in OUTCOME_LINES.items():
        if outcome in means:
            stages = [100 * stage / STAGES for stage in range(STAGES + 1)]
            axes.plot(stages, means[outcome], dashes, color=colour, label=capital(outcome))
    axes.set_title(name, loc="left", parse_math=False)
    axes.set_ylim(0, 1.1 * max(1, *map(max, means.values())))
    axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 0.96), ncols=3, columnspacing=1, fontsize=9)
    told = (
        f"in games {outcome}, {line[0]:.1f} at the start, {line[STAGES // 2]:.1f} halfway and {line[-1]:.1f} at the end"
        for outcome, line in means.items()
    )
    return image(axes, [f"{name} on average", *told])


def curve(sweep: Mapping[str, Any], target: float | None) -> str:
    axes, points = new_axes(2.8, sweep["path"]), sweep["points"]
    values, rates = [point["value"] for point in points], [100 * point["won"] / point["games"] for point in points]
    lows, highs = ([100 * point["win_interval"][end] for point in points] for end in (0, 1))
    axes.fill_between(values, lows, highs, color=TAN, alpha=0.35, linewidth=0, label="95% interval")
    axes.plot(values, rates, "o-", color=ACCENT)
    if isinstance(sweep["now"], int) and values[0] <= sweep["now"] <= values[-1]:
        axes.axvline(sweep["now"], color=FAINT, linestyle=":", label="As it is now")
    if target is not None:
        axes.axhline(100 * target, color=GREEN, linestyle="--", label="Target")
    axes.set(ylabel="Percent won", ylim=(-2, 102))
    axes.xaxis.get_major_locator().set_params(integer=True)
    axes.legend(frameon=False)
    return image(axes, (f"at {value}, won {rate:.1f}%" for value, rate in zip(values, rates, strict=True)))


def effects(entries: Sequence[Mapping[str, Any]]) -> str:
    """An effect whose interval holds 0 is drawn hollow."""
    axes = _rows([entry["name"] for entry in entries], "Points of win rate", height=0.24, lines=1)
    axes.axvline(0, color=FAINT, linewidth=0.8)
    for row, entry in enumerate(entries):
        low, high = entry["interval"]
        colour = GREEN if low > 0 else ACCENT if high < 0 else FAINT
        axes.plot([low, high], [row, row], color=colour)
        axes.plot(entry["effect"], row, "o", color=colour, markerfacecolor="white" if colour == FAINT else colour)
    return image(axes, ["each effect with its interval, as in the table below"])


def _rows(labels: Sequence[str], measure: str, height: float = 0.36, lines: int = 2) -> Any:
    axes = new_axes(0.7 + height * len(labels), measure)
    folded = [fill(label, 25, max_lines=lines, placeholder="…") for label in labels]
    axes.set_yticks(range(len(labels)), folded, parse_math=False)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    return axes


def new_axes(height: float, measure: str = "") -> Any:
    axes = figure_type()(figsize=(WIDTH, height), layout="constrained").subplots()
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel(measure, parse_math=False)
    return axes


def image(axes: Any, words: Iterable[str]) -> str:
    picture = io.BytesIO()
    axes.figure.savefig(picture, format="svg", transparent=True)
    data = base64.b64encode(picture.getvalue()).decode()
    return f'<img alt="{escape(capital("; ".join(words)))}" src="data:image/svg+xml;base64,{data}">'
