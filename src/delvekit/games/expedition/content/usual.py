"""What stands in for the lists that a pack leaves out."""

from msgspec.structs import replace

from delvekit.games.expedition.content.schema import Class, Content, Gear, Injury, Room, Spell, Terrain

CLASSES = (
    Class("warfare", "Warfare", 10, 1, 15, "criticals", "Brand"),
    Class("perfidy", "Perfidy", 8, 1, 10, "locks", "Sable"),
    Class("prophecy", "Prophecy", 6, 1, 5, "healing", "Maud"),
    Class("wizardry", "Wizardry", 4, 1, 1, "spells", "Orrin"),
)
GEAR = (
    Gear("torch", "torches", cost=1, stack=8, usual=4),
    Gear("candle", "candles", cost=1, stack=10, usual=1),
    Gear("lantern", "lanterns", cost=10, usual=1, tool=True),
    Gear("oil", "flasks of oil", cost=2, stack=4, usual=1),
    Gear("tinderbox", "tinderboxes", cost=3, usual=1, tool=True),
    Gear("camp", "Camp items", cost=3, stack=5, usual=5),
    Gear("ration", "rations", cost=5, stack=6, usual=4),
    Gear("water", "days of water", cost=1, stack=6, usual=4),
    Gear("rope", "ropes", cost=1, usual=1, tool=True),
    Gear("crowbar", "crowbars", cost=10, usual=1, tool=True),
    Gear("lockpicks", "sets of lockpicks", cost=25, usual=1, tool=True),
)
SPELLS = (
    Spell("bolt", "Bolt", "White fire leaps from a fingertip.", "bolt", "sublime"),
    Spell("slumber", "Slumber", "Eyelids droop, and weapons sink.", "sleep", "pathos"),
    Spell("mending", "Mending", "A wound closes like a mouth.", "mend", "pathos"),
)
INJURIES = (Injury("limp", "a limp", "proportion"), Injury("scar", "a scar", "beauty"), Injury("cough", "a cough"))
OPEN_COUNTRY = Terrain("open-country", "open country", ("Rough grass runs on to the skyline.",), ".", "floor", 4)
BARE_ROOM = Room("bare-room", "Bare room", "Dust lies on bare stone.")


def filled_in(content: Content) -> Content:
    given = {gear.id for gear in content.gear}
    has_common_rooms = any(not room.only_in for room in content.rooms)
    return replace(
        content,
        classes=content.classes or CLASSES,
        gear=(*content.gear, *(gear for gear in GEAR if gear.id not in given)),
        spells=content.spells or SPELLS,
        injuries=content.injuries or INJURIES,
        terrains=content.terrains or (OPEN_COUNTRY,),
        rooms=content.rooms if has_common_rooms else (*content.rooms, BARE_ROOM),
    )
