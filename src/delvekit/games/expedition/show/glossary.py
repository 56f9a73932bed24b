"""Every term of the rules, and each thing that the party has or has seen, with the figures of the moment."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed, many, sentence
from delvekit.core.kernel import Engine
from delvekit.core.view import Term
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Creature, Supply
from delvekit.games.expedition.rules import (
    arrival,
    characters,
    clock,
    food,
    goals,
    lights,
    memory,
    muster,
    outfit,
    places,
    powers,
    rests,
)
from delvekit.games.expedition.show import sheet
from delvekit.games.expedition.state import Member, State

STANDING = {
    "check,checks": "A d20, plus a Passion that applies and less any penalty. "
    "It passes on 13, unless another figure is given.",
    "advantage,disadvantage": "With advantage a Check takes the better of two dice, and with disadvantage the worse.",
    "passion,passions": "Proportion, Beauty, Sublime and Pathos. The one that applies is added to a Check.",
    "proportion": "The Passion for Attack and Defense, and for passing traps, forcing doors and falling back.",
    "beauty": "The Passion for winning creatures over, and for breaking their morale.",
    "sublime,pathos": "The two Passions for casting. Each spell uses one of them.",
    "health": "At 0 from wounds a character is down, and at 0 from hunger dead. "
    "A night in a camp or a town restores it.",
    "will,will die,will dice": "A character's dice for damage, healing and Health. Each even level from 4 adds one.",
    "armour,armor": "It is lost before Health, and the blow that empties it goes no further. "
    "A night in a camp or a town restores it.",
    "shield": "It adds 1 to Defense.",
    "attack": "A Check of Proportion. "
    "A pass deals the Will roll, a failure the least that it could, a 20 the most and a 1 nothing.",
    "defense,defence": "A Check of Proportion against each blow. "
    "A pass takes 1 damage, a failure the foe's roll, a 20 none and a 1 the most.",
    "bout": "One exchange in a fight: each side acts once.",
    "initiative": "Each Bout both sides roll a d6, and the higher acts first. Ties go to the party.",
    "surprise": "The side that has it acts first in the first Bout.",
    "zone,zones": "Melee, Near and Distant. Each character may step to the next once a Bout, for free.",
    "melee": "The zone at the front. Foes in Melee strike only those in it, and no spell can be aimed from it.",
    "near": "The middle zone, from which one can shoot or cast at foes in Melee or Near.",
    "distant": "The farthest zone. Foes in Melee are out of its reach. "
    "The party gets away once all who stand are there.",
    "morale": "At half strength, most foes flee or yield if the party passes a Check of Beauty. It is tried once.",
    "reaction": "Creatures who see the party roll 2d6, with their temper: up to 5 attacks, and 12 is generous.",
    "marching order,front,flank,rear": "The front finds the way and starts in Melee. "
    "The flank is warned of traps and starts in Near. The rear starts in Distant.",
    "vanguard,leader": "The foremost character, who makes the Checks to keep the way, pass a trap and force a door.",
    "down,fallen,times come round": "Whoever is down must be carried to a camp or a town, and then risks an injury "
    "or death. The third fall kills.",
    "injury,injuries": "A lasting one costs a point of a Passion, or of Health.",
    "level,experience,xp": "Treasure spent in town is experience, shared equally. "
    "Level 2 takes 2,000, and each level doubles it.",
    "round": "Ten minutes underground: one room, one try at a door, or a whole fight.",
    "turn,hex": "An hour in the wilderness: one hex of the map, or a whole fight.",
    "lost": "A party that strays off known ground, or moves in the dark, may not know where it is until it meets a "
    "place that it knows.",
    "road": "Nobody gets lost on the way to one, and no wanderers come there.",
    "trail": "It keeps the party from straying. From three days old, it takes a Check to follow.",
    "secret,secrets,clue": 'No search finds one. Act on something odd in a description, as in "try lift the rug".',
    "search": "It is never rolled. Given its time and a light, it finds all that is not a secret.",
    "trap,traps": "With someone on the flank, the party can take time to pass one safely. "
    "Otherwise the leader makes a Check.",
    "dwellers": "Creatures who keep to one room. Those who were slipped past may notice a party that lingers.",
    "guardian,prize": "Each dungeon has a prize, and whatever guards it must be beaten. "
    "Where the rooms make a grid, it lies in the south-east.",
    "catastrophe": "Weather, raiders or spoilt supplies. A stay without a camp, or in an old one, risks it.",
    "straggler,stragglers,astray": "By an optional rule, one who loses sight of the front is no help until found.",
    "spell,spells": "Casting takes a Check, and rolls a d12 for each Will die. "
    "A failure loses the spell until a night in a camp or a town.",
    "hunger,hungry,eat,meal": "Everyone uses a ration and water at midnight. "
    "Each day without is -1 to rolls and Health, which can kill.",
}


def glossary(rules: Engine[Book, State], state: State) -> Iterator[Term]:
    return (memory.as_told(rules.book, state, term) for term in _terms(rules.book, state))


def _terms(book: Book, state: State) -> Iterator[Term]:
    yield from (Term(tuple(names.split(",")), text) for names, text in (STANDING | _figures(book, state)).items())
    yield from (_member(book, state, who) for who in state.party)
    yield from _gear(book, state)
    for calling in book.classes.values():
        figures = f"a Will die of {calling.will} sides and up to {calling.armour_cap} Armour"
        yield Term((calling.name,), f"A class with {figures}, who {muster.TALENTS[calling.talent]}.")
    for spell in book.spells.values():
        yield Term(
            (spell.name,), f"{spell.text} A Check of {capital(spell.passion)}, to {powers.PURPOSES[spell.does]}."
        )
    for injury in book.injuries.values():
        yield Term((injury.name,), f"A lasting injury, which costs a point of {capital(injury.passion or 'health')}.")
    yield from map(_creature, _creatures_seen(book, state))
    if not state.tracker:
        yield from _places(book, state)


def _figures(book: Book, state: State) -> dict[str, str]:
    house, left = state.house, rests.before_rest(state)
    next_rest = f"The next is in {counted(left, clock.unit(state))}." if left > 0 else "It is due now."
    return {
        "rest": f"A Rest is due after {counted(house.rounds_before_rest, 'Round')} or "
        f"{counted(house.turns_before_rest, 'Turn')}, and takes {house.rest_length} more. {next_rest}",
        "penalty,tired,fatigue": "Pushing on without a Rest takes it off every roll and off Health. "
        f"It is now {state.fatigue + characters.weariness(state)}.",
        "door,locked door,lock": "A lockpicker with lockpicks opens one in a Round, unless it needs a key. "
        f"Forcing it takes a Round and a Check of {house.lock_check}.",
        "goal,aim,quest": sentence(goals.goal(book, state).name),
        "whole rest,whole rests": f"After {house.whole_rests} Rests underground, each leaves -1 until a camp or a "
        f"town. The party has had {state.rests}.",
        "camp": f"It takes a Camp item a person, and is safe for {counted(house.safe_days, 'day')}. "
        f"The party has {counted(state.have('camp'), 'item')}.",
        "light": f"Dwellers notice one {house.notice_odds} times in 6, and a candle {house.candle_odds} in 6. "
        f"Burning now: {sheet.light(state)}.",
        "wandering monsters,wanderers,monster roll": f"They come on {house.wandering_odds} in 6, every "
        f"{counted(house.wandering_every, 'Round')} and every Turn off the road.",
        "food": "Each needs a ration and water at midnight. "
        f"There is enough for {counted(food.days_left(state), 'day')}.",
        "treasure": f"Spent in town, it is experience. The party has {state.treasure}.",
        "gold": f"It buys supplies once the treasure is spent, and earns no experience. The party has {state.gold}.",
        "slots,slot": f"Each character has {outfit.SLOTS}, for arms and stacks of supplies. "
        f"The party fills {sheet.load(book, state)}.",
    }


def _member(book: Book, state: State, who: Member) -> Term:
    calling = book.classes[who.calling]
    health = f"{characters.health(book, state, who)} of {characters.full_health(book, who)} Health"
    about = f"{who.name}, of {calling.name} and level {characters.level(who)}, {muster.TALENTS[calling.talent]}."
    return Term((who.name,), f"{about} {health} and {who.armour_left} Armour, in the {who.post}.")


def _gear(book: Book, state: State) -> Iterator[Term]:
    burns = {light: counted(lights.lasts(state.house, light), "Round") for light in lights.FUEL}
    uses: dict[Supply, str] = {
        "torch": f"One burns for {burns['torch']}, and shows the next rooms.",
        "candle": f"One burns for {burns['candle']}, and shows only its own room.",
        "lantern": "It burns oil. Shuttered, it shows nothing and is never noticed.",
        "oil": f"A flask keeps a lantern lit for {burns['lantern']}.",
        "tinderbox": "A first light cannot be struck without one.",
        "camp": "A camp takes one for each person.",
        "ration": "Each person eats one at midnight.",
        "water": "Each person drinks a day's at midnight.",
        "rope": "It adds 1 to a Check to pass a trap.",
        "crowbar": "It gives advantage in forcing a door.",
        "lockpicks": "With them, a lockpicker opens any door in a Round.",
    }
    for gear in book.content.gear:
        yield Term(
            (gear.id, gear.name),
            f"{uses[gear.id]} The party has {state.have(gear.id)}, and each costs {gear.cost} gold.",
        )


def _creatures_seen(book: Book, state: State) -> Iterator[Creature]:
    if state.band:
        yield state.band.entered or book.creatures[state.band.creature]
    yield from (book.creatures[area.dwellers.creature] for area in state.areas.values() if area.dwellers)


def _creature(kind: Creature) -> Term:
    ways = [f"strikes for up to {kind.damage}"]
    if kind.shoots:
        ways.append("shoots from Near")
    if kind.guardian:
        ways.append("guards the prize")
    return Term((kind.name, many(kind)), f"{kind.text} It {listed(ways)}.")


def _places(book: Book, state: State) -> Iterator[Term]:
    yield Term(
        (book.content.town.name, "town", "inn"), f"{book.content.town.text} Shop, sleep and spend treasure here."
    )
    if state.phase == "trap":
        trap = arrival.trap_here(book, state)
        yield Term((trap.name, "hazard", "danger"), trap.warning)
    if state.encounter:
        yield Term((book.encounters[state.encounter].name,), book.encounters[state.encounter].text)
    for key in state.entrances.values():
        fate = "Its prize is taken." if places.looted(book, state, key) else "Its prize is still there."
        yield Term((book.dungeons[key].name,), f"{capital(book.dungeons[key].rumour)} {fate}".strip())
    for area in state.areas.values():
        if area.place:
            place = book.places[area.place]
            yield Term(
                (place.name,), place.text if area.visited else "The party has seen it from afar, and not been there."
            )
    for terrain in book.terrains.values():
        yield Term(
            (terrain.name,),
            f"Off a road or known ground, the leader needs {terrain.difficulty} on a d20 to keep the way into it.",
        )
