"""The rules in brief."""

GUIDE = (
    (
        "Aim",
        "Find what the quest sends you for before your stamina (ST) runs out. There are no dice, so a loss can always "
        "be learned from, and a hint says whether you can still win.",
    ),
    (
        "The Tome",
        "It has ten columns of four runes. Each column that you cross off at the start gives 1 ST. A spell crosses "
        "off a rune for each of its letters, for good.",
    ),
    (
        "Chambers",
        "On entering, you meet each number in the chamber, the nearest first. Whatever you leave behind is gone. "
        "Keys are never used up, and you carry one weapon at most.",
    ),
    (
        "Fights",
        "You see the enemy's whole list of moves. Each round you answer with one that may follow your last. An "
        "attack deals 1 against any attack, or against a defence that is lower on the Combat Table, which is on your "
        "sheet. When its list runs out the enemy flees, but it is back whenever you return.",
    ),
)
