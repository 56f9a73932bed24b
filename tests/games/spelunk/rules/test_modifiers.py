"""Each modifier has a scene, and what is seen there without it and with it."""

import pytest

from delvekit.games.spelunk.content.modifiers import MODIFIERS
from tests.games.spelunk.arena import Arena, skill

CASES = {}


def case(kind, name, without, with_it, scene):
    CASES[kind, name] = without, with_it, scene


def foe(arena):
    return arena.foes[0] if arena.foes else None


TOWER = "... ... ... ... <.."
case("jump", "mid-air", False, True, lambda m: "jump" in Arena(TOWER, f"jump 0 additional {m}").do("jump", "rise").ids)
case("jump", "additional", False, True, lambda m: "jump" in Arena(TOWER, f"jump 0 {m}").do("jump", "fall").ids)
case("jump", "grab-the-ledge", False, True, lambda m: (1, 0) in Arena(".. .# .# <#", f"jump 0 {m}").reach)
case("jump", "max-height", True, False, lambda m: "fall" in Arena(TOWER, f"jump 0 {m}").do("jump").ids)
case(
    "jump",
    "useless-airtime",
    True,
    False,
    lambda m: "strike:strike:1,0" in Arena(".m <#", f"jump 0 {m}").do("jump").ids,
)
case("jump", "running-start", True, False, lambda m: "right" in Arena(TOWER, f"jump 0 {m}").do("jump").ids)

for kind, thing, near in (("open", "D", "<D"), ("use", "S", "<S#D"), ("break", "D", "<D")):
    action = f"{kind}:{kind}:{thing}"

    def offered(grid, m, kind=kind, action=action, **more):
        return action in Arena(grid, f"{kind} 1 {m}", **more).ids

    def works(m, face, kind=kind, action=action, near=near):
        state = Arena(near, f"{kind} 1 {m}", face=face).do(action).state
        return bool(state.switched or state.broken)

    def three_goes(m, kind=kind, action=action, near=near):
        arena = Arena(near, f"{kind} 1 {m}")
        return next(n for n in (1, 2, 3) if arena.do(action, "end").state.switched or arena.state.broken)

    case(
        kind,
        "distance",
        False,
        True,
        lambda m, f=offered, g=near: f(g.replace("<", "<.."), m) and not f(g.replace("<", "<..."), m),
    )
    case(kind, "imperfect", (True, True), (False, True), lambda m, f=works: (f(m, 2), f(m, 3)))
    case(kind, "unreliable", (True, True), (False, True), lambda m, f=works: (f(m, 5), f(m, 6)))
    case(kind, "slow", 1, 3, three_goes)
    if kind != "break":
        case(
            kind,
            "great-distance",
            False,
            True,
            lambda m, f=offered, g=near: f(g.replace("<", "<......"), m) and not f(g.replace("<", "<#"), m),
        )
        case(kind, "absolute-distance", False, True, lambda m, f=offered, g=near: f(g.replace("<", "<#"), m))
        for make in ("ancient", "advanced"):
            case(
                kind,
                f"no-{make}",
                True,
                False,
                lambda m, f=offered, g=near, t={thing: {"make": make}}: f(g, m, things=t),
            )

case("break", "strike-synergy", [], ["strike:strike:1,0"], lambda m: Arena("<D", f"break 1 {m}").offers("strike"))
case(
    "break",
    "quiet",
    False,
    True,
    lambda m: foe(Arena("<D..m", f"break 1 {m}", things={"m": {"asleep": True}}).do("break:break:D")).asleep,
)


def later(m, verb):
    arena = Arena("<S#D", f"use 1 {m}")
    arena.do(*arena.offers(verb), "end")
    return [bool(arena.state.switched), bool(arena.do("end").state.switched), bool(arena.offers("mend"))]


case("use", "disable", [False] * 3, [True] * 3, lambda m: later(m, "disable"))
case("use", "program", [False] * 3, [False, True, False], lambda m: later(m, "program"))
case(
    "use",
    "understanding",
    False,
    True,
    lambda m: "switches the barrier" in str((a := Arena("<S#D", f"use 1 {m}")).rules.actions(a.state)),
)


