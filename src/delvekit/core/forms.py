"""Checking the values given for an action's fields, and finding which answers leave a way to finish a form."""

import unicodedata
from collections.abc import Iterator, Mapping
from itertools import pairwise
from numbers import Integral

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Ranks, Tally, Text, Value, Values
from delvekit.core.errors import IllegalAction, quoted, unknown
from delvekit.core.grammar import CONTROL, listed


def defaults(action: Action) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for field in action.fields:
        values[field.id] = field.default
    return values


def filled(action: Action, given: Mapping[str, object]) -> dict[str, Value]:
    """A value for every field, from `given` or by default. Refuses with all of a form's faults at once."""
    if not given:
        return defaults(action)
    names = [field.id for field in action.fields]
    for name in given:
        if name not in names:
            raise IllegalAction(f'"{action.id}" has {unknown("field", name, names)}')
    values = {
        field.id: typed(field, given[field.id]) if field.id in given else field.default for field in action.fields
    }
    if found := list(faults(action, values)):
        raise IllegalAction(" ".join(found))
    return values


def typed(field: Field, value: object) -> Value:
    """One value, checked by itself."""
    match field:
        case Text():
            if not isinstance(value, str) or not value.strip():
                raise IllegalAction(f"{field.label} needs some text.")
            value = unicodedata.normalize("NFC", value)
            if len(value) > field.max_length:
                raise IllegalAction(f"{field.label} may have {field.max_length} characters at most.")
            if CONTROL.search(value) or "\n" in value:
                raise IllegalAction(f"{field.label} may not hold control characters.")
            return " ".join(value.split())
        case Number():
            if isinstance(value, bool) or not isinstance(value, Integral):
                raise IllegalAction(f"{field.label} needs a whole number, not {quoted(value)}.")
            return int(value)
        case Choice():
            return _option(field, value).id
        case Ranks():
            return _ranks(field, value)
        case Picks():
            if not isinstance(value, list | tuple):
                raise IllegalAction(f"{field.label} needs a list, not {quoted(value)}.")
            if len(value) > field.most:
                raise IllegalAction(f"{field.label}: choose {field.most} at most.")
            if len(value) < field.least:
                raise IllegalAction(f"{field.label}: choose {field.least} at least.")
            picks = tuple(_option(field, pick).id for pick in value)
            if len(set(picks)) < len(picks):
                raise IllegalAction(f"{field.label}: each may be chosen once.")
            return picks


def faults(action: Action, values: Values) -> Iterator[str]:
    """What is wrong with these answers. Fields still unanswered are given the benefit of the doubt."""
    chosen = _chosen(action, values)
    for field in action.fields:
        value = values.get(field.id)
        if isinstance(field, Number) and isinstance(value, int) and not field.low <= value <= _top(field, chosen):
            yield f"{field.label} runs from {field.low} to {_top(field, chosen)}, not {value}."
    for name, option in chosen.items():
        for other in option.excludes:
            if other in chosen and (name < other or name not in chosen[other].excludes):
                yield f"{option.label} cannot go with {chosen[other].label}."
    for tally in action.tallies:
        if tally.limit is not None:
            spent = total(action, values, tally)
            ranges = [_range(field, tally, chosen) for field in action.fields if field.id not in values]
            least, most = spent + sum(low for low, _ in ranges), spent + sum(high for _, high in ranges)
            if least > tally.limit:
                yield f"{tally.label}: that takes {least}, and you have {tally.limit}."
            elif tally.exact and most < tally.limit:
                yield f"{tally.label}: that uses {most}, and all {tally.limit} must be used."


def total(action: Action, values: Values, tally: Tally) -> int:
    """A tally over the fields answered so far."""
    spent = sum(option.counts.get(tally.id, 0) for option in _chosen(action, values).values())
    for field in action.fields:
        value = values.get(field.id)
        if isinstance(field, Number) and isinstance(value, int):
            spent += value * field.counts.get(tally.id, 0)
    return spent


def is_asked(action: Action, values: Values, field: Field) -> bool:
    return not (isinstance(field, Choice) and field.only_with) or field.only_with in _chosen(action, values)


def allows(action: Action, values: Values, field: Field, value: Value) -> bool:
    """Whether the form can still be finished after this answer."""
    return not any(faults(action, {**values, field.id: value}))


def open_range(action: Action, values: Values, field: Number) -> tuple[int, int]:
    """The lowest and highest answers after which the form can still be finished."""
    span = range(field.low, _top(field, _chosen(action, values)) + 1)
    low = next((n for n in span if allows(action, values, field, n)), field.low)
    return low, next((n for n in reversed(span) if allows(action, values, field, n)), low)


def _ranks(field: Ranks, value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or len(value) > len(field.default):
        raise IllegalAction(f"{field.label} needs a list of {len(field.default)} places at most.")
    places = tuple(_option(field, key).id if key != "" else "" for key in value)
    for option in field.options:
        if places.count(option.id) != 1:
            raise IllegalAction(f"{option.label} needs exactly one place.")
    sizes = [sum(map(bool, places[start : start + field.width])) for start in range(0, len(places), field.width)]
    if sizes[0] < field.front_least:
        raise IllegalAction(f"The front rank needs {field.front_least} at least.")
    if any(behind and not before for before, behind in pairwise(sizes)):
        raise IllegalAction("No rank may stand behind an empty one.")
    return places + ("",) * (len(field.default) - len(places))


def _option(field: Choice | Picks | Ranks, value: object) -> Option:
    for option in field.options:
        if option.id == value:
            return option
    raise IllegalAction(f"{field.label}: {unknown('choice', value, (option.id for option in field.options))}")


def _chosen(action: Action, values: Values) -> dict[str, Option]:
    chosen = {}
    for field in action.fields:
        if isinstance(field, Choice | Picks) and field.id in values:
            value = values[field.id]
            for pick in value if isinstance(value, tuple) else (value,):
                chosen[f"{field.id}={pick}"] = _option(field, pick)
    return chosen


def _top(field: Number, chosen: Mapping[str, Option]) -> int:
    return max([field.high, *(top for name, top in field.raised_by.items() if name in chosen)])


def _range(field: Field, tally: Tally, chosen: Mapping[str, Option]) -> tuple[int, int]:
    """The least and the most that an unanswered field can add to a tally."""
    if isinstance(field, Text | Ranks):
        return 0, 0
    if isinstance(field, Number):
        each = field.counts.get(tally.id, 0)
        ends = field.low * each, _top(field, chosen) * each
        return min(ends), max(ends)
    barred = {name for option in chosen.values() for name in option.excludes}
    counts = sorted(
        option.counts.get(tally.id, 0)
        for option in field.options
        if f"{field.id}={option.id}" not in barred and chosen.keys().isdisjoint(option.excludes)
    )
    if isinstance(field, Choice):
        return min(counts, default=0), max(counts, default=0)
    return sum(min(n, 0) for n in counts[: field.most]), sum(max(n, 0) for n in counts[-field.most :])


def in_words(field: Field, value: Value) -> str:
    if isinstance(field, Text | Number):
        return str(value)
    labels = {option.id: option.label for option in field.options}
    if isinstance(field, Choice):
        return labels[str(value)]
    assert isinstance(value, tuple)
    return listed(labels[key] for key in value if key) or "none"
