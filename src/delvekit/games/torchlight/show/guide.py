"""The rules in brief, for `rules` at the prompt."""

GUIDE = (
    (
        "Aim",
        "The usual quest goes down to level 3. The sheet lists its steps, which in the bundled adventure lead to the "
        "Orncryst. One missed on its own level can still turn up lower down. In Free Play the levels never end, and "
        "you choose the objective. You lose at 0 endurance, or when your last torch goes out. "
        "An adventure's house rules are on the sheet.",
    ),
    (
        "Rooms",
        "Each unexplored exit rolls a new room, unless the adventure has a fixed map. "
        "It may be modified, and then you may turn back at the door; it may "
        "hold an encounter; last, it may allow one search, before you leave. Rooms already cleared roll nothing. An "
        "exit that meets a blank wall is a one-way secret door, which restores 5 endurance once a level.",
    ),
    (
        "Tests",
        "Roll a d10. It passes if it shows your attribute or less. Heavy armour counts against agility tests only.",
    ),
    (
        "Fights",
        "Your combat value (CV) is strength plus agility plus bonuses. Each round, both sides add a d10 to their CV. "
        "Winning by 4 or more deals 4, and by less deals 1. A lead of 4 CV makes a fight nearly safe; an even fight "
        "is a coin toss for your life. A flash charge takes 8 from the foe's CV for two rounds.",
    ),
    (
        "Retreat",
        "Before the first round you may run. An ambivalent creature lets you go, a territorial one takes a luck "
        "test, and a persistent one takes two. If it catches you, you fight at -1 CV. If not, it waits in its room.",
    ),
    (
        "Carrying",
        "You can hold six found items, beside what you bought. All your Sharyah count as one, and Nahla bread as "
        "none. Six rations is the most. You can eat or drop things at any time outside a fight.",
    ),
    (
        "Sharyah",
        "These talismans wake on an intuition test. Each has a power, and drives off creatures that are averse to "
        "it. You may try one on each foe. Meeting the twin of one you hold sends you from the room, and a fourth "
        "kind explodes. You keep them for your next game.",
    ),
    (
        "Going down",
        "Take any stair, or, if you have found none on this level, spend five of the one-off rooms on your record. "
        "There is no way back up. Below level 3, creatures come in groups of up to three.",
    ),
)
