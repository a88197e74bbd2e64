"""kineo ease."""

import pytest
from PIL import Image


def table(kineo, *words):
    return [tuple(map(float, line.split())) for line in kineo("ease", *words).stdout.splitlines()]


def test_the_list_has_each_family_three_ways(kineo):
    names = {line.split()[0] for line in kineo("ease").stdout.splitlines()}
    families = "sine quad cubic quart quint expo circ elastic back bounce".split()
    assert names == {"linear", "in", "out", "inOut", "bezier", "cubicBezier"} | {
        family + way for family in families for way in ("In", "Out", "InOut")
    }


def test_a_table_includes_both_ends(kineo):
    assert table(kineo, "quadIn", "--samples", 5) == [(i / 4, (i / 4) ** 2) for i in range(5)]


def test_a_parameter_follows_a_colon(kineo):
    assert table(kineo, "in:3", "--samples", 3)[1] == (0.5, 0.125)


@pytest.mark.parametrize(
    "words, advice",
    [
        (["bakIn"], "did you mean 'backIn'?"),
        (["in:0"], "above 0"),
        (["cubicBezier:1,2"], "cubicBezier"),
        (["linear", "--samples", "1"], "--samples"),
    ],
)
def test_a_bad_curve_is_explained(kineo, words, advice):
    assert advice in kineo("ease", *words, status=2).stderr


def test_all_curves_make_a_larger_plot_than_one(kineo, tmp_path):
    kineo("ease", "backOut", "-o", "one.png")
    kineo("ease", "-o", "all.png")
    one, every = Image.open(tmp_path / "one.png"), Image.open(tmp_path / "all.png")
    assert every.width > one.width
    assert len(set(one.getdata())) > 10
