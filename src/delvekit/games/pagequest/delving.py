"""The moves of the game: doors, encounters in their order, items, and rounds of combat."""

from msgspec import Struct

from delvekit.core.events import Event as Happening
from delvekit.core.events import Said
from delvekit.games.pagequest import combat, events, magic
from delvekit.games.pagequest.book import Book, Exit
from delvekit.games.pagequest.schema import Combat, Event, Find, Item, Lock, Option
from delvekit.games.pagequest.state import State


def affords(book: Book, state: State, option: Option) -> bool:
    """No door is forced with the last point of ST."""
    if option.cast:
        cost = magic.price(book, option.cast, combat.weapon_of(book, state.items))
        return magic.after_casting(state.runes, cost) is not None
    if option.drop_item:
        return bool(droppable(book, state))
    return option.key in state.items if option.key else option.stamina < state.stamina


def droppable(book: Book, state: State) -> list[Item]:
    """Not the belt, if that would be fatal."""
    return [book.items[key] for key in state.items if book.items[key].stamina < state.stamina]


def is_fatal(book: Book, state: State, option: Option) -> bool:
    """Whether an option leads to events that take the last point of ST, whatever is chosen in them."""
    event = book.encounters.get(option.then or "")
    if not isinstance(event, Event):
        return False
    after = state.copy()
    after.stamina = (state.original if event.restore else state.stamina - option.stamina) - event.hurt
    if after.stamina <= 0:
        return True
    onward = [other for other in event.options if affords(book, after, other)]
    return bool(onward) and all(is_fatal(book, after, other) for other in onward)


def is_locked(state: State, way: Exit) -> bool:
    return way.lock is not None and way.door not in state.crossed


def lock_of(book: Book, way: Exit) -> Lock:
    lock = book.encounters[way.lock or ""]
    assert isinstance(lock, Lock)
    return lock


def can_open(book: Book, state: State, way: Exit) -> bool:
    return any(affords(book, state, option) for option in lock_of(book, way).options)


def has_prospects(book: Book, state: State) -> bool:
    """Whether anything within reach can still be entered, opened, fought or taken."""
    seen, todo = {state.chamber}, [state.chamber]
    while todo:
        for way in book.exits[todo.pop()].values():
            if is_locked(state, way):
                if can_open(book, state, way):
                    return True
            elif way.chamber not in state.mapped or any(square not in state.crossed for square in way.due):
                return True
            elif way.chamber not in seen:
                seen.add(way.chamber)
                todo.append(way.chamber)
    return False


