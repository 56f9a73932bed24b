"""A short Torchlight quest that turns on one fight, which the ready hero seldom wins."""

DUEL = """
game = "torchlight"
name = "The duel"
extends = "bundled"

[[creatures]]
id = "champion"
name = "champion"
text = "She waits."
cv = 19
endurance = 40
motivation = "persistent"

[[items]]
id = "sunblade"
name = "sunblade"
kind = "weapon"
text = "Far too good."
cv = 12
cost = {cost}

[[items]]
id = "pebble"
name = "pebble"
kind = "tool"
text = "It does nothing."
cost = {cost}

[[heroes]]
id = "veteran"
patch = true
{kit}

[[sections]]
id = "1"
patch = true
effects = [{finds}{{ do = "fight", creature = "champion", retreat = false }}, {{ do = "win", text = "Done." }}]
"""
WAYS = {
    "for sale": {"cost": 1, "kit": "", "finds": ""},
    "carried": {"cost": 1, "kit": 'weapon = "sunblade"\ngear = { pebble = 1 }', "finds": ""},
    "found": {
        "cost": 0,
        "kit": "",
        "finds": '{ do = "choose", question = "Look?", options = [{ id = "look", label = "Look", then = ['
        '{ do = "test", attribute = "luck", passed = [{ do = "find", item = "sunblade" }] }, '
        '{ do = "find", item = "pebble" }] }] }, ',
    },
}


def duel(folder, way="for sale"):
    (folder / "duel.toml").write_text(DUEL.format(**WAYS[way]))
    return folder / "duel.toml"
