"""The rules in brief."""

GUIDE = (
    (
        "Aim",
        "Destroy the Black Gate and walk out alive. The first mirror tells its level, and a mirror on that level tells "
        "how many new tiles away it is. A new party is far too weak for it: go in, gather gold and experience, come "
        "out by the Maze Gate to heal and train, and go in again. Another adventure may set another goal: the sheet "
        "always gives it.",
    ),
    (
        "Meetings",
        "Half of all new rooms hold monsters, and one in six of other tiles. You may negotiate, then bribe. Once a "
        "fight begins, nobody retreats.",
    ),
    (
        "Fights",
        "Each side stands in ranks of three. The front rank strikes the nearest enemy; the second shoots and casts. "
        "A D6 plus combat bonus (CB) and skill gives the wounds, which come off strength (ST). Each round one of the "
        "party may step to an empty place, so pull the wounded back.",
    ),
    (
        "Magic",
        "A spell costs its caster ST. Many fail if the target rolls its resistance (RV) or less on a D6. Each "
        "adventure has its own sun, which says how many spells each caster can use.",
    ),
    ("Features", "Fountains, statues, altars and the like may be examined once, by one character, for good or ill."),
)
