"""The rules in brief."""

GUIDE = (
    (
        "Aim",
        "Bring the great treasure home from the farthest dungeon, unless the adventure sets a goal of its own, which "
        "the sheet then gives. Rumours in town put each dungeon on the map, and "
        "treasure from any nearer ones, spent in town, is experience. Level 4 brings a second Will die, for damage "
        "and Health. The figures here are the usual ones, which an adventure's house rules may change.",
    ),
    (
        "Time",
        "A hex takes an hour's Turn. A room, a search or a fight takes a Round of ten minutes. Rest after 4 Turns or "
        "6 Rounds, or suffer a growing penalty on every roll, damage too, and on Health. The two are counted apart: "
        "each penalty is lifted by its own kind of Rest, or by a night's sleep. After six Rests underground, only a "
        "camp or a town restores you. At midnight each needs a ration and water.",
    ),
    (
        "The way",
        "Off roads and known ground, whoever leads makes a Check, and a failure can lose the party. Only those on the "
        "flank are warned of traps in time. A Rest in the open uses a Camp item each, and the camp is safe for 3 days.",
    ),
    (
        "Light",
        "A torch or a candle burns for 6 Rounds, and a flask of oil for 24. Dwellers notice a torch or a lantern half "
        "the time, and a candle one time in six. Those who have not noticed you can be surprised, or slipped past.",
    ),
    (
        "Fights",
        "You roll for both sides: a d20 plus Proportion against 13, to attack and to defend. A Defense that passes "
        "still takes 1 damage, and only a 20 takes none. Armour goes before Health, and comes back with a night's "
        "sleep in a camp. Whoever drops must be carried to safety.",
    ),
    (
        "Secrets",
        'Searching a room or a hex finds what is lying about. For the rest, read closely, and "try" your idea in a '
        "few words.",
    ),
    (
        "The tracker",
        "At a real table there is no quest and no map. Say what the party does, and the tracker keeps the clock, the "
        "lights and the supplies, and makes the rolls that fall due.",
    ),
)
