"""Combat by ranks: the five phases of a round, the monsters' powers, and the end of a fight."""

from collections.abc import Iterator
from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.core.events import Aside, Note
from delvekit.core.grammar import capital, counted, listed
from delvekit.games.labyrinth import perils, ranks, spells
from delvekit.games.labyrinth.blows import bonus, gate_is_awake, in_hand, is_spared, ready, strike, targets, weapon_for
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.meetings import spoils
from delvekit.games.labyrinth.perils import CHARM_PHASES, IN_DANGER, warned
from delvekit.games.labyrinth.ranks import WIDTH
from delvekit.games.labyrinth.state import Fighter, Held, State, Task
from delvekit.games.labyrinth.turn import Turn

STENCH, TROLL_PHASES, LONGEST_RUN = -2, 3, 30


def battle(turn: Turn, _: Task) -> None:
    state, book = turn.state, turn.book
    if not state.met.running:
        turn.say("The fight begins.")
    stench = "stench" in [book.powers[foe.monster] for foe in state.foes]
    for who in ranks.standing(state.party):
        if stench and not turn.resists(who):
            who.fight_cb += STENCH
            turn.say("The stench sickens {}: -2 CB.", who.name, tone="bad")
        ready(who, weapon_for(book, who))
    if state.met.bribe:
        turn.then(Task("enemy"), Task("second-thoughts"), Task("round-over"))
    elif state.met.running:
        _run(turn)
    else:
        turn.then(Task("round"))


def round_actions(book: Book, state: State, _: Task) -> tuple[Action, ...]:
    _out, as_before, orders = ROUNDS[bool(state.met.round)]
    peril = perils.of_the_monsters(book, state, ranks.front(state.party))
    unasked = peril and not any(_will_be_asked(book, state, who) for who in state.party)
    return (
        fight_out(book, state),
        warned(warned(as_before, peril), perils.of_turned_friends(state)),
        warned(orders, peril) if unasked else orders,
    )


def fight_out(book: Book, state: State) -> Action:
    peril = perils.of_the_monsters(book, state, ranks.front(state.party), fought_out=True)
    return warned(warned(_OUT, peril), perils.of_turned_friends(state))


def _will_be_asked(book: Book, state: State, who: Fighter) -> bool:
    """Whether they have a choice of order, however few foes are left by then."""
    if who.slot // WIDTH != 1:
        return False
    return _is_thrown(book, weapon_for(book, who)) or any(spells.castable(book, state, who, ("combat",)))


def with_last_warning(book: Book, state: State, offers: list[Action]) -> list[Action]:
    """The last choice before the monsters strike carries the warning of what they could do."""
    if len(offers) == 1 or not any(task.do == "enemy" for task in state.agenda):
        return offers
    later = [who for task in state.agenda[1:] if task.do == "orders" and (who := _in_the_ranks(state, task.who))]
    peril = perils.of_the_monsters(book, state, ranks.front(later))
    if not peril or any(_will_be_asked(book, state, who) for who in later):
        return offers
    return [offer if offer.id.startswith("cast:cease-fire:") else warned(offer, peril) for offer in offers]


def start_round(turn: Turn, _: Task, action: str, __: object) -> None:
    state = turn.state
    if action == "fight-out":
        _run(turn)
        return
    asking = action == "orders"
    attacks = [Task("orders" if asking else "attack", who.id) for who in ranks.standing(state.party)]
    turn.then(*attacks, Task("enemy"), Task("regroup" if asking else "second-thoughts"), Task("round-over"))


def second_thoughts(turn: Turn, _: Task) -> None:
    """In a round without orders, the party's step is offered only when it is needed."""
    party = turn.state.party
    if ranks.must_step(party) or any(who.hp <= IN_DANGER for who in ranks.front(party)):
        turn.then(Task("regroup"))


