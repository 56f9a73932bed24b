"""The little that is said before a choice at the brisk pace. The story has just told whatever changed."""

from msgspec.structs import replace

from delvekit.core.grammar import capital, listed, some, the
from delvekit.core.grid import opposite
from delvekit.core.pace import Sight
from delvekit.core.view import View
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Roll
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.pace.condition import wounds
from delvekit.games.torchlight.rules import carrying
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import State


def view(sight: Sight[Book, State], plain: View) -> View:
    """Lessons stand in for the tips, and endurance is given only when some is lost."""
    book, state = sight.book, sight.known
    if not state.depth or not sight.actions:
        return plain
    hero = state.hero
    health = f"Endurance {hero.endurance} of {hero.max_endurance}." if wounds(hero) else ""
    match state.phase:
        case phases.Meeting() | phases.Fighting() if plain.stage:
            parts = [_figures(book, state), plain.stage.foes[0].intent]
        case phases.Asking(choice=choice):
            parts = [told(book, state, choice.question), health]
        case phases.AtDoorway():
            asked = book.modifiers[state.room.modifier].way_through
            parts = [_beyond(state), told(book, state, asked.question) if asked else "Do you go in?", health]
        case phases.Offered(item=key):
            parts = [_no_room(book, state, book.items[key]), health]
        case phases.Exploring():
            parts = [health or "What now?"]
        case _:
            return replace(plain, prompt=plain.prompt[:1])
    if bag_of(book, hero.gear).torches == 1:
        parts.append("This is your last torch.")
    return replace(plain, prompt=(" ".join(filter(None, parts)),))


def _figures(book: Book, state: State) -> str:
    hero, foe = state.hero, state.opponent
    pairing = matchup(book, state, foe)
    stance = pairing.stance(foe)
    group = foe.meeting.count
    which = f"{capital(pairing.creature.name)} {foe.beaten + 1} of {group}. " if group > 1 else ""
    their = pairing.creature.possessive
    values = f"Combat value {total(stance.ours)} to {their} {total(stance.theirs)}"
    return f"{which}{values}, endurance {hero.endurance} to {their} {foe.endurance}."


def _beyond(state: State) -> str:
    """What can be seen from the door, where it bears on going in."""
    known = {
        "an encounter": Roll("encounters") in state.agenda,
        "a search": phases.Cleared(search=True) in state.agenda,
        "a way down": state.room.way_down,
        "no other exit": set(state.room.exits) <= {opposite(state.facing)},
    }
    things = listed(thing for thing, is_there in known.items() if is_there)
    return f"Inside: {things}." if things else ""


def _no_room(book: Book, state: State, item: Item) -> str:
    hero = state.hero
    if carrying.fits(book, hero, hero.gear, item):
        return f"You have room for {the(item)} now."
    if carrying.is_fourth_stone(hero.gear, item):
        return "A fourth Sharyah is fatal to hold. Which do you leave?"
    if item.max_carried and carrying.has_most(hero.gear, item):
        return f"You can carry only {some(item.max_carried, item)}."
    return "Your pack is full. What do you leave?"
