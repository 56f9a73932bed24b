"""For each question, the errands on offer and the plain actions that are real choices."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.games.labyrinth.pace.menu import fights, leisure, town
from delvekit.games.labyrinth.pace.menu.offers import everything
from delvekit.games.labyrinth.pace.sight import Sight

NUMBERS = {"explore": 1, "patrol": 1, "home": 2, "triumph": 1, "fight-out": 1, "fight-on": 1}
MENUS: dict[str, Callable[[Sight], Iterable[Action]]] = {
    "leisure": leisure.at_leisure,
    "meeting": fights.on_meeting,
    "round": fights.in_a_round,
    "orders": fights.ordering,
    "regroup": fights.regrouping,
    "give": leisure.giving,
    "town": town.in_town,
    "train": town.in_training,
}
HELP = {
    "explore": "Walks on and lays tiles until there is a fight, a trap or something to examine.",
    "patrol": "Walks the known tiles in search of wandering monsters, for their experience and gold.",
    "home": "Walks to the {entrance} and leaves. Outside, all wounds heal, and the party can train and take on others.",
    "triumph": "Walks to the {entrance} and leaves, which wins the game.",
    "level": "Walks to the nearest stairs, and takes them. Each level has its own measure of danger and treasure.",
    "gate": "Walks to the {goal}. Any guards must be dealt with first.",
    "mirror": "Walks to a mirror that can tell more of where the {goal} is.",
    "friend": "Walks to the tile where one of the party waits.",
    "tend": "Those behind cast their cures on the wounded in front, and keep 3 ST for themselves. No potion is drunk.",
    "relieve": "It changes the marching order, until you change it again.",
    "share": "Arms go to whoever gains most, and each other find to the hardiest. It stops at one that could kill.",
    "drill": "Each spends all they can on what you last chose for them, or else on what suits their place.",
    "refill": "Takes on the apprentices whom the party most needs, with their usual weapons.",
    "one-round": "Each strikes their usual blow, and the monsters strike back.",
    "fight-on": "Each strikes their usual blow until the fight ends, someone falls, or someone is in danger.",
    "fight-out": "Fights with weapons until it ends, someone falls or turns, or someone is down to 3 ST.",
    "fight": "Begins the fight, and stops before each round so that you can cast spells and choose targets.",
    "orders": "Plays one round, asking each who has a spell or no usual blow, and then offers a step.",
    "negotiate": "One free try. If they agree, the party may pass and they stay here. If not, nothing is lost.",
    "bribe": "One try. If they take it they stand aside; if not, they strike first.",
    "examine": "One of the party takes whatever comes of it, good or ill. It can be done once.",
    "choose": "The one who is named carries it out. A test passes on a D6 of the figure given, or less.",
    "magic": "Lists the spells and potions that can be used outside a fight.",
    "return": "A new sun is rolled, and the party goes in by the {entrance}. The maze is as it was left.",
    "hire": "Choose each apprentice's race, name and weapons. They cost nothing.",
    "hold": "Nobody changes place this round.",
}


def menu(sight: Sight) -> Iterator[Action]:
    choices = MENUS.get(sight.known.asked.do, everything)
    for action in choices(sight):
        about = action.help or sight.book.with_names(HELP.get(action.id.partition(":")[0], ""))
        yield replace(action, help=about, group="")
