"""How a pack's heroes, creatures, places and terrains are drawn."""

from delvekit.core.figures import Likeness, likeness
from delvekit.core.view import Texture
from delvekit.games.expedition.content.schema import Class, Creature, Dungeon, Place, Terrain, Town

BY_TALENT = {"criticals": "warrior", "locks": "rogue", "healing": "priest", "spells": "wizard"}
TEXTURE_WORDS: dict[Texture, tuple[str, ...]] = {
    "forest": ("forest", "wood", "jungle", "thicket"),
    "mountains": ("mountain", "peak", "crag"),
    "hills": ("hill", "downs", "upland"),
    "marsh": ("marsh", "swamp", "bog", "fen", "mire"),
    "desert": ("desert", "sand", "dune", "waste"),
}
BY_LOOK: dict[str, Texture] = {"floor": "grass", "rough": "hills", "water": "water", "solid": "mountains"}


def of_class(calling: Class) -> Likeness:
    return likeness(calling.name, calling.figure or BY_TALENT[calling.talent], calling.tint, otherwise="person")


def of_creature(kind: Creature) -> Likeness:
    return likeness(kind.name, kind.figure, kind.tint)


def of_place(place: Place | Dungeon | Town, otherwise: str) -> Likeness:
    return likeness(place.name, place.figure, place.tint, otherwise=otherwise)


def texture(terrain: Terrain) -> Texture:
    name = terrain.name.lower()
    suggested = (key for key, words in TEXTURE_WORDS.items() if any(word in name for word in words))
    return terrain.texture or next(suggested, BY_LOOK[terrain.look])
