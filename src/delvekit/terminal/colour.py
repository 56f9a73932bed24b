"""The colour front end. Each turn is one frame that fits the window, printed below the last, so all scrolls back."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel as Box
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from delvekit.core.events import Told, Tone
from delvekit.core.view import Panel, Row, Scene, View
from delvekit.terminal.graph import graph
from delvekit.terminal.sketch import legend, sketch, strips

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

TONES = {"story": "", "place": "bold yellow", "good": "green", "bad": "red", "note": "cyan", "ending": "bold"}
CHIPS = {"plain": "bold", "heading": "dim", "struck": "dim strike", "current": "bold reverse"}
SHEET_WIDTH = 40
WIDEST = 110
BAND_ROWS = (7, 17)
BAR = 12
BORDER = "bright_black"


class ColourScreen:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console(highlight=False, markup=False, emoji=False)
        self._prompt: PromptSession[str] | None = None

    def ask(self, question: str, completions: Iterable[str] = ()) -> str:
        if self._prompt is None:
            # The line editor takes a tenth of a second to load. The terminal keeps what is typed meanwhile.
            self.console.print(Text(f"{question}> ", "bold yellow"), end="")
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter

        if self._prompt is None:
            self._prompt = PromptSession(complete_while_typing=False, reserve_space_for_menu=0)
            print(end="\r", flush=True)
        words = WordCompleter(list(dict.fromkeys(completions)), ignore_case=True, sentence=True)
        return self._prompt.prompt([("bold ansiyellow", f"{question}> ")], completer=words).strip()

    def say(self, text: str, tone: Tone = "story") -> None:
        self._print(Text(text, TONES[tone]))

    def choices(self, labels: Sequence[str]) -> None:
        self._print(self._menu(labels))

    def turn(self, story: Sequence[Told], view: View, labels: Sequence[str], more: str = "") -> None:
        """The map and sheet take whatever rows the words leave, and give way to a single line when those are few."""
        prompt = Text("\n").join(Text(line, "bold" if not index else "") for index, line in enumerate(view.prompt))
        menu = Group(self._menu(labels), *([Text(f"   {more}", "dim")] if more else []))
        words = Group(_story(story, "\n"), prompt, menu)
        height = self.console.height - bool(view.outcome)  # a line follows to say that the game is over
        if self._rows(words) + BAND_ROWS[0] + 2 > height:
            words = Group(_story(story, " "), prompt, menu)
        spare = height - self._rows(words) - 1
        if view.scene and spare >= BAND_ROWS[0] and self._width >= SHEET_WIDTH + 20:
            self._print(self._band(view, min(spare, BAND_ROWS[1])))
        else:
            self._print(Rule(style=BORDER))
        self._print(words)

    def sheet(self, view: View) -> None:
        """A row to a line or, where that is too tall for the window, each panel as a paragraph."""
        table, paragraphs = Table.grid(padding=(0, 2)), Table.grid(padding=(0, 2))
        for panel in view.panels:
            title, board = Text(panel.title, "bold yellow"), _board(panel)
            table.add_row(title, Text("\n").join(board))
            for row in panel.rows:
                table.add_row(Text(f"  {row.label}"), _value(row))
            run = Text("; ").join(Text(" ").join(filter(None, (Text(row.label), _value(row)))) for row in panel.rows)
            paragraphs.add_row(title, Text("\n").join((*board, run)))
        self._print(table if self._rows(table) < self.console.height else paragraphs)

    def map(self, view: View) -> None:
        if view.scene:
            self._whole(view.scene)
            self._print(legend(view.scene))

    def ending(self, story: Sequence[Told], view: View, maps: Sequence[Scene], numbers: Sequence[Row]) -> None:
        """The maps come first, so that if anything scrolls away it is not the words."""
        for scene in maps:
            self._whole(scene)
        self._print(Group(_story(story, " "), *(Text(line, "bold") for line in view.prompt)))
        figures = (Text.assemble((f"{row.label} ", "dim"), (row.value, "bold")) for row in numbers)
        title = "Victory" if view.outcome == "won" else "The end"
        self._print(_boxed(self._columns(figures), title, self._width))

    def keys(self, labels: Mapping[str, str]) -> None:
        self._print(self._columns(Text.assemble((f"{key} ", "bold cyan"), label) for key, label in labels.items()))

    def graph(self, chances: Sequence[tuple[int, float]], marked: Sequence[int]) -> None:
        self._print(_boxed(graph(chances, marked, self._width - 4), "The chance to win", self._width))

    def _columns(self, entries: Iterable[Text]) -> Text:
        """As many to a line as fit, none of them broken."""
        lines: list[Text] = []
        for entry in entries:
            if lines and lines[-1].cell_len + 3 + entry.cell_len <= self._width - 4:
                lines[-1].append("   ").append(entry)
            else:
                lines.append(entry)
        return Text("\n").join(lines)

    def _whole(self, scene: Scene) -> None:
        pieces = strips(scene, max(1, self._width - 4))
        for number, piece in enumerate(pieces, 1):
            part = f", part {number} of {len(pieces)} from the west" if len(pieces) > 1 else ""
            self._print(_boxed(piece, scene.title + part, self._width))

    @property
    def _width(self) -> int:
        return min(self.console.width, WIDEST)

    def _print(self, what: RenderableType) -> None:
        self.console.print(what, width=self._width)

    def _rows(self, what: RenderableType) -> int:
        return len(self.console.render_lines(what, self.console.options.update(width=self._width), pad=False))

    def _band(self, view: View, rows: int) -> Table:
        assert view.scene is not None
        map_width = self._width - SHEET_WIDTH
        first, *others = [panel for panel in view.panels if panel.glance] or [Panel("", ())]
        lines = [line for entry in _flow(first.rows) for line in entry.wrap(self.console, SHEET_WIDTH - 4)]
        for panel in others:
            title = [Text(panel.title, "bold yellow")]
            for entry in _board(panel) or _flow(panel.rows):
                wrapped = [*title, *entry.wrap(self.console, SHEET_WIDTH - 4)]
                if len(lines) + len(wrapped) > rows - 2:
                    break
                lines, title = lines + wrapped, []
        band = Table.grid()
        band.add_column(width=map_width)
        band.add_column(width=SHEET_WIDTH)
        band.add_row(
            _boxed(sketch(view.scene, map_width - 4, rows - 2), view.scene.title, map_width, rows),
            _boxed(
                Text("\n", no_wrap=True, overflow="ellipsis").join(lines[: rows - 2]), first.title, SHEET_WIDTH, rows
            ),
        )
        return band

    def _menu(self, labels: Sequence[str]) -> RenderableType:
        """Two columns of choices, where one that is too long for a column takes a whole row."""
        half = self._width // 2
        lines: list[Text] = []
        beside_last = False
        for number, label in enumerate(labels, 1):
            entry = Text.assemble((f"{number:>2} ", "bold cyan"), label)
            if beside_last and entry.cell_len <= half:
                lines[-1] = Text.assemble(lines[-1], " " * (half - lines[-1].cell_len), entry)
                beside_last = False
            else:
                first, *rest = entry.wrap(self.console, self._width)
                lines.append(first)
                if rest:
                    lines += [Text("   ") + line for line in Text(" ").join(rest).wrap(self.console, self._width - 3)]
                beside_last = entry.cell_len < half and len(labels) > 3
        return Group(*lines)


def _story(story: Sequence[Told], between: str) -> RenderableType:
    return Text(between).join(Text(told.text, TONES[told.tone]) for told in story) if story else Group()


def _boxed(inside: RenderableType, title: str, width: int, height: int | None = None) -> Box:
    title = textwrap.shorten(title, max(1, width - 6), placeholder="…")
    return Box(
        inside, box.ROUNDED, title=Text(title, "bold yellow"), title_align="left", border_style=BORDER, height=height
    )


def _value(row: Row) -> Text:
    aside = f"({row.help})" if row.help else ""
    return Text.assemble((row.value, "bold"), " " * bool(row.value and aside), (aside, "dim"))


def _board(panel: Panel) -> list[Text]:
    """What is struck off is in lower case too, so that it does not rest on colour."""
    widths = [max(len(chip.text) for chip in column if chip) for column in zip_longest(*panel.board)]
    texts = [
        [(chip.text.lower() if chip.state == "struck" else chip.text, chip.state) for chip in row]
        for row in panel.board
    ]
    return [
        Text(" ").join(Text(text.ljust(width), CHIPS[state]) for (text, state), width in zip(row, widths, strict=False))
        for row in texts
    ]


def _flow(rows: Sequence[Row]) -> list[Text]:
    """Short rows share a line."""
    lines: list[Text] = []
    for row in rows:
        entry = Text.assemble((f"{row.label} ", "dim"), *_bar(row), (row.value, "bold"))
        if lines and lines[-1].cell_len + 2 + entry.cell_len <= SHEET_WIDTH - 4:
            lines[-1].append("  ").append(entry)
        else:
            lines.append(entry)
    return lines


def _bar(row: Row) -> list[tuple[str, str]]:
    if row.meter is None:
        return []
    share = row.meter[0] / max(1, row.meter[1])
    full = min(BAR, max(round(share * BAR), share > 0))
    return [
        ("█" * full, "green" if share > 0.5 else "yellow" if share > 0.25 else "red"),
        ("░" * (BAR - full) + " ", BORDER),
    ]