def _run(turn: Turn) -> None:
    """Fight with weapons until it ends, someone falls or changes sides, or a wound leaves someone in danger.

    It stops short of the party's step, so that whoever is in danger can be pulled back before the next blow.
    """
    state, first, rounds = turn.state, len(turn.events), 0
    before = [(who, who.hp) for who in state.party]
    slain, alarmed = len(state.met.slain), False
    try:
        while not is_over(turn) and rounds < LONGEST_RUN:
            rounds += 1
            standing = ranks.standing(state.party)
            health = [(who, who.hp) for who in standing]
            for who in standing:
                who.order = ""
                if not is_over(turn) and who.slot >= 0 and turn.is_friend(who):
                    _use_weapon(turn, who)
            enemy_phase(turn, None)
            if is_over(turn):
                break
            alarmed = ranks.count(state.party) != len(standing) or any(was > who.hp <= IN_DANGER for who, was in health)
            if alarmed:
                break
            _forced_step(turn)
            _end_round(turn)
            if ranks.count(state.party) != len(standing):  # the others have joined one who fought alone
                break
    finally:
        events = turn.events[first:]
        hurt = [f"{who.name} {hp - who.hp}" for who, hp in before if hp > who.hp]
        kills = len(state.met.slain) - slain
        facts = counted(rounds, "round"), counted(kills, "monster") if kills else "nothing", listed(hurt)
        sentence = "In {} the party slays {}" + (". Wounds taken: {}." if hurt else ".")
        summary = Note(sentence, facts, "bad" if hurt else "good")
        turn.events[first:] = [summary, *[e if type(e) is Note and _is_news(e) else Aside(e) for e in events]]
    if alarmed:
        turn.then(Task("regroup"), Task("round-over"))
    else:
        turn.then(Task("victory" if is_over(turn) else "round"))


def _is_news(note: Note) -> bool:
    """Whether it changes who is in the party, and so is worth telling beside the sum of a run."""
    return note.tone in ("note", "ending") or (note.tone == "bad" and len(note.facts) == 1)


def attack(turn: Turn, task: Task) -> None:
    """As before: the same spell if it can still be cast, or else a blow."""
    state = turn.state
    who = None if is_over(turn) else _in_the_ranks(state, task.who)
    if who is None:
        return
    if who.order and who.slot // WIDTH == 1 and who.order in spells.castable(turn.book, state, who, ("combat",)):
        spells.cast(turn, who, who.order, _aimed_at(who, spells.targets(turn.book, state, who, who.order)))
    else:
        _use_weapon(turn, who)


def _in_the_ranks(state: State, key: str) -> Fighter | None:
    for who in state.party:
        if who.id == key and who.slot >= 0:
            return who
    return None


def _use_weapon(turn: Turn, who: Fighter) -> None:
    foes = turn.state.foes
    if (held := weapon_for(turn.book, who)) and (reach := targets(who, foes)):
        if who.aim == WAIT.id and _is_thrown(turn.book, held):
            return
        target = reach[0] if len(reach) == 1 else _aimed_at(who, reach)
        if is_spared(turn.state, target):
            turn.say("{} will not strike {}.", who.name, target.name)
        else:
            strike(turn, who, held, target, "good")


def _is_thrown(book: Book, held: Held | None) -> bool:
    return held is not None and book.weapons[held[0]].reach == "thrown"


def _aimed_at(who: Fighter, reach: list[Fighter]) -> Fighter:
    """The foe that they were last ordered against, while it is awake and in reach, or else the weakest."""
    for foe in reach:
        if foe.id == who.aim and not foe.asleep:
            return foe
    return min(reach, key=_last_resort)


def _last_resort(foe: Fighter) -> tuple[bool, bool, int]:
    """Monsters come before friends who have turned, and the waking before sleepers."""
    return not foe.monster, foe.asleep, foe.hp


def order_actions(book: Book, state: State, task: Task) -> Iterator[Action]:
    who = _in_the_ranks(state, task.who)
    if who is None or not _any_awake(state.foes):
        yield WAIT
        return
    held, reach = weapon_for(book, who), targets(who, state.foes)
    if held and not in_hand(book, who, held):
        yield Action("strike", f"Change to the {book.weapons[held[0]].name}")
    elif held:
        arm = "Strike" if held[0] == "claws" else capital(book.weapons[held[0]].name)
        for foe in reach:
            is_fatal = not foe.monster and perils.is_fatal(book.usual_wounds(held[0], bonus(book, who, held)), foe)
            warning = perils.could_kill("The blow", [foe]) if is_fatal else ""
            yield Action(f"strike:{foe.id}", f"{arm} at {foe.name} (ST {foe.hp})", warning=warning)
    if WIDTH <= who.slot < 2 * WIDTH:
        yield from spells.actions(book, state, [who], ("combat",))
    if held is None or _is_thrown(book, held) or _only_friends(reach):
        yield WAIT


