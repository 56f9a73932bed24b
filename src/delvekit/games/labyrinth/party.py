"""Setting out: the draft, apprentices and their bonus, and the Maze Gate."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Choice, Field, Number, Option, Text
from delvekit.core.grammar import capital, listed
from delvekit.games.labyrinth import maze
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
    state.next_player = rolling[0]
    for hero in turn.dice.deal(turn.book.content.heroes, HEROES):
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


def weapon_fields(book: Book, held: tuple[str, ...], pair: str = "") -> tuple[Choice, ...]:
    """Two weapons of different types, with those `held` suggested. A `pair` that is already carried may be kept."""
    kinds = [weapon.id for weapon in book.arms]
    if len(kinds) == 1:
        pair = kinds[0]
    first, second, *_ = (pair, pair) if pair else dict.fromkeys((*held, *kinds))
    options = [Option(weapon.id, capital(weapon.name)) for weapon in book.arms]
    others = [Option(o.id, o.label, excludes=() if o.id == pair else (f"first={o.id}",)) for o in options]
    return Choice("first", "Primary weapon", first, tuple(options)), Choice(
        "second", "Second weapon", second, tuple(others)
    )


def without_characters(state: State) -> str:
    """A warning for the players who have nobody to play, while there is room for another apprentice."""
    playing = {who.player for who in state.party if not who.monster}
    idle = [str(player) for player in range(1, state.players + 1) if player not in playing]
    if not idle or len(state.party) >= FULL:
        return ""
    return f"{'Players' if len(idle) > 1 else 'Player'} {listed(idle)} would have nobody to play."


def recruits(book: Book, state: State, _: Task) -> Iterator[Action]:
    for race in book.content.races if len(state.party) < FULL else ():
        skills = ", ".join(f"{ABILITIES.get(name, name)} +{value}" for name, value in race.skills.items())
        fields: tuple[Field, ...] = (Text("name", "Name", race.name, 20), *weapon_fields(book, race.weapons))
        yield Action(
            f"recruit:{race.id}",
            f"{capital(race.race)} apprentice: ST {race.st}, RV {race.rv}, {skills}",
            fields=fields,
        )
    too_few = "A party of fewer than four rarely lasts." if len(state.party) < ADVISED else ""
    yield Action("done", "Take nobody else", warning=f"{without_characters(state)} {too_few}".strip())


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
