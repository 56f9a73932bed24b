"""A bundled pack with a slip in it must be refused by file name, or else play."""

import json
import tomllib

import delvekit
from delvekit.core.grammar import CONTROL
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import exported
from tests.faults import moves
from tests.faults.mutate import corrupt, mutate


def mutated(name, rng, folder):
    files = dict(exported(name, rng.choice(delvekit.adventures(name))))
    (file,) = rng.choices(list(files), [len(text) ** 0.5 for text in files.values()])
    write_pack(folder, files.items())
    text = files[file]
    (folder / file).write_bytes(corrupt(text.encode(), rng) if rng.random() < 0.1 else mutated_text(text, rng).encode())
    try:
        game = delvekit.new(name, rng.getrandbits(64), folder)
    except delvekit.DelvekitError as refusal:
        assert all(".toml" in line or "more faults" in line for line in str(refusal).splitlines()), refusal
        assert not CONTROL.search(refusal.args[0])
        return "refused"
    game.act("quick-start")
    while game.outcome is None and game.moves < 200:
        moves.check(game, moves.random_move(game, rng, may_travel=game.moves % 20 == 0))
    return "sound, and played"


def mutated_text(text, rng):
    data = tomllib.loads(text)
    for _ in range(rng.choice([1, 1, 1, 3])):
        if data:
            mutate(data, rng)
    return "".join(f"{json.dumps(key)} = {_toml(value)}\n" for key, value in data.items())


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {_toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return "1979-05-27" if value is None else json.dumps(value, ensure_ascii=False)