def _only_friends(foes: list[Fighter]) -> bool:
    return not (foes and foes[0].monster) and not any(foe.monster for foe in foes)


def _any_awake(foes: list[Fighter]) -> bool:
    return bool(foes) and not (foes[0].asleep and all(foe.asleep for foe in foes))


def give_order(turn: Turn, task: Task, action: str, _: object) -> None:
    verb, _, key = action.partition(":")
    who = _in_the_ranks(turn.state, task.who)
    if who is None:
        return
    held, who.order = weapon_for(turn.book, who), ""
    who.aim = WAIT.id if action == WAIT.id and _is_thrown(turn.book, held) else key if verb == "strike" else ""
    if verb == "cast":
        spells.begin(turn, key)
    elif verb == "strike" and held:
        strike(turn, who, held, turn.state.get(key) if key else who, "good")


def is_over(turn: Turn) -> bool:
    """His death dismisses the demons; sleepers die once no monster is awake; and the party joins one who fell alone."""
    state, meeting = turn.state, turn.state.meeting
    if meeting is None:
        return True
    if state.foes and not (state.foes[0].asleep or meeting.alone or meeting.slain or state.gate == "found"):
        return False  # as it nearly always is, and this is asked before every blow
    gate = turn.book.content.gate
    if state.foes and _lord_is_slain(state, gate.lord):
        for demon in [foe for foe in state.foes if foe.monster == gate.guard.monster]:
            turn.say("{} is dismissed.", demon.name, tone="good")
            turn.remove(demon, "away")
    if state.foes and not _any_awake(state.foes):
        for foe in state.foes.copy():
            if foe.monster:
                turn.wound(foe, foe.hp + foe.mage_armor)
        for friend in state.foes.copy():
            turn.change_sides(friend, "")
    if meeting.alone and not ranks.front(state.party):
        if meeting.alone == "throughout":
            for thrall in [foe for foe in state.foes if not foe.monster]:
                turn.say("{} is never seen again.", thrall.name, tone="bad")
                thrall.gold, thrall.jewels, thrall.items, thrall.weapons = 0, (), (), ()
                turn.remove(thrall, "dead")
            state.foes, meeting.slain = [], ()
        _party_joins(turn)
    return not state.foes


def _lord_is_slain(state: State, lord: str) -> bool:
    """On either side, since he can be charmed."""
    for kind, _ in state.met.slain:
        if kind == lord:
            return True
    return state.gate == "found" and any(who.monster == lord and who.status for who in state.party)


def _party_joins(turn: Turn) -> None:
    turn.state.met.alone = ""
    ranks.march(turn.state.party)


def enemy_phase(turn: Turn, _: Task | None) -> None:
    state, book = turn.state, turn.book
    for foe in ranks.standing(state.foes):
        if is_over(turn):
            return
        if not foe.asleep and not foe.status and not turn.is_friend(foe):
            _monster_acts(turn, foe)
    for _blast in range(book.content.gate.blasts):
        if not gate_is_awake(book, state) or is_over(turn):
            break
        turn.say("The Black Gate casts Blast.")
        spells.harm(turn, book.spells["blast"], _one_of(turn, ranks.front(state.party)))


