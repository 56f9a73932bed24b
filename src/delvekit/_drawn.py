"""Joins the lab's environment to the terminal's maps, since neither of those may import the other."""

from textwrap import dedent

from delvekit.core.view import Scene
from delvekit.lab.learning import LearningEnv
from delvekit.terminal.sketch import legend, sketch

WIDTH, HEIGHT = 79, 21


class DrawnEnv(LearningEnv):
    def _drawn(self, scene: Scene) -> tuple[str, ...]:
        picture = "\n".join(line.rstrip() for line in sketch(scene, WIDTH, HEIGHT).plain.splitlines())
        return dedent(picture).strip("\n"), legend(scene).plain
