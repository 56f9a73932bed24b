"""A simulation in words, as rows for a spreadsheet, and as a page."""

import base64
import csv
import html
import io
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from delvekit.core.errors import DelvekitError
from delvekit.core.grammar import counted
from delvekit.lab.batch import Row
from delvekit.lab.extras import need
from delvekit.lab.tally import LENGTH_STEP, Tally

UNSEEN_SHOWN = 15
STYLE = "body{max-width:46rem;margin:2rem auto;padding:0 1rem;font:17px/1.5 Georgia,serif}img{max-width:100%}"


def words(tally: Tally, most_unseen: int = UNSEEN_SHOWN) -> str:
    s = tally.summary()
    unseen, (low, high) = s["never_seen"], s["win_interval"]
    lines = [
        "Stopped early. " * tally.interrupted
        + f"The {s['bot']} bot played {counted(s['games'], 'game')} of {s['game']}.",
        f"Won {s['won']} ({s['won'] / max(1, s['games']):.1%}; 95% interval {low:.1%} to {high:.1%}), "
        f"lost {s['lost']}, unfinished at {s['move_limit']} moves {s['unfinished']}. "
        f"A game took {s['mean_moves']:.0f} moves on average.",
    ]
    for other in s["compared"]:
        gap = f"{other['difference']:+.1%} (95% interval {other['interval'][0]:+.1%} to {other['interval'][1]:+.1%})"
        lines.append(f"{other['variant']} won {other['won']}: {gap} against {tally.plan.variants[0].label}.")
    lines += [f"Lost {count}: {cause}" for cause, count in list(s["causes"].items())[:5]]
    lines += [f"Lost in: {', '.join(f'{place} ({count})' for place, count in s['places'].items())}."] * bool(
        s["places"]
    )
    more = f"; and {len(unseen) - most_unseen} more" * (len(unseen) > most_unseen)
    lines.append(f"Never seen: {'; '.join(unseen[:most_unseen]) or 'nothing'}{more}.")
    lines += [f"Seeds {outcome}: {', '.join(map(str, seeds))}." for outcome, seeds in s["seeds"].items() if seeds]
    return "\n".join(lines)


def cell(value: object) -> object:
    """A spreadsheet would run such text as a formula, and round a long seed."""
    text = str(value)
    return (
        f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or (text.isdigit() and len(text) > 15) else value
    )


class Outputs(ExitStack):
    """The files are opened before any game is played, so that a bad path costs no time."""

    def __init__(self, table: Path | None, page: Path | None) -> None:
        super().__init__()
        self._figure = need("matplotlib.figure", "plot").Figure if page else None
        try:
            self._table = table and csv.writer(self.enter_context(table.open("w", newline="", encoding="utf-8-sig")))
            self._page = page and self.enter_context(page.open("w", encoding="utf-8"))
        except OSError as error:
            self.close()
            raise DelvekitError(f"Cannot write {error.filename}: {error.strerror}.") from error

    def __enter__(self) -> Self:
        if self._table:
            self._table.writerow(Row._fields)
        return self

    def row(self, row: Row) -> None:
        if self._table:
            self._table.writerow(map(cell, row))

    def page(self, tally: Tally) -> None:
        if not self._page:
            return
        title = html.escape(f"Delvekit: {tally.games} games of {tally.plan.game}")
        paragraphs = "".join(f"<p>{html.escape(line)}</p>" for line in words(tally, 10_000).splitlines())
        plots = [self._plot("Moves in a game", dict(sorted(tally.lengths.items())))]
        plots += [
            self._plot(name, dict(counts.most_common(10)))
            for name, counts in (("Causes of loss", tally.causes), ("Places of loss", tally.places))
            if counts
        ]
        plots += [self._plot("Games won", dict(tally.wins))] if len(tally.wins) > 1 else []
        head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title><style>{STYLE}</style>'
        self._page.write(f"{head}<h1>{title}</h1>{paragraphs}{''.join(plots)}</html>\n")

    def _plot(self, title: str, counts: Mapping[Any, int]) -> str:
        assert self._figure is not None
        figure, picture = self._figure(figsize=(8, 3.2), layout="constrained"), io.BytesIO()
        axes = figure.subplots()
        if all(isinstance(key, int) for key in counts):
            axes.bar(list(counts), list(counts.values()), LENGTH_STEP * 0.9, align="edge", color="#8a3512")
        else:
            axes.barh(range(len(counts)), list(counts.values()), color="#8a3512")
            axes.set_yticks(range(len(counts)), [key[:50] for key in counts], parse_math=False)
            axes.invert_yaxis()
        figure.savefig(picture, format="svg")
        alt = html.escape(", ".join(f"{key}: {count}" for key, count in counts.items()))
        data = base64.b64encode(picture.getvalue()).decode()
        return f'<h2>{title}</h2><img alt="{alt}" src="data:image/svg+xml;base64,{data}">'
