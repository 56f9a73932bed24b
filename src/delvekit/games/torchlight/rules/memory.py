"""Text that tells what the adventure remembers: its counters, the hero's deeds and what is in the pack."""

from collections import Counter

from delvekit.games.torchlight.content.book import HERO_NAME, SLAIN, Book
from delvekit.games.torchlight.state import State


def told(book: Book, state: State, text: str) -> str:
    """A pack's text, with each mention in braces filled in. A deed is 1 once done, and an item as many as are held."""
    if "{" not in text:
        return text
    values = {SLAIN: state.kills, **Counter(state.hero.gear.owned), **dict.fromkeys(state.deeds, 1)}
    values |= {key: book.counters.value(state.counters, key) for key in book.counters.by_id}
    name = "\0"  # no pack can hold this, and so the player's own words are never read as a mention
    return book.mentions.worded(text.replace(f"{{{HERO_NAME}}}", name), values).replace(name, state.hero.name)
