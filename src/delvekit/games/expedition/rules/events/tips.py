"""What a newcomer is told, at the first meeting with each thing."""

from delvekit.games.expedition.rules.events.base import News

TIPS = {
    "outfit": "The party has gold and nothing else. Buy the usual supplies before it leaves.",
    "start": 'A hex takes a Turn of an hour. Off a road, a failed Check gets you lost. "Go to" takes the safest way.',
    "rest": "Rest now, or push on at a growing penalty to rolls and Health.",
    "lost": "Retrace your steps, or guess your way to a road or a place that you know.",
    "door": "A search outside a dungeon may point to another way in.",
    "dungeon": "A room takes a Round of ten minutes. The prize lies in the far south-east.",
    "keyed": "A room takes a Round of ten minutes. If no door is left, a search may turn up a key or a hidden way.",
    "search": 'A search misses secrets. If something in a description is odd, act on it: "try lift the rug".',
    "treasure": "Treasure spent in town is experience. Level 4 doubles damage.",
    "meeting": "Fights earn nothing, and not everyone wants one.",
    "fight": 'Armour (the +) goes first. "Fight it out" casts no spells, and stops when a blow could fell someone.',
    "down": "Coming round risks an injury or death. The third fall always kills.",
}


class Tip(News):
    topic: str

    def __str__(self) -> str:
        return f"Tip: {TIPS[self.topic]}"