def spots(m, grid="<..T", face=20):
    return bool(Arena(grid, f"spot 2 {m}", face=face, things={grid[-1]: {"ruse": 2}}).state.spotted)


case("spot", "no-traps", True, False, spots)
case("spot", "no-ambushes", True, False, lambda m: spots(m, "<...m"))
case("spot", "no-secret-passages", True, False, lambda m: spots(m, "<..D"))
case("spot", "short-range", (True, True), (True, False), lambda m: (spots(m, "<....T"), spots(m, "<.....T")))
case(
    "spot",
    "active",
    (True, False),
    (False, True),
    lambda m: (
        spots(m),
        bool(m and Arena("<..T", f"spot 2 {m}", things={"T": {"ruse": 2}}).do("search").state.spotted),
    ),
)
case("spot", "imperfect", (True, True), (False, True), lambda m: (spots(m, face=2), spots(m, face=3)))
case("spot", "unreliable", (True, True), (False, True), lambda m: (spots(m, face=5), spots(m, face=6)))


def trapped(m, **trap):
    return Arena("<T", f"resist 4 {m}", things={"T": trap}).do("right", "end").hero


case("resist", "health-only", 14, 12, lambda m: trapped(m, difficulty=4).hp)
case("resist", "anti-hazard-only", 14, 10, lambda m: trapped(m, difficulty=4).hp)
case(
    "resist",
    "hates-water",
    [True, True],
    [True, False],
    lambda m: [bool((a := Arena("<~", f"resist 1 {m}").do("right", "end")).hero.hp), bool(a.do("end").hero.hp)],
)
case("resist", "sinks", True, False, lambda m: "jump" in Arena("<~ #~ #~", f"resist 1 {m}").do("right", "fall").ids)
for status in ("poison", "slow", "weight", "seal", "stun"):
    case("resist", f"anti-{status}", status, "", lambda m, status=status: trapped(m, status=status).status)


def health_after(m, grid="<m", more="", **how):
    arena = Arena(grid, f"strike 0 {more} {m}", **how)
    return [beast.hp for beast in (arena.strike() if arena.offers("strike") else arena).foes]


case("strike", "range", [20], [19], lambda m: health_after(m, "<.m"))
case(
    "strike",
    "area",
    [19, 20],
    [19, 19],
    lambda m: [b.hp for b in Arena("<mm", skill(f"strike 0 {m}", area=[[1, 0]] * bool(m))).strike().foes],
)
case("strike", "critical", ([19], [19]), ([18], [19]), lambda m: (health_after(m, face=1), health_after(m, face=2)))
case("strike", "curve", [20], [19], lambda m: health_after(m, "... <#m", "range range range"))
case("strike", "pass-through", [20], [19], lambda m: health_after(m, "<#m", "range"))
case(
    "strike",
    "pierce",
    [19, 20],
    [19, 19],
    lambda m: [b.hp for b in Arena("<mm", f"strike 0 range {m}").do(f"strike:strike:{1 + bool(m)},0").foes],
)
for name, grid, before, after, difficulty in (
    ("knock", "<m...", 1, 2, 10),
    ("powerful-knock", "<m...", 1, 4, 7),
    ("pull", "<.....m", 6, 3, 7),
    ("powerful-pull", "<.....m", 6, 1, 5),
):

    def shoved(m, grid=grid, difficulty=difficulty):
        resisting = ({"skills": [f"resist {rank}"]} for rank in (difficulty - 1, difficulty))
        return [foe(Arena(grid, f"strike 0 {'range ' * 5} {m}", monster=how).strike()).x for how in resisting]

    case("strike", name, [before] * 2, [after, before], shoved)


def walks_into(m):
    arena = Arena("<..m", f"strike 0 range {m}", monster={"routine": "chase", "skills": ["run 1"]})
    return [foe(arena.do(*arena.offers("strike:strike:2,0"))).hp, foe(arena.do("end")).hp, len(arena.state.lingering)]


