"""Gathering a party, and the steps of setting out."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Number, Text
from delvekit.core.grammar import capital, listed, number_word
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Profile
from delvekit.games.labyrinth.rules import arms, marching, studies
from delvekit.games.labyrinth.rules.events import spelt
from delvekit.games.labyrinth.rules.events.party import ApprenticesJoined, FirstDraw, Joined
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, State, Task

FULL, ADVISED = 6, 4
LONGEST_NAME = 20
NAMESAKES = ("", " II", " III", " IV", " V", " VI")


def openings(book: Book, state: State) -> Iterator[Action]:
    chosen = state.opening.heroes if state.opening else ()
    heroes = len(chosen) or _heroes_drawn(book)
    party = f"{number_word(heroes)} {'hero' if heroes == 1 else 'heroes'}{'' if chosen else ' by lot'}"
    if heroes < book.house.party:
        party += f", and {spelt(book.house.party - heroes, 'apprentice')}"
    yield Action("quick-start", f"Quick start: {party}")
    players = Number("players", "Players", state.players, 1, FULL, "They share this screen, and draw in turn.")
    yield Action("draft", "Draft a party", fields=(players,))


def _heroes_drawn(book: Book) -> int:
    return min(book.house.heroes, book.house.party, len(book.content.heroes))


def begin(turn: Turn, _: Task, action: str, values: Answers) -> None:
    state = turn.state
    state.players = values.get("players", state.players)
    _roll_for_the_first_draw(turn)
    heroes = turn.book.content.heroes
    chosen = [hero for hero in heroes if state.opening and hero.id in state.opening.heroes]
    for hero in chosen or turn.dice.deal(heroes, _heroes_drawn(turn.book)):
        _introduce(turn, _enlist(turn, hero, hero.id, hero.name))
    if action == "quick-start":
        _start_quickly(turn)
    else:
        turn.then(Task("recruit"), Task("set-out"))


def _roll_for_the_first_draw(turn: Turn) -> None:
    """The highest roll draws first. A tie is rolled again among those tied."""
    state = turn.state
    rolling = list(range(1, state.players + 1))
    while len(rolling) > 1:
        turn.count_step()
        faces = [turn.d6(f"player {player}, to draw first") for player in rolling]
        rolling = [player for player, face in zip(rolling, faces, strict=True) if face == max(faces)]
    state.next_player = rolling[0]
    if state.players > 1:
        turn.tell(FirstDraw(state.next_player))


def _start_quickly(turn: Turn) -> None:
    """An apprentice of each race, whose bonus is ST, and then the steps of `set_out` as suggested."""
    state, races = turn.state, turn.book.content.races
    places = turn.book.house.party - len(state.party)
    apprentices = [_apprentice(turn, race, race.name, race.weapons) for race in (races * places)[:places]]
    for who in apprentices:
        who.st = who.hp = who.st + 1
    names, players = tuple(who.name for who in apprentices), tuple(state.player_of(who) for who in apprentices)
    if apprentices:
        turn.tell(ApprenticesJoined(names, players))
    for who in state.party:
        studies.learn_suggested(turn.book, who)
    marching.put_the_strongest_in_front(state)
    studies.roll_sun(turn)
    studies.prepare_suggested(turn)
    turn.then(Task("enter"))


def set_out(turn: Turn) -> None:
    """The rulebook's steps, in its order."""
    bonuses = (Task("bonus", who.id) for who in turn.state.free if who.untried)
    turn.then(Task("known-spells"), *bonuses, Task("form-up"), Task("sun"), Task("usable-spells"), Task("enter"))


def _enlist(turn: Turn, profile: Profile, key: str, name: str) -> Fighter:
    state = turn.state
    who = Fighter(
        key, name, profile.st, profile.st, profile.rv, profile.cb, race=profile.race, player=state.next_player
    )
    who.weapons = tuple((kind, 0) for kind in profile.weapons)
    who.skills, who.potential = dict(profile.skills), profile.potential
    who.gold = 0 if state.exits_made else turn.book.house.gold
    state.party.append(who)
    state.next_player = state.next_player % state.players + 1
    pass_the_draw(state)
    return who


def pass_the_draw(state: State) -> None:
    """Clockwise, to the first player with the fewest characters, so that whoever lost one gets the next."""
    clockwise = [(state.next_player - 1 + n) % state.players + 1 for n in range(state.players)]
    state.next_player = min(clockwise, key=[who.player for who in state.party].count)


def _introduce(turn: Turn, who: Fighter) -> None:
    turn.tell(Joined(who.name, who.race, turn.state.player_of(who), who.st, who.rv, who.cb, who.potential))


def _apprentice(turn: Turn, race: Profile, name: str, weapons: tuple[str, ...]) -> Fighter:
    taken = {member.name for member in turn.state.party}
    name = next(name + suffix for suffix in NAMESAKES if name + suffix not in taken)
    who = _enlist(turn, race, turn.fresh_id(race.id), name)
    who.weapons = tuple((kind, 0) for kind in weapons)
    who.potential = turn.one_from(turn.book.content.potentials, f"the magic potential of {name}")
    return who


def has_room(book: Book, state: State) -> bool:
    """Captives, and those waiting elsewhere, count toward the six."""
    return len(state.party) < book.house.party


def idle_players_warning(book: Book, state: State) -> str:
    """For players who have nobody to play, while there is room for another apprentice."""
    playing = {who.player for who in state.party}
    idle = [str(player) for player in range(1, state.players + 1) if player not in playing]
    if not idle or not has_room(book, state):
        return ""
    return f"{'Players' if len(idle) > 1 else 'Player'} {listed(idle)} would have nobody to play."


def recruits(book: Book, state: State) -> Iterator[Action]:
    if has_room(book, state):
        for race in book.content.races:
            skills = [f"{book.abilities.get(name, name)} +{value}" for name, value in race.skills.items()]
            label = ", ".join(
                (f"{capital(race.race)} apprentice: strength {race.st}", f"resistance {race.rv}", *skills)
            )
            fields = (Text("name", "Name", race.name, LONGEST_NAME), *arms.choice_of_two(book, race.weapons))
            yield Action(f"recruit:{race.id}", label, fields=fields)
    too_few = "A party of fewer than four rarely lasts." if len(state.party) < ADVISED <= book.house.party else ""
    yield Action("done", "Take nobody else", warning=f"{idle_players_warning(book, state)} {too_few}".strip())


def recruit(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == "done":
        return
    race = next(race for race in turn.book.content.races if action == f"recruit:{race.id}")
    who = _apprentice(turn, race, values["name"], (values["first"], values["second"]))
    who.untried = True
    _introduce(turn, who)
    turn.then(task)
