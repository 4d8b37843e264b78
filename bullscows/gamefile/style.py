"""How the player of a paper game writes scores, to and from plain values."""

from typing import Any, get_args

from bullscows.core.rules import Rules, checked
from bullscows.core.style import Habit, Order, Style
from bullscows.gamefile.sections import Section

_HABITS = {
    "b-is-bull": Habit.B_IS_BULL,
    "b-is-cow": Habit.B_IS_COW,
    "dash-is-cow": Habit.DASH_IS_COW,
    "signed-counts": Habit.SIGNED_COUNTS,
    "pegs": Habit.PEGS,
    "bare-numbers": Habit.BARE_NUMBERS,
}


def style_values(style: Style) -> dict[str, Any]:
    habits = " ".join(name for name, habit in _HABITS.items() if habit in style.habits)
    values = {"order": style.order, "habits": habits, "dashes": " ".join(style.dashes)}
    return {key: value for key, value in values.items() if value}


def read_style(section: Section, guess_rules: Rules) -> Style:
    section.only("order", "habits", "dashes")
    order = section.choice("order", get_args(Order)) if "order" in section else None
    habits = Habit.NONE
    for name in section.get("habits", str, "").split():
        if name not in _HABITS:
            raise section.damage("habits", f"should be some of {', '.join(_HABITS)}")
        habits |= _HABITS[name]
    dashes = (checked(guess_rules, guess) for guess in section.get("dashes", str, "").split())
    return Style(order, habits, tuple(dashes))