class Turn(Struct, gc=False):
    """One move in the making. Unlike a `BaseTurn` it has no dice, so the solver can play moves without any."""

    book: Book
    state: State
    events: list[Happening]

    def begin(self) -> None:
        state, book = self.state, self.book
        state.stamina = state.original = len(state.columns)
        state.runes, quest = magic.runes_kept(book, state.columns), book.content.quest
        self.events.append(Said(f"{state.name} sets out with ST {state.stamina} and MG {10 - state.stamina}."))
        self.enter(book.start, quest.start, book.due(book.start, quest.start), None)

    def try_door(self, way: Exit) -> None:
        """A key is used without asking, since it is never used up."""
        if not is_locked(self.state, way):
            self.enter(way.chamber, way.beyond, way.due, way)
            return
        lock = lock_of(self.book, way)
        self.events.append(Said(lock.text))
        self.state.phase, self.state.door, self.state.encounter = "lock", way.action, lock.id
        if key := next((option for option in lock.options if option.key in self.state.items), None):
            self.choose(key)
        elif not can_open(self.book, self.state, way):
            self.events.append(Said("You have no way to open it.", "note"))

    def enter(self, chamber: str, square: str, due: tuple[str, ...], way: Exit | None) -> None:
        state, new = self.state, chamber not in self.state.mapped
        state.chamber, state.square = chamber, square
        self.events.append(events.Entered(self.book.chambers[chamber], way, new))
        if new:
            state.mapped += (chamber,)
            if text := self.book.chambers[chamber].text:
                self.events.append(Said(text))
        state.due = tuple([spot for spot in due if spot not in state.crossed]) if due else ()
        if new or state.due or state.phase != "exploring":
            self.next_encounter()

    def next_encounter(self) -> None:
        state = self.state
        if state.due:
            self.meet(self.book.numbers[state.due[0]])
            return
        state.phase, state.encounter, state.door = "exploring", "", ""
        if not has_prospects(self.book, state):
            self.end("lost", "Nothing within reach is left to open, fight or take. The quest is lost.")

    def finish(self, *, cross_out: bool = True) -> None:
        state = self.state
        if cross_out:
            state.crossed += state.due[:1]
        state.due, state.enemy, state.played = state.due[1:], 0, ""
        self.next_encounter()

    def meet(self, key: str) -> None:
        state, entry = self.state, self.book.encounters[key]
        state.encounter = key
        if isinstance(entry, Combat):
            self.events.append(Said(entry.text, "bad"))
            state.phase, state.enemy, state.played = "fight", entry.endurance or state.stamina, ""
        elif isinstance(entry, Find):
            self.events.append(events.Found(item := self.book.items[entry.item]))
            state.phase = "item"
            if item.wins:
                self.end("won", self.book.content.quest.ending)
        elif isinstance(entry, Event):
            self.events.append(Said(entry.text))
            self.undergo(entry)

    def undergo(self, event: Event) -> None:
        state = self.state
        if event.erase_runes:
            state.runes = ""
            self.events.append(Said("Every rune left in your Tome is crossed off.", "bad"))
        if event.restore:
            self.change_stamina(state.original - state.stamina)
        self.change_stamina(-event.hurt)
        options = [option for option in event.options if affords(self.book, state, option)]
        state.phase = "event"
        if len(options) < len(event.options):
            spells = [self.book.spells[o.cast].name for o in event.options if o.cast and o not in options]
            self.events += [Said(f"You lack the runes for {' or '.join(spells)}.", "note")] * bool(spells)
        if not state.stamina:
            self.end("lost", f"Your stamina is spent. The cause: {event.name.lower()}.")
        elif not options:
            self.finish()
        elif len(options) == 1:
            self.choose(options[0])

    def choose(self, option: Option, item: str = "") -> None:
        state = self.state
        if option.cast:
            self.cast(option.cast)
        if option.key:
            self.events.append(events.Handled("use", self.book.items[option.key]))
        if item:
            self.drop(item)
        self.change_stamina(-option.stamina)
        if option.text:
            self.events.append(Said(option.text))
        if state.phase == "lock":
            way = self.book.exits[state.chamber][state.door]
            state.crossed += (way.door,)
            self.try_door(way)
        elif option.then:
            self.meet(option.then)
        else:
            if not self.events:
                self.events.append(Said("You pass it by."))
            self.finish()

    def take(self, item: Item) -> None:
        """Only one item may be a weapon."""
        state = self.state
        if item.weapon and (old := combat.weapon_of(self.book, state.items)):
            self.drop(old.id)
        self.events.append(events.Handled("take", item))
        if item.id not in state.items:
            state.items += (item.id,)
            state.original += item.stamina
            self.change_stamina(item.stamina)
        self.finish()

    def drop(self, key: str) -> None:
        state, item = self.state, self.book.items[key]
        state.items = tuple(other for other in state.items if other != key)
        self.events.append(events.Handled("give up", item))
        state.original -= item.stamina
        self.change_stamina(-item.stamina)

    def cast(self, spell: str) -> None:
        cost = magic.price(self.book, spell, combat.weapon_of(self.book, self.state.items))
        self.state.runes = magic.after_casting(self.state.runes, cost) or ""
        self.events.append(events.Cast(self.book, spell, cost))

    def play_round(self, letter: str) -> None:
        state, book, enemy = self.state, self.book, self.enemy
        move, reply = book.moves[letter], combat.enemy_move(enemy.moves, state.played)
        if move.spell:
            self.cast(move.spell)
        dealt, taken = combat.exchange(book, letter, reply, combat.weapon_of(book, state.items))
        state.played += letter
        state.enemy, state.stamina = max(0, state.enemy - dealt), state.stamina - taken
        self.events.append(events.Round(enemy, move, book.moves[reply], dealt, taken, state.enemy, state.stamina))
        if not state.stamina:
            self.end("lost", f"Your stamina is spent, and you fall to the {enemy.name}.")
        elif not (enemy.drains and state.runes):
            self.settle()
        elif state.runes[0] == state.runes[-1]:
            self.drain(state.runes[0])
        else:
            state.phase = "drain"

    def drain(self, letter: str) -> None:
        self.state.runes, self.state.phase = self.state.runes.replace(letter, "", 1), "fight"
        self.events.append(Said(f"The {self.enemy.name} drains {self.book.runes[letter].name} from your Tome.", "bad"))
        self.settle()

    def settle(self) -> None:
        enemy = self.enemy
        if not self.state.enemy:
            self.events.append(Said(f"The {enemy.name} is slain.", "good"))
            self.state.fought = True
            self.finish()
        elif len(self.state.played) == combat.rounds(enemy.moves):
            self.events.append(Said(f"The {enemy.name} flees. It will be back, unhurt, whenever you are.", "note"))
            self.state.fought = True
            self.finish(cross_out=False)

    def change_stamina(self, change: int) -> None:
        if change:
            self.state.stamina = max(0, self.state.stamina + change)
            self.events.append(events.Stamina(change, self.state.stamina))

    def end(self, outcome: str, words: str) -> None:
        self.state.phase = "won" if outcome == "won" else "lost"
        self.events.append(Said(words, "ending"))

    @property
    def enemy(self) -> Combat:
        enemy = self.book.encounters[self.state.encounter]
        assert isinstance(enemy, Combat)
        return enemy
