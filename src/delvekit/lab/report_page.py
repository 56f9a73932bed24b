"""A simulation, and a balance, as web pages."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from delvekit.core.grammar import capital, counted
from delvekit.lab import balance, loss_maps, plots
from delvekit.lab.pages import page, paragraph, table
from delvekit.lab.reports import Summary, between, by_list, patch_advice
from delvekit.lab.tally import Tally
from delvekit.play.catalogue import Edition


def of_simulation(chosen: Edition, tally: Tally, summary: Summary) -> str:
    return page(f"{chosen.title}: {counted(tally.games, 'game')}", _sections(chosen, tally, summary))


def of_balance(chosen: Edition, summary: dict[str, Any]) -> str:
    sections = [*map(paragraph, summary["findings"]), paragraph(*balance.about(summary))]
    for kind, entries in balance.by_kind(summary).items():
        rows = [
            (e["name"], e["uses"], f"{e['effect']:+.1f}", "{:+.0f} to {:+.0f}".format(*e["interval"]), e["verdict"])
            for e in entries
        ]
        headings = ("Name", "Uses", "Effect", "Interval", "Verdict")
        weighed = [entry for entry in entries if entry["verdict"] != balance.NEVER_CAME_UP]
        sections += [f"<h2>{capital(kind)}</h2>", plots.effects(weighed) if weighed else "", table(headings, rows)]
    return page(f"The balance of {chosen.title}", sections)


def _sections(chosen: Edition, tally: Tally, summary: Summary) -> Iterator[str]:
    how = f"{chosen.game.title}, played by the {summary['bot']} bot from seed {summary['seed']}."
    if summary["compared"]:
        how += f" Outside the comparison, the figures are those of “{summary['variant']}”."
    yield paragraph(*summary["findings"])
    yield _headlines(summary)
    yield paragraph(f"Stopped early. {how}" if summary["interrupted"] else how)
    if not tally.games:
        return
    yield from _comparison(tally, summary)
    yield from _losses(chosen, tally, summary)
    yield from _gauges(tally)
    yield "<h2>Length of a game</h2>"
    yield plots.lengths(tally.lengths)
    yield "<h2>Never seen</h2>"
    own = summary["own_never_seen"]
    yield from _unseen(own, "")
    yield from _unseen([entry for entry in summary["never_seen"] if entry not in own], ", borrowed")
    if not summary["never_seen"]:
        yield "<p>Everything came up.</p>"
    yield "<h2>Seeds to replay</h2>"
    for outcome, seeds in summary["seeds"].items():
        if seeds:
            yield paragraph(f"{capital(outcome)}: {', '.join(map(str, seeds))}.")
    yield "<p>To read or watch one, run the same command with <code>--keep SEED</code>.</p>"


def _comparison(tally: Tally, summary: Summary) -> Iterator[str]:
    if not summary["compared"]:
        return
    yield "<h2>On the same seeds</h2>"
    if "sweep" in summary:
        yield plots.curve(summary["sweep"], summary.get("target", {}).get("rate"))
    else:
        yield plots.win_rates(tally.wins, tally.games)
    rows = [
        (
            *(other["variant"], other["won"], f"{other['difference']:+.1%}", between(other["interval"], "+")),
            next(iter(other["causes"]), ""),
        )
        for other in summary["compared"]
    ]
    yield table(("Variant", "Won", "Difference", "95% interval", "Chief cause of loss"), rows)
    if "patch" in summary:
        yield f"{paragraph(patch_advice(summary))}<pre>{escape(summary['patch'])}</pre>"


def _losses(chosen: Edition, tally: Tally, summary: Summary) -> Iterator[str]:
    if not (lost := summary["lost"]):
        return
    yield "<h2>Why they lost</h2>"
    causes = summary["causes"].items()
    rows = [(cause, count, f"{count / lost:.0%}", summary["cause_seeds"][cause]) for cause, count in causes]
    yield table(("Cause", "Games", "Share", "A seed"), rows)
    yield "<h2>Where they lost</h2>"
    if chosen.game.outline:
        yield from loss_maps.pictures(chosen.game.outline(chosen.rules), tally)
    places = summary["places"].items()
    yield table(("Place", "Games", "Share"), [(place, count, f"{count / lost:.0%}") for place, count in places])


def _gauges(tally: Tally) -> Iterator[str]:
    """One that never moves gets a sentence, and no plot."""
    if tally.gauges:
        yield "<h2>Health and supplies</h2>"
    for name, sums in tally.gauges.items():
        means = {end: [total / tally.outcomes[end] for total in line] for end, line in sums.items()}
        level, *others = {mean for line in means.values() for mean in line}
        yield plots.gauge(name, means) if others else paragraph(f"{name}: {level:g} from start to end.")


def _headlines(summary: Summary) -> str:
    games = max(1, summary["games"])
    figures = (
        ("Won", f"{summary['won'] / games:.1%}", f"95% interval {between(summary['win_interval'])}"),
        ("Lost", f"{summary['lost'] / games:.1%}", counted(summary["lost"], "game")),
        ("Unfinished", f"{summary['unfinished']:,}", f"at {summary['move_limit']:,} moves"),
        ("Length", f"{summary['mean_moves']:,.0f}", "moves on average"),
    )
    cards = "".join(f"<div><dt>{name}</dt><dd><b>{value}</b> {about}</dd></div>" for name, value, about in figures)
    return f"<dl>{cards}</dl>"


def _unseen(entries: Sequence[str], whose: str) -> Iterator[str]:
    """Each list folds away."""
    for kind, names in by_list(entries).items():
        items = "".join(f"<li>{escape(name)}</li>" for name in names)
        yield f"<details><summary>{escape(kind)}{whose} ({len(names)})</summary><ul>{items}</ul></details>"
