"""A round of a fight, told in the pack's words. Nothing here changes a rule or draws on any dice."""

import zlib
from collections.abc import Sequence

from delvekit.core.grammar import capital
from delvekit.games.pagequest.content.schema import Move, Voice


def intent(voice: Voice, move: Move) -> str:
    """An enemy's move to come, with its name in it, as in "casts Flame"."""
    return voice.intents.get(move.letter) or move.intent or f"plays {move.name}"


def in_turn(phrases: Sequence[str], place: str, times_used: int) -> str:
    """Each phrase comes before any comes again. The place decides which is first."""
    return phrases[(zlib.crc32(place.encode()) + times_used) % len(phrases)] if phrases else ""


def clash(ours: Move, you: str, theirs: Move, foe: str, *, is_hurt: bool) -> str:
    """Both attempts in one sentence. A "but" comes before whichever got the better of the other."""
    we_attack, they_attack = ours.type == "attack", theirs.type == "attack"
    if we_attack and they_attack:
        words = f"{you} just as {foe}"
    elif we_attack:
        words = f"{foe}, and {you}" if is_hurt else f"{you}, but {foe}"
    elif they_attack:
        words = f"{you}, but {foe}" if is_hurt else f"{foe}, but {you}"
    else:
        words = f"{you}; {foe}"
    return f"{capital(words)}."


def toll(voice: Voice, dealt: int, taken: int) -> str:
    losses = []
    if dealt:
        losses.append(f"{voice.pronoun} loses {dealt} EN")
    if taken:
        losses.append(f"you lose {taken} ST")
    return f"{capital(', and '.join(losses))}." if losses else ""
