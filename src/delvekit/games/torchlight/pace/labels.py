"""The plain actions as the brisk menu words them: each with its chance and stake, and a line of help."""

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import a, the
from delvekit.core.grid import COMPASS, beside
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.content.talents import TALENTS
from delvekit.games.torchlight.pace import stakes, ways
from delvekit.games.torchlight.pace.condition import wounds
from delvekit.games.torchlight.rules import character, encounters, offers, sharyah, signposts
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.housekeeping import must_fight
from delvekit.games.torchlight.rules.matchup import BLIND_ROUNDS, caught_penalty
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Asking, Offered, Rerolling, State, Trial

HELP = {
    "search": "It may turn up food or a talisman, or a trap or a creature. The chance goes when you leave.",
    "turn-back": "You go back to the room behind. This one waits as it is.",
    "enter": "You take what the room brings.",
    "descend": "There is no way back up.",
    "shortcut": "One-off rooms on your record stand in for a stair. There is no way back up.",
    "fight": "Each side adds a d10 to its combat value, and the lower is hurt. After it there is no retreat.",
    "fight-to-end": "Rounds are fought until one of you is beaten, or only a flash charge could save you.",
    "retreat": "If you get away, the creature waits in its room, unhurt.",
    "flash": f"The foe fights at -8 for {BLIND_ROUNDS} rounds. After it there is no retreat.",
    "repel": "It leaves if you pass an intuition test. If not, you must fight, with no other stone.",
    "try": "You have one such try. Unless it ends the meeting, the creature is still there afterwards.",
    "slip-past": "Neither of you can hurt the other, so it lets you by.",
    "withdraw": "You go back to the room behind, and the creature stays.",
    "swap": "You take the new thing, and this one stays on the floor.",
    "drop": "It stays on this room's floor.",
}


def worded(book: Book, state: State, action: Action) -> Action:
    """A short menu needs no headings, so the action loses its group."""
    verb, _, key = action.id.partition(":")
    about = wording.described(book.items[key]) if verb in ("eat", "wield", "wear", "invoke", "pick-up", "use") else ""
    if verb == "invoke" and sharyah.power_of(book.items[key]).is_for_fights:
        about += f" Whether it wakes or not, {must_fight(state.hero)}."
    label = _label(book, state, verb, key) or action.label
    return replace(action, label=label, group="", help=HELP.get(verb, about))


def noted(label: str, *notes: str) -> str:
    said = "; ".join(filter(None, notes))
    return f"{label} ({said})" if said else label


def _label(book: Book, state: State, verb: str, key: str) -> str:
    """Nothing, where the rules' own label will do."""
    match verb:
        case "north" | "east" | "south" | "west":
            return _exit(book, state, COMPASS.index(verb))
        case "do":
            feature = next(feature for feature in offers.open_features(book, state, state.room) if feature.id == key)
            return noted(told(book, state, feature.label), stakes.risk(book, state, feature.then))
        case "choose":
            return _option(book, state, key)
        case "try":
            tactic = next(tactic for tactic in encounters.tactics(book, state) if tactic.id == key)
            return noted(told(book, state, tactic.label), stakes.risk(book, state, tactic.then))
        case "use":
            return noted(f"Use {the(book.items[key])}", stakes.risk(book, state, book.items[key].use))
        case "enter":
            return noted("Go in", stakes.risk(book, state, book.modifiers[state.room.modifier].effects))
        case "search":
            return "Search (it may be food or a talisman, or a trap)"
        case "fight":
            return "Fight one round"
        case "flash":
            bag = bag_of(book, state.hero.gear)
            assert bag.flash is not None
            foe = book.creatures[state.opponent.meeting.creature]
            return f"Throw {a(bag.flash)} (blinds {foe.object}; {len(bag.of_kind('flash'))} left)"
        case "retreat":
            return _retreat(book, state)
        case "repel":
            odds = stakes.chance(book, state, Trial("intuition"))
            return f"Drive it off with {the(book.items[key])} ({odds:.0%}, or fight)"
        case "invoke":
            return _power(book, state, book.items[key])
        case "eat":
            return _meal(state, f"Eat {a(book.items[key])}", book.items[key])
        case "eat-it":
            return _meal(state, "Eat it now", book.items[state.asked(Offered).item])
        case "wield" if state.foe:
            return f"Wield {the(book.items[key])} ({stakes.edge(book, state, book.items[key]):+} against this foe)"
        case "swap":
            dropped = book.items[key]
            return f"Drop {a(dropped) if bag_of(book, state.hero.gear).count(dropped) > 1 else the(dropped)}"
        case "reroll":
            asked = state.asked(Rerolling)
            left = character.rerolls_left(state.hero, asked.talent)
            return (
                f"Re-roll with {TALENTS[asked.talent][0]} ({stakes.chance(book, state, asked.trial):.0%}; {left} left)"
            )
        case "accept":
            return noted("Accept it", stakes.penalty(book, state, state.asked(Rerolling).trial.failed))
    return ""


def _exit(book: Book, state: State, side: int) -> str:
    if side in ways.healing_doors(book, state):
        room = state.rooms[beside(state.at, side)]
        trouble = "it is unfinished" if room.pending else ""
        gift = f"restores {book.house.secret_door_heals} endurance"
        return noted(f"Take the secret door {COMPASS[side]} to room {room.number}", gift, trouble)
    if beside(state.at, side) in state.rooms:
        return ""
    return ": ".join(filter(None, (COMPASS[side].capitalize(), signposts.door_label(book, state, side))))


def _meal(state: State, label: str, food: Item) -> str:
    gain = min(food.heals, wounds(state.hero))
    restores = f"restores {gain} of its {food.heals}" if gain < food.heals else f"restores {gain}"
    return noted(label, restores, "your strength returns" if state.hero.fatigue else "")


def _option(book: Book, state: State, key: str) -> str:
    phase = state.phase
    choice = phase.choice if isinstance(phase, Asking) else book.modifiers[state.room.modifier].way_through
    assert choice is not None
    option = next(option for option in choice.options if option.id == key)
    return noted(told(book, state, option.label), stakes.risk(book, state, option.then))


def _retreat(book: Book, state: State) -> str:
    creature = book.creatures[state.opponent.meeting.creature]
    tests = encounters.LUCK_TESTS[creature.motivation]
    if not tests:
        return f"Retreat ({creature.pronoun} will not follow)"
    odds, penalty = stakes.chance(book, state, Trial("luck")) ** tests, caught_penalty(state.hero)
    return f"Retreat ({odds:.0%}, or fight{f' at {penalty}' if penalty else ''})"


def _power(book: Book, state: State, stone: Item) -> str:
    power = sharyah.power_of(stone)
    does = {
        "heal": f"restore {power.amount or 'all'} endurance",
        "kindle": "light a torch",
        "calm": "clear the way",
        "blast": f"deal {power.amount}",
        "ward": f"fight at {power.amount:+}",
        "dazzle": "blind it",
    }[power.does]
    odds = f"{stakes.chance(book, state, Trial('intuition')):.0%}" if power.test else "sure"
    return noted(f"Use {the(stone)}", f"{odds} to {does}", "once only" if power.recharge == "quest" else "")
