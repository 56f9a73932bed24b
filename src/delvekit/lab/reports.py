"""A simulation in words, and the files that it is written to."""

import csv
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from delvekit.core.errors import DelvekitError
from delvekit.core.grammar import counted
from delvekit.lab import report_page
from delvekit.lab.batch import Row
from delvekit.lab.tally import Tally

UNSEEN_SHOWN = 15


def words(tally: Tally) -> str:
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
    more = f"; and {len(unseen) - UNSEEN_SHOWN} more" * (len(unseen) > UNSEEN_SHOWN)
    lines.append(f"Never seen: {'; '.join(unseen[:UNSEEN_SHOWN]) or 'nothing'}{more}.")
    lines += [f"Seeds {outcome}: {', '.join(map(str, seeds))}." for outcome, seeds in s["seeds"].items() if seeds]
    return "\n".join(lines)


def cell(value: object) -> object:
    """A spreadsheet would run such text as a formula, and round a long seed."""
    text = str(value)
    return (
        f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or (text.isdigit() and len(text) > 15) else value
    )


class Outputs(ExitStack):
    """The files are opened before any game is played, so that a bad path or a missing extra costs no time."""

    def __init__(self, table: Path | None, page: Path | None) -> None:
        super().__init__()
        if page:
            report_page.figure_type()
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
        if self._page:
            self._page.write(report_page.page(tally))
