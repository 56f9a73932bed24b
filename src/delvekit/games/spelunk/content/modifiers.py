"""The eight skills and their 84 modifiers.

A modifier is one line of `MODIFIERS`: its price, its words, and the traits that it gives an `Ability`. The builder,
the sheet and the rules all read that line.
"""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from delvekit.games.spelunk.content.schema import Kind, Skill

FAR, ANYWHERE = 99, 999
FINITE_USES = (0, 100, 80, 60, 40, 20, 6)
MOST_FINITE = len(FINITE_USES) - 1


class Shove(NamedTuple):
    way: Literal["knock", "pull"]
    tiles: int
    difficulty: int


class Affliction(NamedTuple):
    status: str  # or "phantom", which kills
    difficulty: int
    is_threat: bool  # it works one time in four


class Ability(Struct, frozen=True, cache_hash=True):
    """A skill as the rules see it."""

    id: str
    skill: Skill
    rank: int
    once: bool = False  # it comes of a treasure that one use spends
    reach: int = 1
    actions: int = 1  # how many it takes to perform
    fails: int = 0  # on this many objects in 20
    barred: tuple[str, ...] = ()  # the makes or ruses that it cannot touch
    traits: frozenset[str] = frozenset()
    jumps: int = 1
    area: int = 0
    finite: int = 0
    aim: str = ""
    shoves: tuple[Shove, ...] = ()
    inflicts: tuple[Affliction, ...] = ()
    immune: tuple[str, ...] = ()

    @property
    def kind(self) -> Kind:
        return self.skill.kind

    @property
    def is_flawed(self) -> bool:
        """Whether it may be slower than bare hands, or fail where they would not."""
        return bool(self.fails or self.barred or self.actions > 1)


class Modifier(NamedTuple):
    name: str
    cost: int
    text: str
    gives: dict[str, Any]
    each: bool = False
    group: str = ""  # a skill may have one modifier of a group
    monsters_only: bool = False

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def restricted(self) -> bool:
        return self.name.startswith("No ") or self.name.endswith(" Only")


def _trait(name: str, cost: int, text: str, **more: Any) -> Modifier:
    """The rules look for it among `Ability.traits`, by its id."""
    return Modifier(name, cost, text, {"traits": frozenset([name.lower().replace(" ", "-")])}, **more)


def _status(status: str, cost: int, difficulty: int, *, threat: bool) -> Modifier:
    effect = "kills" if status == "phantom" else f"inflicts {status}"
    text = f"{effect}{' one time in four' if threat else ''} (hazard {difficulty})"
    return Modifier(
        f"{status.title()} {'Threat' if threat else 'Hazard'}",
        cost,
        text,
        {"inflicts": (Affliction(status, difficulty, threat),)},
    )


DISTANCE = Modifier("Distance", 1, "reaches 3 tiles", {"reach": 2}, group="distance")
DISTANCES = (
    DISTANCE,
    Modifier("Great Distance", 2, "reaches anything in sight", {"reach": FAR}, group="distance"),
    Modifier("Absolute Distance", 4, "reaches anything you know of", {"reach": ANYWHERE}, group="distance"),
)
MAKES = tuple(
    Modifier(f"No {make.title()}", -2, f"useless on {make} things", {"barred": (make,)})
    for make in ("ancient", "advanced")
)
FLAWS = (
    Modifier("Imperfect", -1, "fails on 1 thing in 10", {"fails": 2}, group="flaw"),
    Modifier("Unreliable", -2, "fails on 1 thing in 4", {"fails": 5}, group="flaw"),
)
SLOW = Modifier("Slow", -2, "takes three actions", {"actions": 2})

