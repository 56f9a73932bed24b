"""Combat: what may follow what on the Combat Table, who is wounded in a round, and how a fight ends."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Values
from delvekit.core.grammar import capital
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Item, Move, Voice
from delvekit.games.pagequest.rules import endings, events, narration, spells, stakes
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def playable(book: Book, last: str, runes: str, weapon: Item | None) -> list[str]:
    """The follow-ups, less the spells that these runes cannot spell."""
    return [
        letter
        for letter in book.follow_ups(last, weapon)
        if not (spell := book.moves[letter].spell) or spells.can_cast(book, spell, runes, weapon)
    ]


def lands(book: Book, attack: str, reply: str) -> bool:
    """An attack lands on any other attack, and on a defence that is lower on the table."""
    if book.moves[attack].type != "attack":
        return False
    return book.moves[reply].type == "attack" or book.rank[attack] < book.rank[reply]


def exchange(book: Book, ours: str, theirs: str, weapon: Item | None) -> tuple[int, int]:
    """The damage dealt and taken. Both blows land together."""
    force = 2 if weapon and ours in weapon.doubles else 1
    return force if lands(book, ours, theirs) else 0, 1 if lands(book, theirs, ours) else 0


def next_reply(enemy: Combat, state: State) -> str:
    return enemy.move(len(state.played), state.played[-1:])


def full_endurance(book: Book, enemy: Combat, state: State) -> int:
    """What it began this fight with. For one that took the hero's ST, that is what it has and what it has lost."""
    if enemy.endurance:
        return enemy.endurance
    weapon, played = book.weapon_among(state.items), state.played
    rounds = (exchange(book, ours, enemy.move(n, played[n - 1]), weapon) for n, ours in enumerate(played))
    return state.enemy + sum(dealt for dealt, _ in rounds)


def begin(turn: Turn, enemy: Combat) -> None:
    """An enemy with no endurance of its own has the hero's ST."""
    state = turn.state
    turn.tell(events.Attacked(enemy.name, state.name, state.chamber, enemy))
    state.phase, state.enemy, state.played = "fight", enemy.endurance or state.stamina, ""


def actions(book: Book, state: State) -> Iterator[Action]:
    """Each move is labelled with what it would do, and with what could follow it if the fight went on."""
    enemy, weapon = book.entry(state.encounter, Combat), book.weapon_among(state.items)
    voice, fought = book.voice(enemy), len(state.played)
    theirs, is_last_round = book.moves[next_reply(enemy, state)], fought + 1 == enemy.rounds
    for letter in playable(book, state.played[-1:], state.runes, weapon):
        move, runes = book.moves[letter], state.runes
        dealt, taken = exchange(book, letter, theirs.letter, weapon)
        name, slays, is_fatal = move.name, dealt >= state.enemy, taken >= state.stamina
        if move.spell:
            name = f"{name} ({stakes.of_casting(book, move.spell, runes, weapon)})"
            runes = spells.without(runes, spells.price(book, move.spell, weapon))
        now = stakes.of_round(voice, move, theirs, dealt, taken, slays=slays, is_fatal=is_fatal)
        is_over = slays or is_fatal or is_last_round
        then = "" if is_over else _and_then(book, voice, move, enemy.move(fought + 1, letter), runes, weapon)
        yield Action(f"move:{letter.lower()}", f"{name}. {now}{then}.", "Fight", help=stakes.about_move(book, letter))


def _and_then(book: Book, voice: Voice, move: Move, reply: str, runes: str, weapon: Item | None) -> str:
    """Where one move alone may follow, nothing is left to choose, so a wound that comes with it is told now."""
    if book.free_choice.issubset(move.next):
        return f", and next {voice.pronoun} {narration.intent(voice, book.moves[reply])}"
    letters = "".join(playable(book, move.letter, runes, weapon))
    if len(letters) != 1:
        return f"; then {stakes.either_of(book, letters)}"
    wound = f", and {voice.possessive} {book.moves[reply].name} hits you" if lands(book, reply, letters) else ""
    return f"; then you must {book.moves[letters].name}{wound}"


def drew_blood_since_a_choice(book: Book, enemy: Combat, state: State) -> bool:
    """Whether either side was wounded in the last round that had a choice of moves, or in any since."""
    weapon = book.weapon_among(state.items)
    for fought in reversed(range(len(state.played))):
        last = state.played[:fought][-1:]
        if any(exchange(book, state.played[fought], enemy.move(fought, last), weapon)):
            return True
        if len(playable(book, last, state.runes, weapon)) > 1:
            break
    return False


def letter_of(action: str) -> str:
    """The move or the rune that an action names."""
    return action[-1].upper()


def play_round(turn: Turn, action: str, values: Values) -> None:
    """If both sides fall, the hero has lost. An enemy that drains does so after every round, the last too."""
    book, state = turn.book, turn.state
    enemy = book.entry(state.encounter, Combat)
    ours, theirs = book.moves[letter_of(action)], book.moves[next_reply(enemy, state)]
    if ours.spell:
        spells.cast(turn, ours.spell)
    dealt, taken = exchange(book, ours.letter, theirs.letter, book.weapon_among(state.items))
    earlier, state.played = state.played, state.played + ours.letter
    state.enemy, state.stamina = max(0, state.enemy - dealt), state.stamina - taken
    if ours.type == "attack":
        turn.tell(events.Blow(enemy, ours, dealt, is_heros=True))
    if theirs.type == "attack":
        turn.tell(events.Blow(enemy, theirs, taken, is_heros=False))
    left, voice = (state.enemy, state.stamina), book.voice(enemy)
    turn.tell(events.Round(enemy, ours, theirs, dealt, taken, *left, state.name, voice, earlier, state.chamber))
    if not state.stamina:
        endings.die(turn, enemy)
    elif enemy.drains and state.runes:
        state.phase = "drain"
    else:
        end_round(turn, enemy)


def drain_actions(book: Book, state: State) -> Iterator[Action]:
    weapon = book.weapon_among(state.items)
    for letter in dict.fromkeys(state.runes):
        loss = stakes.of_losing_runes(book, state.runes, letter, weapon)
        left = f"leaves {state.runes.count(letter) - 1 or 'none'}"
        label = f"{capital(book.runes[letter].name)} ({letter}). That {loss or left}."
        yield Action(f"drain:{letter.lower()}", label, "Runes")


def drain(turn: Turn, action: str, values: Values) -> None:
    state, enemy = turn.state, turn.book.entry(turn.state.encounter, Combat)
    rune = turn.book.runes[letter_of(action)]
    state.runes, state.phase = spells.without(state.runes, rune.letter), "fight"
    turn.tell(events.Drained(enemy.name, state.name, rune, enemy))
    end_round(turn, enemy)


def end_round(turn: Turn, enemy: Combat) -> None:
    """An enemy that runs out of moves flees, and its number stays on the map."""
    state = turn.state
    is_slain, voice = not state.enemy, turn.book.voice(enemy)
    if is_slain or len(state.played) == enemy.rounds:
        if is_slain:
            turn.tell(events.Slain(state.name, enemy.name, state.chamber, enemy, voice, state.played))
        else:
            turn.tell(events.Fled(enemy.name, state.chamber, enemy, voice, state.played))
        state.fought = True
        turn.finish_encounter(cross_out=is_slain)
