"""A fight's rounds: the party attacks, the monsters attack, and each side reorganises. Nobody retreats."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.events import Aside, Event
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import blows, endings, meetings, monsters, orders, ranks, warnings
from delvekit.games.labyrinth.rules.events import Ending, Loss
from delvekit.games.labyrinth.rules.events.fights import (
    CharmBroke,
    FightBegan,
    FoughtOut,
    GateSilenced,
    Reinforced,
    Stepped,
    Turned,
)
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.rules.warnings import IN_DANGER, warned
from delvekit.games.labyrinth.state import NO_PLACE, Fighter, State, Task

LONGEST_RUN = 30
FIGHT_OUT = Action("fight-out", "Fight it out")
ATTACK = Action("as-before", "Everyone attacks")
AS_BEFORE = Action("as-before", "Everyone attacks as before")
ORDERS = Action("orders", "Give each an order, then reorganise")
HOLD = Action("hold", "Hold the line")
NEWS = (Turned, CharmBroke, Reinforced, Ending)


def begin(turn: Turn) -> None:
    """Each starts with the right weapon in hand. After a bribe is refused, the party loses its first attack."""
    state, book = turn.state, turn.book
    if not state.met.running:
        turn.tell(FightBegan(state.at))
    there_is_a_stench = "stench" in [book.powers[foe.monster] for foe in state.foes]
    for who in ranks.standing(state.party):
        if there_is_a_stench:
            monsters.stink(turn, who)
        blows.ready(who, blows.weapon_for(book, who))
    if state.met.bribe:
        turn.then(Task("enemy"), Task("second-thoughts"), Task("round-over"))
    elif state.met.running:
        _fight_out(turn)
    else:
        turn.then(Task("round"))


def choices(book: Book, state: State) -> list[Action]:
    peril = warnings.of_the_monsters(book, state, state.party)
    friends = warnings.of_turned_friends(state)
    no_later_choice = peril.next_phase and not orders.will_anyone_be_asked(book, state, state.party)
    return [
        warned(FIGHT_OUT, peril.fought_out, friends),
        warned(AS_BEFORE if state.met.round else ATTACK, peril.next_phase, friends),
        warned(ORDERS, peril.next_phase) if no_later_choice else ORDERS,
    ]


def start_round(turn: Turn, _: Task, action: str, __: Answers) -> None:
    if action == FIGHT_OUT.id:
        _fight_out(turn)
        return
    attack, step = ("orders", "regroup") if action == ORDERS.id else ("attack", "second-thoughts")
    attacks = [Task(attack, who.id) for who in ranks.standing(turn.state.party)]
    turn.then(*attacks, Task("enemy"), Task(step), Task("round-over"))


def second_thoughts(turn: Turn) -> None:
    """In a round without orders, the party's step is offered only when it is needed."""
    party = turn.state.party
    if ranks.must_step(party) or any(who.hp <= IN_DANGER for who in ranks.front(party)):
        turn.then(Task("regroup"))


def _fight_out(turn: Turn) -> None:
    """Fight with weapons until it ends, someone falls or changes sides, or a wound leaves someone in danger.

    It stops short of the party's step, so that whoever is in danger can be pulled back before the next blow.
    """
    state, first_event, rounds = turn.state, len(turn.events), 0
    health, slain = [(who, who.hp) for who in state.party], len(state.met.slain)
    is_opening = not state.met.round
    try:
        endings.resolve(turn)
        while state.foes and rounds < LONGEST_RUN:
            rounds += 1
            attackers = ranks.standing(state.party)
            before = [(who, who.hp) for who in attackers]
            _exchange_blows(turn, attackers)
            if not state.foes:
                break
            if _is_alarming(state, before):
                turn.then(Task("regroup"), Task("round-over"))
                return
            was_alone = state.met.alone
            _join_a_lone_front_character(turn)
            _end_round(turn)
            if was_alone and len(ranks.standing(state.party)) != len(before):
                break
        turn.then(Task("round" if state.foes else "victory"))
    finally:  # the game may end in the middle
        wounds = tuple([(who.name, hp - who.hp) for who, hp in health if hp > who.hp])
        story = tuple(turn.events[first_event:])
        summary = FoughtOut(rounds, len(state.met.slain) - slain, wounds, len(state.foes), story, is_opening)
        turn.events[first_event:] = [summary, *[event if _is_news(event) else Aside(event) for event in story]]


def _exchange_blows(turn: Turn, attackers: list[Fighter]) -> None:
    state = turn.state
    for who in attackers:
        who.order = ""
        if state.foes and who.slot != NO_PLACE and who in state.party:
            orders.use_weapon(turn, who)
            endings.resolve(turn)
    monsters.take_their_phase(turn)
    endings.resolve(turn)


def _is_alarming(state: State, before: list[tuple[Fighter, int]]) -> bool:
    ranks_have_changed = len(ranks.standing(state.party)) != len(before)
    return ranks_have_changed or any(who.hp < hp and who.hp <= IN_DANGER for who, hp in before)


def _is_news(event: Event) -> bool:
    """Whether it changes who is in the party, and so is worth telling beside the sum of several rounds."""
    return event.ours if isinstance(event, Loss) else isinstance(event, NEWS)


def steps(book: Book, state: State) -> Iterator[Action]:
    """The party moves one of its number one step, and must if a front character stands alone."""
    if not endings.any_awake(state.foes):
        yield HOLD
        return
    if not (ranks.must_step(state.party) and any(ranks.steps(state.party))):
        yield HOLD
    for who, slot in ranks.steps(state.party):
        yield Action(f"step:{who.id}:{slot}", f"{who.name} to {ranks.place_name(slot)}")


def reorganise(turn: Turn, _: Task, action: str, __: Answers) -> None:
    if action == HOLD.id:
        _join_a_lone_front_character(turn)
    else:
        _verb, key, slot = action.split(":")
        _step(turn, turn.state.get(key), int(slot), turn.state.party)


def _join_a_lone_front_character(turn: Turn) -> None:
    """The one with most ST left steps up."""
    party = turn.state.party
    if turn.state.foes and ranks.must_step(party) and (possible := list(ranks.steps(party))):
        who, slot = max(possible, key=lambda step: step[0].hp)
        _step(turn, who, slot, party)


def _step(turn: Turn, who: Fighter, slot: int, side: list[Fighter]) -> None:
    who.slot = slot
    ranks.close_up(side)
    turn.tell(Stepped(who.name, slot, who.id))


def _end_round(turn: Turn) -> None:
    """One monster steps forward into a gap, and the party joins one who was ambushed."""
    state = turn.state
    state.met.round += 1
    if len(state.foes) > 1 and (step := ranks.gap_to_fill(state.foes)):
        _step(turn, *step, state.foes)
    if state.met.alone == "one-round":
        endings.bring_in_the_party(state)
        turn.tell(Reinforced())


def round_over(turn: Turn) -> None:
    endings.resolve(turn)
    if turn.state.foes:
        _end_round(turn)
    turn.then(Task("round" if turn.state.foes else "victory"))


def victory(turn: Turn) -> None:
    """A bribe that was refused comes back with the spoils."""
    state = turn.state
    if turn.book.content.gate.blasts and endings.lord_is_slain(turn.book, state):
        turn.tell(GateSilenced(turn.book.goal.name))
    if turn.book.house.first_aid:
        turn.heal_all(turn.book.house.first_aid)
    meetings.close(turn, gold=state.met.bribe)
    meetings.stand_down(turn, fought=True)
