import gzip
import re
from pathlib import Path

import pytest

import delvekit.web
from delvekit.core.figures import FIGURES, TINTS

ART = Path(delvekit.web.__file__).parent / "page" / "art"
LOOKS = ("ember", "ink", "citadel", "cavern", "chart", "plain")


@pytest.fixture
def studio(page):
    """The real page, under its content security policy, with the drawings as `art`."""
    page.goto("/")
    page.evaluate(
        """async () => {
            const main = document.querySelector("script[type=module]").src;
            const load = (name) => import(new URL(`art/${name}.js`, main));
            window.art = { ...(await load("figures")), ...(await load("titles")) };
        }"""
    )
    return page


def markup(studio, calls):
    return studio.evaluate("calls => calls.map(([draw, ...given]) => art[draw](...given).outerHTML)", calls)


def test_python_and_the_page_know_the_same_figures_and_tints(studio):
    assert studio.evaluate("art.FIGURE_NAMES") == list(FIGURES)
    assert studio.evaluate("art.TINT_NAMES") == list(TINTS)


def test_every_figure_stands_on_the_ground_and_fills_its_box(studio):
    boxes = studio.evaluate(
        """art.FIGURE_NAMES.map((name) => {
            const { x, y, width, height } = document.body.appendChild(art.portrait(name)).firstChild.getBBox();
            return [name, x, y, x + width, y + height];
        })"""
    )
    for name, left, top, right, bottom in boxes:
        # A box leaves out the outline and rim, which add up to 2 on each side.
        assert min(left, top) > -30.1, name
        assert right < 30.1, name
        assert 28 < bottom < 30, name
        assert max(right - left, bottom - top) > 44, name


def test_no_two_figures_are_the_same_shape(studio):
    drawn = markup(studio, [("figure", name) for name in FIGURES])
    assert len({tuple(re.findall(r' d="[^"]*"', figure)) for figure in drawn}) == len(FIGURES)


def test_figures_are_plain_paths_that_can_be_copied_anywhere(studio):
    for name, figure in zip(FIGURES, markup(studio, [("figure", name) for name in FIGURES]), strict=True):
        assert set(re.findall(r"<(\w+)", figure)) == {"g", "path"}, name
        assert not re.search(r" id=|style=|url\(|NaN|undefined", figure), name


def test_every_figure_takes_a_tint(studio):
    unmoved = "art.FIGURE_NAMES.filter((name) => art.figure(name, 'pink').isEqualNode(art.figure(name)))"
    assert studio.evaluate(unmoved) == []
    assert len(set(markup(studio, [("figure", "wolf", tint) for tint in TINTS]))) == len(TINTS)


def test_unknown_names_and_tints_fall_back(studio):
    calls = [("figure", "beast"), ("figure", "jabberwock"), ("figure", "constructor"), ("figure", "beast", "plaid")]
    assert len(set(markup(studio, calls))) == 1


def test_changing_a_figure_leaves_the_next_one_alone(studio):
    studio.evaluate("art.figure('wolf').replaceChildren()")
    assert studio.evaluate("art.figure('wolf').childElementCount")


def test_each_look_has_its_own_picture_and_any_other_is_plain(studio):
    *pictures, other = (
        re.sub(r"id-\d+", "", picture)
        for picture in markup(studio, [("titlePicture", look) for look in (*LOOKS, "constructor")])
    )
    assert len(set(pictures)) == len(LOOKS)
    assert other == pictures[-1]


def test_title_pictures_keep_their_gradients_to_themselves(studio):
    taken = set()
    for picture in markup(studio, [("titlePicture", look) for look in LOOKS * 2]):
        ids = set(re.findall(r' id="([^"]+)"', picture))
        assert set(re.findall(r"url\(#([^)]+)\)", picture)) == ids
        assert not ids & taken
        assert not re.search("<text|style=|NaN|undefined", picture)
        taken |= ids


def test_pictures_are_hidden_from_screen_readers(studio):
    for picture in markup(studio, [("portrait", "wolf"), ("titlePicture", "ember")]):
        assert re.match(r'<svg [^>]*aria-hidden="true"', picture)


def test_the_drawings_weigh_under_120_kb_compressed():
    assert sum(len(gzip.compress(path.read_bytes())) for path in ART.rglob("*.js")) < 120_000
