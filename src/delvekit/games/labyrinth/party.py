"""Setting out: the draft, spells, the marching order and the sun."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Ranks, Text
from delvekit.core.grammar import capital, listed
from delvekit.games.labyrinth import maze, ranks
from delvekit.games.labyrinth.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.schema import Profile
from delvekit.games.labyrinth.state import ENTRANCE, Fighter, State, Task
from delvekit.games.labyrinth.turn import Answers, Turn, raise_potential, skill, train

HEROES, FULL, ADVISED = 3, 6, 4
NAMESAKES = ("", " II", " III", " IV", " V", " VI")
FIGURES = ("st", "cb", "rv")
HEALING = ("heal", "rejuvenate")


def opening(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("quick-start", "Quick start: three heroes by lot, and three apprentices")
    players = Number("players", "Players", state.players, 1, FULL, "They share this screen, and draw in turn.")
    yield Action("draft", "Draft a party", fields=(players,))


def begin(turn: Turn, _: Task, action: str, values: Answers) -> None:
    state, quick = turn.state, action == "quick-start"
    state.players = values.get("players", state.players)
    rolling = list(range(1, state.players + 1))
    while len(rolling) > 1:
        faces = [turn.d6(f"player {player}, to draw first") for player in rolling]
        rolling = [player for player, face in zip(rolling, faces, strict=True) if face == max(faces)]
    if state.players > 1:
        turn.say("Player {} rolls highest, and draws first.", rolling[0])
    state.next_player, heroes = rolling[0], list(turn.book.content.heroes)
    for _pick in range(HEROES):
        hero = heroes.pop(turn.dice.secret(len(heroes)) - 1)
        _introduce(turn, _enlist(turn, hero, hero.id))
    for race in (turn.book.content.races * HEROES)[:HEROES] if quick else ():
        who = _apprentice(turn, race, race.name, race.weapons)
        who.st = who.hp = who.st + 1
    if quick:
        names = (who.name + f" (player {who.player})" * (state.players > 1) for who in state.party[HEROES:])
        turn.say("The apprentices are {}.", listed(names))
    turn.then(*([Task("set-out", n=1)] if quick else [Task("recruit"), Task("set-out")]))


def _enlist(turn: Turn, profile: Profile, key: str, name: str = "") -> Fighter:
    state = turn.state
    who = Fighter(key, name or profile.name, profile.st, profile.st, profile.rv, profile.cb, race=profile.race)
    who.weapons, who.skills, who.potential = (
        tuple((w, 0) for w in profile.weapons),
        dict(profile.skills),
        profile.potential,
    )
    who.player, state.next_player = state.next_player, state.next_player % state.players + 1
    state.party.append(who)
    pass_the_draw(state)
    return who


def pass_the_draw(state: State) -> None:
    """Clockwise, to the first player with the fewest characters, so that whoever lost one gets the next."""
    clockwise = [(state.next_player - 1 + n) % state.players + 1 for n in range(state.players)]
    state.next_player = min(clockwise, key=[who.player for who in state.party].count)


def _introduce(turn: Turn, who: Fighter) -> None:
    side = f"player {who.player}" if turn.state.players > 1 else "the party"
    sentence = "{} the {} joins {}: ST {}, RV {}, CB {}" + ", magic {}/{}/{}" * any(who.potential) + "."
    turn.say(sentence, who.name, who.race, side, who.st, who.rv, who.cb, *who.potential)


def _apprentice(turn: Turn, race: Profile, name: str, weapons: tuple[str, ...]) -> Fighter:
    taken = {member.name for member in turn.state.party}
    name = next(name + suffix for suffix in NAMESAKES if name + suffix not in taken)
    who = _enlist(turn, race, turn.fresh_id(race.id), name)
    who.weapons = tuple((kind, 0) for kind in weapons)
    who.potential = turn.book.content.potentials[turn.d6(f"the magic potential of {name}") - 1]
    return who


def weapon_fields(book: Book, held: tuple[str, ...]) -> tuple[Choice, ...]:
    options = book.weapon_options
    labels = {"first": "Primary weapon", "second": "Second weapon"}
    return tuple(
        Choice(key, label, (*held, options[0].id, options[0].id)[n], options)
        for n, (key, label) in enumerate(labels.items())
    )


def recruits(book: Book, state: State, _: Task) -> Iterator[Action]:
    for race in book.content.races if len(state.party) < FULL else ():
        skills = ", ".join(f"{ABILITIES.get(name, name)} +{value}" for name, value in race.skills.items())
        fields: tuple[Field, ...] = (Text("name", "Name", race.name, 20), *weapon_fields(book, race.weapons))
        yield Action(
            f"recruit:{race.id}",
            f"{capital(race.race)} apprentice: ST {race.st}, RV {race.rv}, {skills}",
            fields=fields,
        )
    yield Action(
        "done", "Take nobody else", warning="A party of fewer than four rarely lasts." * (len(state.party) < ADVISED)
    )


def recruit(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action != "done":
        race = next(race for race in turn.book.content.races if race.id == action[8:])
        who = _apprentice(turn, race, values["name"], (values["first"], values["second"]))
        who.untried = True
        _introduce(turn, who)
        turn.then(task)


def set_out(turn: Turn, task: Task) -> None:
    """The rulebook's steps, in its order. With `n`, nothing is asked."""
    turn.then(
        Task("spells", key="known", n=task.n),
        *(Task("bonus", who.id) for who in turn.state.free if who.untried),
        Task("form-up", n=task.n),
        Task("sun"),
        Task("spells", key="usable", n=task.n),
        Task("enter"),
    )


