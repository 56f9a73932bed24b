"""Warnings of what is legal and surely wrong: a quest thrown away, healing without end, and text never shown."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import LONG_LIST, LONG_LISTS, Book
from delvekit.games.torchlight.content.reach import ROLLING, WIN, Reach, Thing, gift
from delvekit.games.torchlight.content.schema import Content, Creature, Section
from delvekit.games.torchlight.content.scripts import LISTS, branches, scripts, walk
from delvekit.packs.decode import Decoded
from delvekit.packs.files import MAX_FAULTS_SHOWN, USUAL

MOST_THINGS_WEIGHED = 40
"""To learn whether the quest can do without a thing takes a pass through the whole pack."""
NEVER = "so its text is never shown."


class Doubts:
    """Only a pack's own entries are warned of."""

    def __init__(self, pack: Decoded[Content], book: Book, reach: Reach) -> None:
        self.pack, self.book, self.reach = pack, book, reach
        self.had = reach.things([("mode", "free")])
        self.scripts = list(scripts(pack.content))
        self.sources = Counter(gift(effect) for script in self.scripts for effect in walk(script.effects))
        self._vital: dict[Thing, bool] = {WIN: True}

    def raise_all(self) -> None:
        self._unseen_entries()
        self._lists()
        for section in self.pack.content.sections:
            self._endless_healing(section)
            self._dead_end(section)
        for entry, effects, needs, repeats in self.scripts:
            self._closed(entry, needs)
            self._unseen_effects(entry, effects)
            self._given_away(entry, effects)
            if not repeats and not (isinstance(entry, Section) and self._comes_again(entry)):
                self._passed_over(entry, effects)
        for name in ("sections", *LISTS, "triggers", "creatures", "items", "deeds", "epilogues"):
            for entry in getattr(self.pack.content, name):
                self._misspelt(entry)
        self._misspelt(self.pack.content.quest)

    def _warn(self, entry: object, message: str, at: str = "") -> None:
        if len(self.pack.warnings) > 2 * MAX_FAULTS_SHOWN:  # no more would be shown, and each takes finding its line
            return
        origin = self.pack.origin(entry)
        if not self.pack.is_inherited(entry) and not (origin and origin.file == USUAL):
            self.pack.warn(entry, message, at=at)

    def _unseen_entries(self) -> None:
        content = self.pack.content
        for kind, entries, reason in (
            ("section", content.sections, "no door, `goto` or table can lead here,"),
            ("creature", content.creatures, "no `fight` that can happen has this creature,"),
            ("item", content.items, "this item is not for sale and no `find` that can happen gives it,"),
            ("deed", [deed for deed in content.deeds if deed.text], "nothing that can happen does this deed,"),
        ):
            for entry in entries:
                if (kind, entry.id) not in self.had:
                    self._warn(entry, f"{reason} {NEVER}")
        for epilogue in content.epilogues:
            self._closed(epilogue, epilogue.needs)
        for section in content.sections:
            self._closed(section, section.needs)

    def _lists(self) -> None:
        for name in LISTS:
            entries = getattr(self.pack.content, name)
            own = [entry for entry in entries if not self.pack.is_inherited(entry)]
            if own and ("list", name) not in self.had:
                self._warn(own[0], f"no indicator or `roll` leads to the list of {name}, {NEVER}")
            was_graded = name in LONG_LISTS and len(entries) >= LONG_LIST and len(own) < len(entries)
            if own and was_graded and name not in self.book.graded:
                advice = f"To keep a d10 for each level, replace a roll from 1 to {LONG_LIST}."
                self._warn(own[0], f"with this entry, {name} are rolled evenly, the deadliest on level 1 too. {advice}")

    def _closed(self, entry: object, needs: do.Needs | None) -> None:
        for kind, key in self.reach.needed(needs):
            if (kind, key) not in self.had:
                self._warn(entry, f'something here needs the {kind} "{key}", which nothing brings about, {NEVER}', key)

    def _unseen_effects(self, entry: object, effects: do.Effects) -> None:
        for effect in effects[:-1]:
            if isinstance(effect, do.Win | do.Defeat) and not (isinstance(effect, do.Win) and self.book.objectives):
                self._warn(entry, "the effects after an ending never happen. Put them before it.", effect.text)
        for effect in effects:
            if isinstance(effect, do.Sway) and not isinstance(entry, Creature):
                self._warn(entry, "`sway` does nothing outside a creature's `tactics`.", "sway")
            for needs, inner in branches(effect):
                self._closed(entry, needs)
                self._unseen_effects(entry, inner)

    def _misspelt(self, entry: object) -> None:
        for text in _texts(entry):
            for message in self.book.mentions.misspelt(text) if "{" in text else ():
                self._warn(entry, message, text)

    def _dead_end(self, section: Section) -> None:
        if self.book.is_paragraph(section.id) and not self.book.triggers and not _always_leaves(section.effects):
            cure = "End each way through it with `goto`, `win` or `defeat`, or give it a door."
            self._warn(section, f"the hero can be left here with no way on. {cure}")

    def _endless_healing(self, section: Section) -> None:
        cure = "Give it a price, such as an item lost or a counter that its `needs` test."
        for feature in section.features:
            if feature.again and self._heals_freely(feature.then, feature.needs):
                self._warn(section, f'"{feature.id}" heals without end. {cure} Or take out `again`.', feature.id)
        if self._heals_freely(section.returning, None):
            self._warn(section, f"`returning` heals without end. {cure}", "returning")

    def _heals_freely(self, effects: do.Effects, needs: do.Needs | None) -> bool:
        """It mends more than it hurts, risks no fight, and changes nothing that it needs."""
        gain, conditions, changed = 0, [needs], set[str]()
        for effect in walk(effects):
            conditions += [inner for inner, _ in branches(effect)]
            match effect:
                case do.Heal():
                    gain += effect.amount
                case do.Hurt():
                    gain -= effect.amount
                case do.Find():
                    gain += self.book.items[effect.item].heals * effect.count
                    changed.add(effect.item)
                case do.Fight() | do.Roll() | do.Win() | do.Defeat() | do.Add():
                    return False
                case do.Lose():
                    changed.update([effect.item], self.book.items if effect.item in ("food", "weapon") else ())
                    gain -= 1_000_000 if effect.item == "torch" else 0
                case do.Deed() | do.Set():
                    changed.add(effect.id if isinstance(effect, do.Deed) else effect.counter)
        tested = [(*one.items, *one.any_item, *one.without, *one.not_deeds, *one.counters) for one in conditions if one]
        return gain > 0 and all(map(changed.isdisjoint, tested))

    def _comes_again(self, section: Section) -> bool:
        """Whether a choice there can be put a second time on one level."""
        is_rolled_again = not section.once and section.id not in self.book.keyed and ROLLING in self.had
        return is_rolled_again or self.book.is_paragraph(section.id)

    def _is_vital(self, thing: Thing | None) -> bool:
        """Whether no win can be had without it."""
        if thing is None or thing[0] not in ("win", "item", "deed", "counter"):
            return False
        if thing not in self._vital and len(self._vital) < MOST_THINGS_WEIGHED:
            self._vital[thing] = WIN not in self.reach.things(without=thing)
        return self._vital.get(thing, False)

    def _passed_over(self, entry: object, effects: do.Effects) -> None:
        """A choice that is put once, and has the only way to something vital in some options and not in others."""
        for choice in walk(effects):
            if isinstance(choice, do.Choose):
                inside = Counter(map(gift, walk((choice,))))
                only_here = [thing for thing, count in inside.items() if thing and count == self.sources[thing]]
                for option in choice.options:
                    steps = list(walk(option.then))
                    if any(isinstance(step, do.Defeat) for step in steps):
                        continue
                    for kind, key in [thing for thing in only_here if thing not in map(gift, steps)]:
                        if self._is_vital((kind, key)):
                            lost = f'the {kind} "{key}"' if key else "a win"
                            why = f"this choice is put once, and is the only way to {lost}"
                            cure = "Use `can_leave` or a feature, or end the option with `defeat`."
                            self._warn(
                                entry, f'the option "{option.id}" throws the quest away: {why}. {cure}', option.id
                            )
                            break

    def _given_away(self, entry: object, effects: do.Effects) -> None:
        """A vital item is lost where nothing is gained for it, and there is only the one."""
        steps = list(walk(effects))
        for _, way in [(None, effects), *(branch for step in steps for branch in branches(step))]:
            for step in way:
                if not isinstance(step, do.Lose) or self.sources["item", step.item] != 1:
                    continue
                is_traded = any(isinstance(one, do.Defeat) or self._is_progress(one) for one in walk(way))
                if not is_traded and not self.book.items[step.item].cost and self._is_vital(("item", step.item)):
                    why = "no win can be had without it, and there is no other"
                    self._warn(entry, f'to lose "{step.item}" here throws the quest away: {why}.', "lose")

    def _is_progress(self, effect: do.Effect) -> bool:
        return isinstance(effect, do.Goto) or self._is_vital(gift(effect))


def _always_leaves(effects: do.Effects) -> bool:
    for effect in effects:
        ways = [_always_leaves(inner) for _, inner in branches(effect)]
        if isinstance(effect, do.Goto | do.Win | do.Defeat) or (ways and all(ways)):
            return True
    return False


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, Struct):
        yield from _texts(tuple(getattr(part, name) for name in part.__struct_fields__))
    elif isinstance(part, tuple):
        for inner in part:
            yield from _texts(inner)
