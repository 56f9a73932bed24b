"""The cave that the manual has an author write."""

import re
from pathlib import Path

from delvekit.play.catalogue import check_pack

PAGE = Path(__file__).parents[3] / "docs" / "packs" / "spelunk.md"


def test_the_examples_make_a_sound_pack(tmp_path):
    text = "\n".join(re.findall(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL))
    (tmp_path / "well.toml").write_text(text.replace('= "rat"', '= "sentry"'))
    assert check_pack(tmp_path / "well.toml") == "The Dry Well is sound: 1 cave, 23 monsters."