def bonuses(book: Book, state: State, task: Task) -> Iterator[Action]:
    who = state.get(task.who)
    for gain in ("st", who.weapons[0][0], *ABILITIES):
        yield Action(f"bonus:{gain}", gain_label(book, who, gain))


def take_bonus(turn: Turn, task: Task, action: str, _: Answers) -> None:
    who = turn.state.get(task.who)
    who.untried = False
    improve(turn, who, action[6:])


def _measure(book: Book, who: Fighter, gain: str) -> tuple[str, int]:
    """The name of something that can be trained, and how much of it they have."""
    if gain in FIGURES:
        return gain.upper(), getattr(who, gain)
    if gain in SUNS:
        return f"{gain} potential", who.potential[SUNS.index(gain)]
    return ABILITIES.get(gain) or f"{book.weapons[gain].name} skill", skill(who, gain)


def gain_label(book: Book, who: Fighter, gain: str) -> str:
    return "+1 {} (now {})".format(*_measure(book, who, gain))


def improve(turn: Turn, who: Fighter, gain: str) -> None:
    if gain in FIGURES:
        setattr(who, gain, getattr(who, gain) + 1)
        who.hp = who.st
    elif gain in SUNS:
        raise_potential(who, gain, 1)
    else:
        train(who, gain, 1)
    turn.say("{} now has {} {}.", who.name, *_measure(turn.book, who, gain), tone="good")


def form_up(turn: Turn, task: Task) -> None:
    """The marching order is kept from one adventure to the next, unless there are newcomers."""
    free = turn.state.free
    if any(who.home < 0 for who in free):
        ranks.line_up(sorted(free, key=lambda who: -(who.st + who.cb - sum(who.potential) / 3)))
        for who in free:
            who.home = who.slot
        turn.then(*[Task("order")] * (not task.n))


def roll_sun(turn: Turn, _: Task) -> None:
    face = turn.d6("the dominant sun")
    turn.state.sun = (face - 1) // 2
    turn.say(
        "The {} sun rules.", SUNS[turn.state.sun], face, tone="note", why="A D6 of {1}: 1-2 red, 3-4 yellow, 5-6 blue."
    )


