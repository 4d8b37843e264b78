import pytest

from bullscows.actions.advice import Odds
from bullscows.views.messages import describe_chance


@pytest.mark.parametrize(
    ("share", "percent"),
    [(0.5, "50%"), (1 / 6, "16.7%"), (0.99999, "99.9%"), (1 / 3_628_800, "0.0000276%")],
)
def test_a_chance_has_three_figures_and_no_exponent(share, percent):
    assert describe_chance(Odds(1, share), proven=True).startswith(f"{percent} chance")