_TABLE: dict[Kind, tuple[Modifier, ...]] = {
    "run": (_trait("Flight", 8, "flies in four directions, unless weighted", monsters_only=True),),
    "jump": (
        _trait("Mid-Air", 4, "can jump with nothing underfoot"),
        Modifier("Additional", 2, "one more jump a turn", {"jumps": 1}, each=True),
        _trait("Grab the Ledge", 1, "can pull up onto a ledge alongside, for 1 Run"),
        _trait("Max Height", -1, "every jump goes to the top"),
        _trait("Useless Airtime", -3, "no skills in the air"),
        _trait("Running Start", -2, "a jump goes sideways only after a run that way"),
    ),
    "open": (*DISTANCES, *MAKES, *FLAWS, SLOW),
    "break": (
        DISTANCE,
        _trait("Strike Synergy", 1, "also breaks whatever a Strike hits"),
        _trait("Quiet", 1, "wakes nothing"),
        *FLAWS,
        SLOW,
    ),
    "strike": (
        Modifier("Range", 1, "one tile further", {"reach": 1}, each=True),
        Modifier("Area", 2, "hits one more tile", {"area": 1}, each=True),
        _trait("Critical", 1, "double damage one time in ten"),
        _trait("Curve", 1, "goes round corners"),
        _trait("Pass-Through", 3, "goes through walls"),
        _trait("Pierce", 5, "goes through enemies, hurting each"),
        Modifier("Knock", 1, "knocks back a tile (hazard 10)", {"shoves": (Shove("knock", 1, 10),)}),
        Modifier("Powerful Knock", 5, "knocks all the way back (hazard 7)", {"shoves": (Shove("knock", FAR, 7),)}),
        Modifier("Pull", 1, "pulls three tiles (hazard 7)", {"shoves": (Shove("pull", 3, 7),)}),
        Modifier("Powerful Pull", 5, "pulls all the way in (hazard 5)", {"shoves": (Shove("pull", FAR, 5),)}),
        _trait("Delay", 1, "lays a bomb for three turns"),
        _trait("Persistent", 1, "lingers until you next act"),
        *(
            _status(status, cost, difficulty, threat=True)
            for status, cost, difficulty in (
                ("poison", 1, 8),
                ("slow", 2, 8),
                ("weight", 2, 8),
                ("seal", 2, 6),
                ("stun", 3, 8),
                ("phantom", 4, 5),
            )
        ),
        *(
            _status(status, cost, difficulty, threat=False)
            for status, cost, difficulty in (
                ("poison", 2, 5),
                ("slow", 3, 5),
                ("weight", 3, 5),
                ("seal", 4, 3),
                ("stun", 4, 4),
                ("phantom", 5, 3),
            )
        ),
        SLOW._replace(cost=-4),
        Modifier("Finite", -1, "100 uses, then 80, 60, 40, 20 and 6", {"finite": 1}, each=True),
        _trait("Recoil", -1, "pushes you back a tile"),
        _trait("Dangerous", -3, "hurts friends, and you"),
        _trait("Heavy", -3, "not in a turn when you move"),
        Modifier("Cardinal", -2, "straight lines only", {"aim": "cardinal"}, group="aim"),
        Modifier("Bidirectional", -4, "along one axis only", {"aim": "axis"}, group="aim"),
        Modifier("Only Down", -6, "straight down only", {"aim": "down"}, group="aim"),
        _trait("Damage Aura", 1, "hurts whatever it touches", monsters_only=True),
    ),
    "use": (
        *DISTANCES,
        _trait("Disable", 2, "can break a system quietly, so that it can be mended"),
        _trait("Program", 1, "can set a system to work later"),
        _trait("Understanding", 3, "tells what a system does"),
        *MAKES,
        *FLAWS,
        SLOW,
    ),
    "spot": (
        *(
            Modifier(f"No {name}", -2, f"misses {name.lower()}", {"barred": (name.lower(),)})
            for name in ("Traps", "Ambushes", "Secret Passages")
        ),
        _trait("Short Range", -2, "sees 5 tiles"),
        _trait("Active", -1, "finds traps only by a search, which takes an action"),
        *FLAWS,
    ),
    "resist": (
        _trait("Health Only", -2, "defeats no hazard", group="only"),
        _trait("Anti-Hazard Only", -4, "adds no health", group="only"),
        _trait("Hates Water", -1, "drowns after its rank in turns"),
        _trait("Sinks", -1, "cannot swim, even with Mid-Air"),
        *(
            Modifier(f"Anti-{status.title()}", cost, f"never suffers {status}", {"immune": (status,)})
            for status, cost in (("poison", 3), ("slow", 2), ("weight", 2), ("seal", 2), ("stun", 1))
        ),
        _trait("Shield", 1, "ignores strikes from one side", monsters_only=True),
        _trait("Wall", 4, "ignores strikes from all sides but one", monsters_only=True),
        _trait("Powerful Guard", 4, "can be hurt on one of its tiles only", monsters_only=True),
    ),
}
MODIFIERS = {kind: {modifier.id: modifier for modifier in modifiers} for kind, modifiers in _TABLE.items()}


def ability(key: str, skill: Skill, extra_ranks: int = 0, *, once: bool = False) -> Ability:
    """Each modifier's numbers, lists and traits are added to the plain skill's."""
    plain = Ability(key, skill, skill.ranks + extra_ranks, once)
    values: dict[str, Any] = {name: getattr(plain, name) for name in plain.__struct_fields__}
    for name in skill.modifiers:
        for field, more in MODIFIERS[skill.kind][name].gives.items():
            values[field] = values[field] | more if field == "traits" else values[field] + more
    return Ability(**values)


def uses(able: Ability) -> int:
    """How many there are in a full supply, or 0 for no limit."""
    return FINITE_USES[min(able.finite, MOST_FINITE)]


def described(able: Ability) -> str:
    names = able.skill.modifiers
    words = [
        MODIFIERS[able.kind][name].name + (f" x{names.count(name)}" if names.count(name) > 1 else "")
        for name in dict.fromkeys(names)
    ]
    return ", ".join(words)
