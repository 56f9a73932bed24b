"""Events that each stand for several of the rules' own."""

from delvekit.core.events import Tone
from delvekit.core.grammar import capital, counted, listed
from delvekit.games.labyrinth.rules.events import Boon, Setback, Worded, one_of, spelt
from delvekit.games.labyrinth.rules.events.fights import Attack
from delvekit.games.labyrinth.rules.events.maze import Arrived

INTO_A_ROOM = ("a door opens on", "a door gives on", "the party steps into")


class Walked(Worded):
    """The way in a few words, and the last tile in full if it is new."""

    tiles: tuple[Arrived, ...]

    @property
    def tone(self) -> Tone:
        return "place"

    def words(self) -> str:
        last = self.tiles[-1]
        if not last.is_new:
            far = f"{spelt(len(self.tiles), 'tile')} on, " if len(self.tiles) > 1 else ""
            return f"{far}the party is back at {last.name}."
        return f"{self._way()}{self._end()}. {self._sight()}".strip()

    def _way(self) -> str:
        new = [step for step in self.tiles[:-1] if step.is_new and step.tile]
        rooms = sum(step.tile.room for step in new if step.tile)
        corridors, known = len(new) - rooms, len(self.tiles) - 1 - len(new)
        parts = [spelt(corridors, "bare corridor")] if corridors else []
        parts += [spelt(rooms, "quiet room")] if rooms else []
        if parts:
            return f"{listed(parts)} on, "
        return f"after {spelt(known, 'known tile')}, " if known > 1 else ""

    def _end(self) -> str:
        last = self.tiles[-1]
        if not last.look:
            return f"the party comes to {last.name}"
        if last.tile and last.tile.room:
            return f"{one_of(INTO_A_ROOM, last.where) if last.is_by_a_door else INTO_A_ROOM[-1]} {last.look}"
        return last.look if self._way() else f"in the next corridor {last.look}"

    def _sight(self) -> str:
        """Without scenery, the tile's name has said what it holds."""
        last = self.tiles[-1]
        feature = last.tile.feature if last.tile and last.look else ""
        if last.sight or last.written or not feature:
            return last.sight
        fixed = {"stairs": "Stairs wind away into the dark.", "mirror": "A tall mirror hangs here."}
        return fixed.get(feature) or f"This is {last.name}."


class Volley(Worded):
    """Blows in a row at one target."""

    blows: tuple[Attack, ...]

    @property
    def tone(self) -> Tone:
        return self.blows[0].mood if any(blow.amount for blow in self.blows) else "story"

    def words(self) -> str:
        whom, hits = self.blows[0].whom, [blow for blow in self.blows if blow.amount]
        if len(hits) == 1:
            return str(hits[0])
        if not hits:
            return f"{listed(blow.who for blow in self.blows)} miss {whom}."
        return f"{listed(blow.who for blow in hits)} hit {whom} for {sum(blow.amount for blow in hits)}."


class Retched(Setback):
    whom: tuple[str, ...]
    amount: int

    def words(self) -> str:
        return f"The stench sickens {listed(self.whom)}: -{self.amount} to blows."


class Blasted(Setback):
    whom: tuple[str, ...]
    amount: int

    def words(self) -> str:
        return f"{listed(self.whom)} each take {counted(self.amount, 'wound')}."


class Spoils(Boon):
    experience: int
    gold: int
    jewels: tuple[int, ...]

    def words(self) -> str:
        parts = [f"{self.gold} gold"] if self.gold else []
        parts += [f"{counted(len(self.jewels), 'jewel')} worth {sum(self.jewels)}"] if self.jewels else []
        parts += [f"{self.experience} experience each"] if self.experience else []
        return f"Spoils: {listed(parts) or 'none worth sharing'}."


class Schooled(Boon):
    """Each figure that one character raised, and what it now is."""

    who: str
    figures: tuple[tuple[str, int], ...]

    def words(self) -> str:
        return f"{self.who} trains {listed(f'{figure} to {amount}' for figure, amount in self.figures)}."


class Aloud(Worded):
    """A line of the pack's, or of the pace's own, that changes nothing."""

    text: str

    def words(self) -> str:
        return capital(self.text)
