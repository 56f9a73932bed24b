"""The story so far, in Markdown."""

import re

from delvekit.core.grammar import sentence
from delvekit.play.game import Game
from delvekit.play.history import backwards

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def journal(game: Game) -> str:
    view = game.view()
    blocks = [f"# {_text(game._edition.game.title)}: {_text(game._rules.heading(game._state))}"]
    for move in reversed(list(backwards(game._last))):
        line = (
            [] if (told_all := move.told()) and told_all[0].tone == "place" else [f"**{_text(sentence(move.label))}**"]
        )
        for told in told_all:
            if told.chapter:
                blocks += [" ".join(line), f"## {_text(told.chapter)}"]
                line = []
            if not told.detail:
                line.append(_text(told.text))
        blocks.append(" ".join(line))
    ending = "## The end" if view.dashboard else f"## The end: {view.outcome}"
    blocks.append(ending if view.outcome else "## Where things stand")
    blocks += map(_text, view.prompt)
    for panel in view.panels:
        blocks.append(f"### {_text(panel.title)}")
        blocks.append("\n".join(f"- {_text(': '.join(filter(None, (row.label, row.value))))}" for row in panel.rows))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(words: str) -> str:
    """Words from a player or a pack stay words, and never become markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))
