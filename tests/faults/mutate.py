"""Changing one part of plain data."""

NASTY_TEXTS = ("", " ", "{}", "{0.x}", "%s", "\x1b[2J", "\x9b31m", "a\rb", "\u202eab", "../x", "[/]", "x" * 5000, "龍")
NASTY_NUMBERS = (0, 1, -1, 2, 7, 19, 99, 1000, 10**6, 2**31, 2**63 - 1, -(2**63))
ODD_THINGS = (None, True, 1.5, [], {}, [[]], [None], {"x": 1})


def places(value):
    """Each list or table inside a value, with each of its keys."""
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from places(value[key])


def mutate(value, rng):
    """Mostly into something of the same type, since that gets furthest."""
    everywhere = list(places(value))
    holder, key = rng.choice(everywhere)
    old, chance = holder[key], rng.random()
    if chance < 0.12:
        del holder[key]
    elif chance < 0.2:
        holder[key] = rng.choice([*ODD_THINGS, *NASTY_TEXTS, *NASTY_NUMBERS])
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, str | int) and chance < 0.55:
        holder[key] = rng.choice([other[at] for other, at in everywhere if type(other[at]) is type(old)])
    elif isinstance(old, str):
        holder[key] = rng.choice([rng.choice(NASTY_TEXTS), old + rng.choice(NASTY_TEXTS)])
    elif isinstance(old, int):
        holder[key] = rng.choice(NASTY_NUMBERS)
    elif isinstance(old, list):
        holder[key] = rng.choice([[], old * 2, old[::-1], old[:1]])
    else:
        holder[key] = rng.choice(ODD_THINGS)


def corrupt(data, rng):
    at, size = rng.randrange(len(data)), rng.choice([1, 1, 8, 4096])
    return rng.choice(
        [
            data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :],
            data[:at] + rng.randbytes(size) + data[at + size :],
            data[:at] + bytes(size) + data[at + size :],
            data[:at] + data[at + size :],
            data[:at],
        ]
    )
