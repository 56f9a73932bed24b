"""What a typed line means as the answer to a form's field."""

import re
from collections.abc import Sequence

from delvekit.core import forms
from delvekit.core.actions import Choice, Field, Number, Option, Ranks, Text, Value
from delvekit.core.errors import IllegalAction
from delvekit.play.matching import is_number, pick, tidy

ONE_OF_THEM = 'Give a number from the list, or type "cancel".'


def read(field: Field, line: str, options: Sequence[Option] | None = None) -> Value:
    if isinstance(field, Text):
        return forms.typed(field, line)
    if isinstance(field, Number):
        return forms.typed(field, int(line) if is_number(line) else line)
    if isinstance(field, Ranks):
        return _read_ranks(field, line)
    offered = field.options if options is None else options
    things = [(option.id, option.label) for option in offered]
    if isinstance(field, Choice):
        return offered[pick(line, things, len(things), ONE_OF_THEM)].id
    parts = re.split(r"[\s,]+" if re.fullmatch(r"[\d\s,]+", line) else r",|\band\b", line)
    wanted = [] if tidy(line) in ("none", "0") else [part for part in parts if part.strip()]
    return forms.typed(field, [offered[pick(part, things, len(things), ONE_OF_THEM)].id for part in wanted])


def _read_ranks(field: Ranks, line: str) -> Value:
    """Ranks are parted by slashes or semicolons. One name stands in the centre, and two take the flanks."""
    things, places = [(option.id, option.label) for option in field.options], []
    for rank in re.split("[/;]", line):
        names = re.split(r"[\s,]+" if re.fullmatch(r"[\d\s,]+", rank) else r",|\band\b", rank)
        keys = [field.options[pick(name, things, len(things), ONE_OF_THEM)].id for name in names if name.strip()]
        if len(keys) > field.width:
            raise IllegalAction(f"A rank holds {field.width} at most. Part the ranks with a slash.")
        spread = {1: ["", *keys], 2: [*keys[:1], *[""] * (field.width - 2), *keys[1:]]}.get(len(keys), keys)
        places += spread + [""] * (field.width - len(spread))
    return forms.typed(field, places)