def _one_of(turn: Turn, fighters: list[Fighter]) -> Fighter:
    """Among equals, monsters roll."""
    if len(fighters) == 1:
        return fighters[0]
    return sorted(fighters, key=ranks.BY_SLOT)[(turn.d6("whom they go for") - 1) * len(fighters) // 6]


def _monster_acts(turn: Turn, foe: Fighter) -> None:
    state, book, gift = turn.state, turn.book, turn.book.powers[foe.monster]
    foe.phases += gift != "regenerate" or foe.hp < foe.st
    if gift == "regenerate" and foe.hp < foe.st and foe.phases % TROLL_PHASES == 0:
        turn.heal(foe, 1)
    if foe.slot >= 2 * WIDTH:
        return
    if gift == "lightning" and foe.hp > (lightning := book.spells["lightning"]).cost:
        foe.hp -= lightning.cost
        turn.say("{} casts Lightning.", foe.name)
        spells.harm(turn, lightning, _one_of(turn, ranks.front(state.party)))
    elif gift == "charm" and foe.phases <= CHARM_PHASES:
        turn.say("{} casts Charm.", foe.name)
        if not turn.resists(victim := _one_of(turn, ranks.front(state.party))):
            turn.say("{} turns on the party.", victim.name, tone="note")
            turn.change_sides(victim, "" if victim.monster else foe.id)
            turn.check_loss()
    elif held := weapon_for(book, foe):
        strike(turn, foe, held, _one_of(turn, targets(foe, state.party)), "bad")


def step_actions(book: Book, state: State, _: Task) -> Iterator[Action]:
    steps = ranks.steps(state.party) if _any_awake(state.foes) else []
    if not steps or not ranks.must_step(state.party):
        yield HOLD
    for who, slot in steps:
        yield _step_action(who.id, who.name, slot)


@lru_cache(maxsize=1024)
def _step_action(key: str, name: str, slot: int) -> Action:
    return Action(f"step:{key}:{slot}", f"{name} to {ranks.place_name(slot)}")


def take_step(turn: Turn, _: Task, action: str, __: object) -> None:
    if action == "hold":
        _forced_step(turn)
    else:
        key, slot = action.split(":")[1:]
        _step(turn, turn.state.get(key), int(slot), turn.state.party)


def _forced_step(turn: Turn) -> None:
    party = turn.state.party
    if ranks.must_step(party) and turn.state.foes:
        who, slot = max(ranks.steps(party), key=lambda step: step[0].hp)
        _step(turn, who, slot, party)


def _step(turn: Turn, who: Fighter, slot: int, side: list[Fighter]) -> None:
    who.slot = slot
    ranks.close_up(side)
    turn.say("{} steps to {}.", who.name, ranks.place_name(slot))


def _end_round(turn: Turn) -> None:
    """One monster steps forward into a gap."""
    state = turn.state
    state.met.round += 1
    if len(state.foes) > 1 and (step := ranks.gap_to_fill(state.foes)):
        _step(turn, *step, state.foes)
    if state.met.alone == "one-round":
        _party_joins(turn)
        turn.say("The rest of the party joins in.", tone="note")


def round_over(turn: Turn, _: Task) -> None:
    if not is_over(turn):
        _end_round(turn)
    turn.then(Task("round" if turn.state.foes else "victory"))


def victory(turn: Turn, _: Task) -> None:
    state, meeting = turn.state, turn.state.met
    if _lord_is_slain(state, turn.book.content.gate.lord):
        turn.say("Its master is dead, and the Black Gate falls silent.", tone="good")
    turn.then(Task("stand-down", n=1), *spoils(turn.book, state), Task("gold", n=meeting.bribe), Task("share"))


def stand_down(turn: Turn, task: Task) -> None:
    """With `n` there was a fight, so what was meant for the next one is spent."""
    for who in turn.state.party if task.n or turn.state.met.round else ():
        who.fight_cb, who.free_spells, who.shielded, who.thrown, who.phases = 0, False, False, False, 0
        who.order = who.aim = ""
    ranks.march(turn.state.party)
    turn.then(Task("aftermath"))


def experience(turn: Turn, task: Task) -> None:
    if task.n:
        free = turn.state.free
        share = task.n // len(free)
        for who in free:
            who.xp += share
        turn.say("Each survivor gains {} experience.", share, task.n, tone="good", why="{1} in all, for the ST slain.")


WAIT, HOLD = Action("pass", "Wait"), Action("hold", "Hold the line")
_OUT, _ORDERS = Action("fight-out", "Fight it out"), Action("orders", "Give each an order, then reorganise")
ROUNDS = tuple(
    (_OUT, Action("as-before", label), _ORDERS) for label in ("Everyone attacks", "Everyone attacks as before")
)
