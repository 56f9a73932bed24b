"""One move in the making, and what can befall anybody: wounds, statuses, shoves and death."""

from delvekit.core.events import Tone
from delvekit.core.turn import BaseTurn
from delvekit.games.spelunk import abilities, world
from delvekit.games.spelunk.book import Book, Tile
from delvekit.games.spelunk.state import Body, State

STATUS_TURNS = {"stun": 1, "seal": 3, "poison": 5, "slow": 5, "weight": 5}
"""From the worst to the mildest."""
SUFFERING = {"stun": "stunned", "seal": "sealed", "poison": "poisoned", "slow": "slowed", "weight": "weighed down"}


class Turn(BaseTurn[Book, State], gc=False):
    def bodies(self, room: str) -> list[Body]:
        return self.state.inside(room) + world.seen_monsters(self.book, self.state, room)

    def wound(self, who: Body, amount: int, cause: str) -> None:
        if who.hp <= 0 or not amount:
            return
        who.hp, who.asleep = max(0, who.hp - amount), False
        if who.hp:
            self.say("{} loses {} to {}, and has {} left.", who.name, amount, cause, who.hp, tone=_ill_for(who))
        else:
            self.kill(who, cause)

    def kill(self, who: Body, cause: str, *, bottomless: bool = False) -> None:
        """What it carried stays on its tile, unless a pit took it."""
        state, who.hp, dropped = self.state, 0, who.items
        self.say("{} is killed by {}.", who.name, cause, tone=_ill_for(who))
        if who.monster:
            state.monsters[who.room] = [monster for monster in state.monsters[who.room] if monster is not who]
            kind = self.book.monsters[who.monster]
            if (
                kind.drops
                and not bottomless
                and (kind.drop_chance == 6 or self.dice.roll(6, "what it drops") <= kind.drop_chance)
            ):
                dropped = (kind.drops,)
                self.say("It drops the {}.", self.book.treasures[kind.drops].name, tone="good")
        else:
            who.fate, who.items = "dead", ()
        state.lingering = tuple([effect for effect in state.lingering if effect.owner != who.id])
        if not bottomless:
            state.loose += tuple([(who.room, who.x, who.y + who.size[1] - 1, key) for key in dropped])
        elif any(self.book.treasures[key].kind == "goal" for key in dropped):
            state.outcome = "lost"
            self.say("The prize falls for ever, and the cave is lost.", tone="ending")

    def withstands(self, who: Body, difficulty: int) -> bool:
        return abilities.resists(self.book, who, difficulty)

    def afflict(self, who: Body, status: str) -> None:
        """One status at a time: the cave keeps the worst."""
        order = list(STATUS_TURNS)
        if who.hp <= 0 or any(status in able.immune for able in abilities.of(self.book, who, "resist")):
            return
        if who.status == "stun":  # never renewed, or a stunning trap would hold its victim for ever
            return
        if not who.status or order.index(status) <= order.index(who.status):
            if who.status != status:
                self.say("{} is {}.", who.name, SUFFERING[status], tone=_ill_for(who))
            who.status, who.status_turns = status, STATUS_TURNS[status]

    def tick(self, who: Body) -> None:
        """At the start of its turn. Poison stops at 1 health."""
        if who.status and not who.status_turns:
            self.say("{} is no longer {}.", who.name, SUFFERING[who.status])
            who.status = ""
        elif who.status:
            who.status_turns -= 1
            if who.status == "poison" and who.hp > 1:
                self.wound(who, 1, "poison")

    def blocked(self, who: Body) -> set[Tile]:
        others = (tile for body in self.bodies(who.room) if body is not who for tile in body.tiles)
        return {*world.obstacles(self.state, world.room_of(self.book, self.state, who.room)), *others}

    def shove(self, who: Body, dx: int, dy: int, tiles: int) -> int:
        """Move a body until something stops it, and say how far it went."""
        room, blocked = world.room_of(self.book, self.state, who.room), self.blocked(who)
        for gone in range(tiles):
            if any((x + dx, y + dy) not in room.space or (x + dx, y + dy) in blocked for x, y in who.tiles):
                return gone
            who.x, who.y = who.x + dx, who.y + dy
            if room.terrain[who.x, who.y] == "pit":
                self.kill(who, "the bottomless pit", bottomless=True)
                return gone + 1
        return tiles


def _ill_for(who: Body) -> Tone:
    return "good" if who.monster else "bad"
