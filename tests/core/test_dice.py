from collections import Counter

import numpy as np
import pytest

import delvekit
from delvekit.core.dice import Dice, RollNeeded, TableDice


def test_the_stream_is_splitmix64():
    """The vector for seed 1234567 that is published with the reference implementation."""
    dice = Dice(1234567)
    assert [dice.bits() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


@pytest.mark.parametrize("seed", [0, 99, 2**64 - 1])
def test_the_state_is_one_integer_that_wraps_at_64_bits(seed):
    dice, state = Dice(seed), seed
    for _ in range(300):
        state = z = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        assert (dice.bits(), dice.state) == (z ^ z >> 31, state)


def test_a_face_is_that_stream_cut_into_equal_parts():
    open_dice, secret_dice = Dice(1234567), Dice(1234567)
    assert [open_dice.roll(10, "x") for _ in range(5)] == [4, 2, 6, 3, 9]
    assert [secret_dice.secret(10) for _ in range(5)] == [4, 2, 6, 3, 9]
    assert len(open_dice.log) == 5 and not secret_dice.log


def test_a_die_is_fair():
    dice = Dice(0)
    counts = Counter(dice.roll(10, "x") for _ in range(20_000))
    assert sorted(counts) == list(range(1, 11))
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 27.9  # chi-squared, 9 degrees, p = 0.001


def test_table_dice_ask_for_open_rolls_and_keep_secret_ones_seeded():
    dice = TableDice(1234567, [7])
    assert (dice.roll(10, "first"), dice.secret(10)) == (7, 4)
    with pytest.raises(RollNeeded) as asked:
        dice.several(2, 6, "second")
    assert (asked.value.name, asked.value.sides) == ("second, die 1 of 2", 6)


def test_table_dice_refuse_an_impossible_face():
    with pytest.raises(delvekit.IllegalAction, match="1 to 6, not 7"):
        TableDice(0, [7]).roll(6, "x")


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(delvekit.DelvekitError, match="seed"):
        delvekit.new("torchlight", seed=seed)


def test_a_numpy_integer_is_a_seed():
    ours, numpys = (delvekit.new("torchlight", seed=seed) for seed in (7, np.int64(7)))
    assert [*map(str, ours.act("quick-start"))] == [*map(str, numpys.act("quick-start"))]
    assert type(numpys._dice.state) is int and numpys._dice.state == ours._dice.state
