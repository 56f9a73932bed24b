"""The ten talents: their names, what they do in brief, and which exclude each other."""

from delvekit.games.torchlight.content.effects import Talent

TALENTS: dict[Talent, tuple[str, str]] = {
    "strong-back": (
        "Strong Back",
        "No carry limits (-1 combat value and agility beyond them). Passes any strength test against a fall.",
    ),
    "heroic-confidence": ("Heroic Confidence", "+1 combat value in each fight until you lose a round."),
    "back-to-the-wall": ("Back to the Wall", "No penalty for being caught in a retreat."),
    "beast-slayer": ("Beast Slayer", "+1 combat value against all but Dreya'dim. Not with a dagger."),
    "dreyadim-bane": ("Dreya'dim Bane", "+2 combat value against Dreya'dim, then -1 strength until you eat."),
    "leap-of-fate": ("Leap of Fate", "Re-roll three failed jumps."),
    "skin-of-the-teeth": ("Skin of the Teeth", "At 0 endurance, one more round to win and live."),
    "shadar-in-the-making": ("Shadar in the Making", "Re-roll two failed intuition tests."),
    "weaponmastery": ("Weaponmastery", "+1 combat value until you lose or change your first weapon."),
    "blessed-by-providence": ("Blessed by Providence", "Re-roll two failed luck tests."),
}
MAX_TALENTS = 2
RIVALS: tuple[tuple[Talent, ...], ...] = (
    ("beast-slayer", "dreyadim-bane", "weaponmastery"),
    ("leap-of-fate", "blessed-by-providence"),
)
REROLLS: dict[Talent, int] = {"leap-of-fate": 3, "shadar-in-the-making": 2, "blessed-by-providence": 2}
