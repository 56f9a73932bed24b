"""What ordinary verbs mean, by the ids of the bundled Combat Table and encounters."""

from collections.abc import Mapping

from delvekit.core.rules import Verb

SPELL_MOVES = ("move:f", "move:l")
SPELL_OPTIONS = ("unlock", "purify", "dim", "float", "hide", "sleep", "halt", "mend", "shine", "still")

VERBS: Mapping[Verb, tuple[str, ...]] = {
    "attack": ("move:k", "move:s", "move:t", "move:b", *SPELL_MOVES),
    "flee": ("choose:run", "step-back"),
    "take": ("take",),
    "drop": ("drop",),
    "use": (*(f"choose:{spell}" for spell in SPELL_OPTIONS), *SPELL_MOVES),
    "eat": ("choose:eat",),
    "open": ("choose", "door"),
    "wait": ("move:w", "choose:wait"),
}