case("strike", "delay", [20, 20, 0], [20, 19, 0], walks_into)
case("strike", "persistent", [20, 20, 0], [20, 19, 1], walks_into)
STATUSES = {"poison": (8, 5), "slow": (8, 5), "weight": (8, 5), "seal": (6, 3), "stun": (8, 4), "phantom": (5, 3)}
for status, difficulties in STATUSES.items():
    for form, difficulty in zip(("threat", "hazard"), difficulties, strict=True):

        def suffers(m, difficulty=difficulty):
            tries = ((1, difficulty - 1), (2, difficulty - 1), (1, difficulty))
            struck = (
                foe(Arena("<m", f"strike 0 {m}", face=face, monster={"skills": [f"resist {rank}"]}).strike())
                for face, rank in tries
            )
            return [beast.status if beast else "phantom" for beast in struck]

        case("strike", f"{status}-{form}", [""] * 3, [status, status * (form == "hazard"), ""], suffers)


def blows_in(turns, m):
    arena = Arena("<m", f"strike 0 {m}")
    for _ in range(turns):
        arena.do(*arena.offers("strike"), "end")
    return 20 - foe(arena).hp


case("strike", "slow", (2, 3), (0, 1), lambda m: (blows_in(2, m), blows_in(3, m)))
case("strike", "finite", 8, 6, lambda m: blows_in(8, f"{m} " * 6))
case("strike", "recoil", 1, 0, lambda m: Arena(".<m", f"strike 0 {m}").do("strike:strike:2,0").hero.x)
case("strike", "dangerous", 10, 9, lambda m: Arena("<m", skill(f"strike 0 area {m}", area=[[-1, 0]])).strike().hero.hp)
case(
    "strike",
    "heavy",
    (True, True),
    (False, False),
    lambda m: (
        bool(Arena("<.m", f"strike 0 {m}").do("right").offers("strike")),
        "left" in Arena(".<m", f"strike 0 {m}").strike().ids,
    ),
)
for name, left in (("cardinal", {"1,0", "0,1", "1,2"}), ("bidirectional", {"0,1"}), ("only-down", {"1,2"})):
    case(
        "strike",
        name,
        {"1,0", "2,0", "0,1", "1,2"},
        left,
        lambda m: {key[14:] for key in Arena(".mm m<. #m#", f"strike 0 range {m}").offers("strike")},
    )

case(
    "strike", "damage-aura", 10, 8, lambda m: Arena("<. #m", monster={"skills": [f"strike 2 {m}"]}).do("right").hero.hp
)
case(
    "run",
    "flight",
    2,
    0,
    lambda m: foe(Arena("<..m #... #...", monster={"routine": "fly", "skills": [f"run 1 {m}"]}).do("end")).y,
)
for name, expected in (("shield", ([20], [19])), ("wall", ([19], [20]))):
    case(
        "resist",
        name,
        ([19], [19]),
        expected,
        lambda m: tuple(
            health_after("", grid, monster={"skills": [skill(f"resist 0 {m}", side="left")]}) for grid in ("<m", "m<")
        ),
    )
case(
    "resist",
    "powerful-guard",
    ([19], [19]),
    ([19], [20]),
    lambda m: tuple(
        health_after("", grid, monster={"size": [2, 1], "skills": [f"resist 0 {m}"]}) for grid in ("<m.", "m.<")
    ),
)


def test_every_one_of_the_84_has_a_scene():
    assert set(CASES) == {(kind, name) for kind, table in MODIFIERS.items() for name in table} and len(CASES) == 84


@pytest.mark.parametrize(("kind", "name"), CASES)
def test_a_modifier_does_what_it_says(kind, name):
    without, with_it, scene = CASES[kind, name]
    assert (scene(""), scene(name)) == (without, with_it)


def test_a_friend_in_a_doorway_is_one_aim_and_has_the_warning():
    arena = Arena("##### #<D.# #####", "strike 2", "break 1 strike-synergy", party=2)
    arena.state.switched, arena.state.heroes[1].x = ("D",), 2
    blows = [action for action in arena.rules.actions(arena.state) if action.id.startswith("strike")]
    assert [bool(action.warning) for action in blows] == [True]
