"""A file to import, whole or with a slip in it, must be refused in one line, or else make a pack that plays."""

import json

import delvekit
from delvekit.core.grammar import CONTROL
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import game_type
from tests.faults import moves
from tests.faults.mutate import corrupt, mutate
from tests.games.expedition.packs import export


def mutated(name, rng, folder):
    data = export(rng, rng.randint(1, 20))
    for _ in range(rng.choice([0, 1, 1, 3])):
        mutate(data, rng)
    text = json.dumps(data)
    if rng.random() < 0.1:
        text = corrupt(text.encode(), rng).decode(errors="replace")
    try:
        write_pack(folder, game_type(name).importers["one-page-dungeon"](text, rng.getrandbits(64)))
    except delvekit.DelvekitError as refusal:
        assert "Expected the JSON" in str(refusal) and "\n" not in str(refusal) and not CONTROL.search(str(refusal))
        return "refused"
    game = delvekit.new(
        name, rng.getrandbits(64), folder, pace=rng.choice(["full", "brisk"]), options={"room": "dungeon"}
    )
    game.act("quick-start")
    while game.outcome is None and game.moves < 60:
        moves.check(game, moves.random_move(game, rng, may_travel=game.moves % 10 == 0))
    return "imported, and played"