def _spells_for(book: Book, state: State, who: Fighter, which: str) -> tuple[list[str], list[str]]:
    """The spells to choose from, and those chosen so far. Spells gained in play are beyond both counts.

    Known: as many as the highest digit. Usable: the sun's digit, from those known.
    """
    if not any(who.potential):
        return [], []
    studied = sorted([key for key in who.known if key not in who.costs], key=book.spell_order.__getitem__)
    if which == "known":
        count = max(0, max(who.potential) - len(studied))
        pool = [key for key in book.studies if key not in who.known] if count else []
    else:
        pool, count = studied, who.potential[state.sun]
    liked = list(dict.fromkeys([key for key in who.favoured if key in pool] + pool)) if who.favoured else pool
    return pool, liked[:count]


def _named(book: Book, spells: list[str]) -> str:
    return listed(book.spells[key].name for key in spells)


def spell_choices(book: Book, state: State, task: Task) -> Iterator[Action]:
    """Each caster has a suggestion, so the whole list is shown only for one who wants something else."""
    yield Action("suggested", "Go on with these spells")
    for who in () if task.n else state.free:
        pool, picks = _spells_for(book, state, who, task.key)
        if 0 < len(picks) < len(pool):
            options = tuple([book.spell_options[key] for key in pool])
            field = Picks("spells", f"Spells for {who.name}", tuple(picks), options, len(picks), least=len(picks))
            label = f"Change for {who.name}{f' (player {who.player})' * (state.players > 1)}: {_named(book, picks)}"
            yield Action(f"pick-spells:{who.id}", label, fields=(field,))


def choose_spells(turn: Turn, task: Task, action: str, values: Answers) -> None:
    book, state = turn.book, turn.state
    if action != "suggested":
        who = state.get(action.partition(":")[2])
        who.favoured = tuple(dict.fromkeys((*values["spells"], *who.favoured)))
        turn.then(task)
        return
    for who in state.free:
        _, picks = _spells_for(book, state, who, task.key)
        if task.key == "known":
            who.known += tuple(picks)
            if picks and not task.n:
                turn.say("{} learns {}.", who.name, _named(book, picks))
        else:
            who.usable = (*picks, *who.costs)
            if picks:
                turn.say("{} can cast {}.", who.name, _named(book, picks))


def order_action(book: Book, state: State) -> Action:
    return _order_action(*[(w.slot, w.id, w.name, w.hp, w.cb, not w.known) for w in state.party if w.slot >= 0])


@lru_cache(maxsize=64)
def _order_action(*present: tuple[int, str, str, int, int, bool]) -> Action:
    places, options = [""] * ranks.PLACES, []
    for slot, key, name, hp, cb, no_spells in sorted(present):
        places[slot] = key
        options.append(Option(key, name, f"ST {hp}, CB {cb}" if no_spells else f"ST {hp}, CB {cb}, spells"))
    field = Ranks("order", "Marching order", tuple(places), tuple(options), ranks.WIDTH, min(2, len(options)))
    return Action("order", "Change the marching order", "Party", fields=(field,))


def orders(book: Book, state: State, _: Task) -> list[Action]:
    rows = groupby(ranks.standing(state.party), lambda who: who.slot // ranks.WIDTH)
    shown = "; then ".join(listed(who.name for who in rank) for _, rank in rows)
    return [Action("keep-order", f"The strongest in front: {shown}"), order_action(book, state)]


def set_order(turn: Turn, _: Task, action: str, values: Answers) -> None:
    order, party = values.get("order", ()), turn.state.party
    for who in party:
        if who.id in order:
            who.slot = who.home = order.index(who.id)
    turn.say("In front: {}.", listed([who.name for who in ranks.standing(party) if who.slot < ranks.WIDTH]))


def enter(turn: Turn, _: Task) -> None:
    state, book = turn.state, turn.book
    for who in state.free:
        rings = {key: who.items.count(key) for key in who.items if book.items[key].spell and not book.items[key].potion}
        healing = {
            key: turn.d6(f"uses of {book.spells[key].name} for {who.name}") for key in HEALING if key in who.usable
        }
        who.uses = who.uses | rings | healing
    if not state.maze:
        maze.put(state, ENTRANCE, "CDWD", False, "maze-gate")
    state.inside = True
    turn.say("Adventure {}: the party passes the Maze Gate.", state.exits_made + 1, tone="place")
    turn.then(Task("come-back"))
