"""Saves that a disk has damaged, and saves that someone has edited."""

import io
import sqlite3
import zlib
from contextlib import closing, redirect_stdout
from functools import cache

import msgspec
from rich.console import Console

import delvekit
from delvekit.core.grammar import CONTROL
from delvekit.play import library
from delvekit.play.journal import journal
from delvekit.play.session import Session
from delvekit.terminal.colour import ColourScreen
from delvekit.terminal.menu import describe
from delvekit.terminal.plain import PlainScreen
from delvekit.terminal.table import Table
from tests.faults.mutate import corrupt, mutate
from tests.faults.packs import mutated_text
from tests.support import bot_play, position

LINES = ("1", "2", "3", "4", "look", "sheet", "map", "why", "undo", "again", "go to", "go to exit", "exits")


@cache
def _game(name, moves):
    return bot_play(name, 2, moves=moves)


def _saved(name, rng, folder):
    game, path = _game(name, rng.choice([2, 9, 23, 37, 55])).clone(), folder / "game.delve"
    game.save(path)
    return game, path


def corrupted(name, rng, folder):
    game, path = _saved(name, rng, folder)
    path.write_bytes(damaged := corrupt(path.read_bytes(), rng))
    try:
        loaded = delvekit.load(path)
    except delvekit.DelvekitError as refusal:
        assert path.name in str(refusal) and path.read_bytes() == damaged
        return "refused"
    assert position(loaded) == position(game) and journal(loaded) == journal(game)
    return "opened whole"


def crafted(name, rng, folder):
    _, path = _saved(name, rng, folder)
    _edit(path, rng)
    with redirect_stdout(io.StringIO()) as shown:
        try:
            print(*map(describe, library.shelf()))
            session = Session.resume(path)
            print(journal(session.game))
            type_at(session, [rng.choice(LINES) for _ in range(12)], colour=rng.random() < 0.3)
            outcome = "played on"
        except delvekit.DelvekitError as refusal:
            print(refusal)
            outcome = "refused"
    assert not CONTROL.search(shown.getvalue()), "a control character reached the terminal"
    return outcome


def type_at(session, lines, colour):
    screen, lines = ColourScreen(Console(width=80, height=24, markup=False)) if colour else PlainScreen(), list(lines)

    def ask(question, completions=()):
        if not lines:
            raise EOFError
        print(question, *completions)
        return lines.pop()

    screen.ask = ask
    Table(session, screen).play()


def _edit(path, rng):
    with closing(sqlite3.connect(path)) as db, db:
        part = rng.choice(["state"] * 5 + ["header", "pack", "move", "move"])
        table, column, key = ("moves", "number", rng.randint(1, 2)) if part == "move" else ("parts", "name", part)
        (data,) = db.execute(f"SELECT data FROM {table} WHERE {column} = ?", (key,)).fetchone()
        record = msgspec.msgpack.decode(data)
        if part == "pack" and rng.random() < 0.8:
            file = rng.choice(record)
            file[1] = mutated_text(file[1], rng)
        else:
            mutate(record, rng)
        data = msgspec.msgpack.encode(record)
        db.execute(f"UPDATE {table} SET data = ?, crc = ? WHERE {column} = ?", (data, zlib.crc32(data), key))
