"""What a typed line asks for, with the same words in every game and every front end."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from delvekit.core.actions import Action, Value
from delvekit.core.errors import quoted
from delvekit.core.grammar import listed
from delvekit.core.grid import COMPASS
from delvekit.core.rules import Verb
from delvekit.core.view import Place, View
from delvekit.play.answers import read
from delvekit.play.matching import MOST_NAMED, Unclear, is_number, matches, pick, plain_label, suggestion, tidy
from delvekit.play.session import Session

COMMANDS = {
    "look": "describe where you are, and list the choices again",
    "more": "list the other choices",
    "x": 'explain a word or a thing, as in "x torch"',
    "status": "say how you are",
    "exits": "list the ways out",
    "sheet": "show the whole sheet; with a name or a heading, only that part",
    "map": "show the whole map",
    "go to": "walk to a known place, by its name or number; alone, list the places",
    "again": "make your last choice again",
    "repeat": "say the last result again",
    "why": "tell all of the last move, with its dice and rules",
    "odds": "give the exact chances of the choices",
    "hint": "say whether the game can still be won; again, the next move",
    "undo": "take back the last move",
    "pace": 'with "brisk", leave the chores to errands and standing orders; with "full", make every move yourself',
    "brief": "leave out tips, and a question that has not changed",
    "verbose": "tell every step and roll",
    "normal": "tell the usual amount",
    "save": "say where the game is kept; if its file is gone, give it a new one",
    "rules": "explain the game in brief",
    "help": "show this list",
    "give up": "end this game as lost",
    "new": "once the game is over, have another go",
    "quit": "stop for now; every move is already saved",
}
NEVER_SHORTENED = ("x", "more", "status", "repeat", "pace", "brief", "verbose", "normal", "save", "new")
SHORTHAND = {
    **dict.fromkeys(("?", "commands"), "help"),
    **dict.fromkeys(("q", "exit"), "quit"),
    **dict.fromkeys(("i", "inv", "inventory"), "sheet"),
    **dict.fromkeys(("health", "hp", "stats"), "status"),
    **dict.fromkeys(("l", "look around"), "look"),
    **dict.fromkeys(("new game", "play again", "restart"), "new"),
    **{point[0]: point for point in COMPASS},
    **dict.fromkeys(("take a rest", "have a rest", "take a break"), "rest"),
    **dict.fromkeys(("go back", "turn back"), "back"),
    "m": "map",
    "brisk": "pace brisk",
    "full": "pace full",
}
DIAGONALS = {
    spelling: f"{first}-{second}"
    for first in ("north", "south")
    for second in ("east", "west")
    for spelling in (first[0] + second[0], first + second, f"{first} {second}")
}
ARROWS = {
    **dict.fromkeys(("left", "west"), "ArrowLeft"),
    **dict.fromkeys(("right", "east"), "ArrowRight"),
    "up": "ArrowUp",
    "down": "ArrowDown",
}
WAYS_TO_USE = ("drink", "cast", "light", "wield", "pull")
"""Alone, each of these means only a choice that has that very word."""
VERBS: dict[Verb, tuple[str, ...]] = {
    "attack": ("attack", "hit", "kill", "fight", "strike", "stab", "slay"),
    "flee": ("flee", "run", "run away", "escape", "retreat"),
    "take": ("take", "get", "grab", "pick up", "loot"),
    "drop": ("drop", "put down", "discard"),
    "use": ("use", *WAYS_TO_USE),
    "eat": ("eat",),
    "open": ("open", "unlock"),
    "search": ("search", "look for"),
    "wait": ("wait", "pass", "z"),
    "rest": ("rest", "sleep", "camp"),
}
ASKING = re.compile(r"(?:x|examine|inspect|explain|describe|help|look at|what (?:is|are)|whats|who is)(?: (.+))?")
GOING = re.compile(r"(?:go|goto|walk|head|move|travel)(?: back)?(?: to| towards?| through)?(?: (.+))?")
POLITE = re.compile(r"^(?:(?:please|now|just|then|ok|okay|lets|try to|can i|i want to|i will|i) )+| (?:please|now)$")
FILLER = frozenset(
    {"a", "an", "the", "my", "our", "some", "it", "them", "him", "her", "that", "at", "to", "with", "on"}
)
LIST_PLACES = 'Type "go to" alone for the places.'


class Command(Struct, frozen=True):
    name: str
    rest: str = ""


class Choose(Struct, frozen=True):
    """Without `values`, any fields have yet to be asked for."""

    action: Action
    values: dict[str, Value] | None = None


class Go(Struct, frozen=True):
    place: str


Meaning = Command | Choose | Go


def offers(view: View) -> list[Action | Place]:
    """All that has a number, in order. Asides come last."""
    actions = [action for group in view.groups for action in group.actions]
    walks = [place for place in view.places if place.offered]
    return [*(a for a in actions if not a.aside), *walks, *(a for a in actions if a.aside)]


def label_of(offer: Action | Place) -> str:
    return offer.label if isinstance(offer, Action) else f"Go to {offer.label}"


def in_turn(session: Session, line: str) -> list[str]:
    """The parts of a line such as "n. n" or "n then e"."""
    parts = [part.strip() for part in re.split(r"[.;](?:\s+then\b)?|,?\s+(?:and\s+)?then\s", line, flags=re.IGNORECASE)]
    parts = [part for part in parts if part]
    if len(parts) < 2 or any(tidy(line) == tidy(label_of(offer)) for offer in offers(session.view)):
        return [line]
    if any(map(is_number, parts)):
        raise Unclear("A number may mean something else a move later. To play several moves at once, use words.")
    return parts


def understand(session: Session, line: str) -> Meaning:
    """Raises `Unclear`, with a question or a suggestion, if the line could mean two things or nothing."""
    return _Reader(session).read(line)


def next_in_turn(session: Session, part: str) -> Meaning:
    """The meaning of a part that follows a move. Raises `Unclear` if the player should look before playing it."""
    if session.was_surprising:
        raise Unclear(f"{quoted(part)} was not played, since something has happened.")
    meaning = understand(session, part)
    if isinstance(meaning, Choose) and meaning.action.warning:
        raise Unclear(f"{quoted(part)} was not played. {meaning.action.warning}")
    return meaning


class _Reader:
    def __init__(self, session: Session) -> None:
        self.view = session.view
        self.verbs = session.game_type.verbs
        self.why_not = session.game._why_not
        self.offers = offers(self.view)
        self.actions = {offer.id: offer for offer in self.offers if isinstance(offer, Action)}
        self.things = [(o.id if isinstance(o, Action) else "", label_of(o)) for o in self.offers]

    def read(self, line: str) -> Meaning:
        line = line.strip()
        if self.view.outcome and (not line or is_number(line)):
            return Command("choices")
        if is_number(line):
            return self._offer(pick(line, self.things, len(self.offers)))
        if not line:
            return Command("choices")
        words = line.lower() if line.lower() in self.actions else self._spelt_out(POLITE.sub("", tidy(line)) or line)
        return (
            self._in_the_menu(words)
            or self._exactly(words)
            or self._command(words)
            or self._by_verb(words)
            or self._loosely(words, line)
        )

    def _spelt_out(self, words: str) -> str:
        """A choice's own id or letter comes before any shorthand."""
        letters = {key[-1]: key for key in self.actions if key[-2:-1] == ":" and key[-1].isalpha()}
        if words in self.actions:
            return words
        if words in letters:
            return letters[words]
        if DIAGONALS.get(words) in self.actions:
            return DIAGONALS[words]
        arrow = ARROWS.get(SHORTHAND.get(words, words))
        if arrow and (keyed := [key for key, action in self.actions.items() if action.key == arrow]):
            return keyed[0]
        return words if letters and SHORTHAND.get(words) in COMPASS else SHORTHAND.get(words, words)

    def _in_the_menu(self, words: str) -> Meaning | None:
        """A verb that is also the id of an aside means first what the menu offers in that aside's place."""
        if words in self.actions and self.actions[words].aside:
            with suppress(Unclear):
                return self._by_verb(words)
        return None

    def _exactly(self, words: str) -> Meaning | None:
        if words in self.actions:
            return Choose(self.actions[words])
        if words in COMMANDS:
            return Command(words)
        named = [
            n for n, (key, label) in enumerate(self.things) if words in map(tidy, (key, label, plain_label(label)))
        ]
        return self._offer(named[0]) if len(named) == 1 else None

    def _command(self, words: str) -> Meaning | None:
        first, _, rest = words.partition(" ")
        if first in ("sheet", "pace"):
            return Command(first, rest)
        if (asked := ASKING.fullmatch(words)) and not self._starts_a_choice(words):
            return Command("x", asked[1] or "")
        if (going := GOING.fullmatch(words)) and not self._starts_a_choice(words):
            return self._go(going[1] or "", is_to_a_place="to" in (*words.split()[:3], first[2:]))
        return None

    def _starts_a_choice(self, words: str) -> bool:
        return any(f"{tidy(label)} ".startswith(f"{words} ") for key, label in self.things if key)

    def _go(self, where: str, *, is_to_a_place: bool) -> Meaning:
        where = where.removeprefix("the ").removeprefix("room ")
        if not where:
            return Command("go to")
        way = self._spelt_out(where)
        if way in COMPASS or where in DIAGONALS or where in ARROWS:
            return self._exactly(way) or self._loosely(way, where)
        places = [(place.id, place.label) for place in self.view.places]
        if (key := "-".join(where.split())) in dict(places):
            return Go(key)
        if is_number(where):
            return Go(where)  # if it cannot be done, the rules say why
        errands = [n for n in matches(where, self.things) if self.things[n][1].startswith("Go ")]
        if len(errands) == 1 and self.things[errands[0]][0]:
            return self._offer(errands[0])
        if not is_to_a_place and (way in self.actions or matches(way, self.things, needs_verb=True)):
            return self._exactly(way) or self._loosely(way, where)
        if matches(where, places):
            return Go(places[pick(where, places, 0)][0])
        if not places or where.split()[-1] in ("exit", "stairs"):
            return Go(where.split()[-1])
        raise Unclear(f"You cannot walk to {quoted(where)} from here.{suggestion(where, places, LIST_PLACES)}")

    def _by_verb(self, words: str) -> Meaning | None:
        """The game says which of its actions a verb means, the likeliest kind first."""
        if (said := _verb_of(words)) is None:
            return None
        verb, word, rest = said
        for kind in self.verbs.get(verb, ()) if rest or word not in WAYS_TO_USE else ():
            fitting = [a for a in self.actions.values() if kind in (a.id, a.id.partition(":")[0])]
            if named := self._named(fitting, rest):
                return self._only([*named, *self._rivals(word, named)] if not rest else named)
            if rest and len(fitting) == 1 and len(fitting[0].fields) == 1:
                return self._with_its_field(fitting[0], rest)
        heads = (f"{word} ",) if word in WAYS_TO_USE else (f"{word} ", f"{verb} ")
        opening = [a for a in self.actions.values() if f"{tidy(a.label)} ".startswith(heads) or a.id == word]
        if named := self._named(opening, rest):
            return self._only(named)
        if rest and len(opening) == 1 and len(opening[0].fields) == 1:
            return self._with_its_field(opening[0], rest)
        if reason := self.why_not(verb, rest):
            raise Unclear(f"You cannot {words} just now. {reason}")
        if verb == "attack" and " with " in words and not matches(words.partition(" with ")[2], self.things):
            return self._by_verb(words.partition(" with ")[0])  # no choice names that weapon, so it is the one in hand
        near = [self.things[n][1] for n in matches(rest, self.things, needs_verb=True)]
        cure = f'Did you mean "{plain_label(near[0])}"?' if len(near) == 1 else "Press Enter for the choices."
        raise Unclear(f"You cannot {words} just now. {cure}")

    def _rivals(self, word: str, meant: Sequence[Action]) -> list[Action]:
        """The choices in the menu that have the very word, if those that it usually means do not."""
        if any(word in tidy(action.label).split() for action in meant):
            return []
        return [a for a in self.actions.values() if not a.aside and word in tidy(plain_label(a.label)).split()]

    def _named(self, actions: Sequence[Action], words: str) -> Sequence[Action]:
        """A foe's name picks among the actions that give one, and fits all of those that give none."""
        if not words:
            return actions
        if found := matches(words, [("", action.label) for action in actions]):
            return [actions[n] for n in found]
        foes = [("", foe.name) for foe in self.view.stage.foes] if self.view.stage else []
        is_aimed = any(tidy(name) in tidy(action.label) for action in actions for _, name in foes)
        return actions if matches(words, foes) and not is_aimed else ()

    def _loosely(self, words: str, line: str) -> Meaning:
        things = [
            *self.things,
            *((name, name) for name in COMMANDS if name not in NEVER_SHORTENED and name[0] == words[:1]),
        ]
        if words == "back" and (ways := [a for a in self.actions.values() if "back" in tidy(a.label).split()[:2]]):
            return self._only(ways)
        if words in COMPASS and not any(words in (key, *tidy(label).split()[:1]) for key, label in things):
            raise Unclear(f"You cannot go {words} just now.")
        for attempt in (words, _without_filler(words)):
            if matches(attempt, things, needs_verb=True):
                index = pick(attempt, things, len(self.offers), needs_verb=True)
                if index < len(self.offers):
                    return self._offer(index)
                if things[index][0] == "give up":
                    raise Unclear('To give up, type "give up" in full.')
                return Command(things[index][0])
        first, _, rest = line.partition(" ")
        opened = [a for a in self.actions.values() if a.fields and tidy(a.label).split()[:1] == [tidy(first)]]
        if rest and (action := self.actions.get(tidy(first), opened[0] if len(opened) == 1 else None)):
            if action.fields:
                return self._with_its_field(action, rest) if len(action.fields) == 1 else Choose(action)
            if self._spelt_out(tidy(rest)) in self.actions:
                raise Unclear(f'That is two moves. Type "{tidy(first)} then {tidy(rest)}".')
        raise Unclear(
            f"{quoted(line)} is not a choice just now.{suggestion(words, things, 'Press Enter for the choices.')}"
        )

    def _with_its_field(self, action: Action, answer: str) -> Choose:
        return Choose(action, {action.fields[0].id: read(action.fields[0], answer)})

    def _offer(self, index: int) -> Meaning:
        offer = self.offers[index]
        return Choose(offer) if isinstance(offer, Action) else Go(offer.id)

    def _only(self, actions: Sequence[Action]) -> Choose:
        actions = [action for action in actions if not action.aside] or actions
        if len(actions) == 1:
            return Choose(actions[0])
        names = (f'{self.offers.index(action) + 1} "{action.label}"' for action in actions[:MOST_NAMED])
        raise Unclear(f"Which do you mean: {listed(names, 'or')}?")


def _verb_of(words: str) -> tuple[Verb, str, str] | None:
    """The ordinary verb that the words open with, as it was typed, and what it is done to."""
    found = [(verb, word) for verb, ways in VERBS.items() for word in ways if f"{words} ".startswith(f"{word} ")]
    if not found:
        return None
    verb, word = max(found, key=lambda said: len(said[1]))
    return verb, word, _without_filler(words.removeprefix(word))


def _without_filler(words: str) -> str:
    return " ".join(word for word in words.split() if word not in FILLER)
