"""What stands beside a game, to and from plain values: marks, the draft and the hints given."""

from collections.abc import Iterator, Mapping
from typing import get_args

from bullscows.core.rules import Rules
from bullscows.game.game import Game
from bullscows.game.margin import (
    IN_CODE,
    Count,
    Fact,
    Finding,
    Margin,
    Mark,
    Marks,
    blank_marks,
    marked,
)
from bullscows.gamefile.games import Values, present
from bullscows.gamefile.sections import Section

NOTE_KEYS = ("marks", "draft", "hints", "told", "counts", "pointed")
_COUNT_KEYS = ("symbols", "least", "most")


def margin_values(margin: Margin) -> Values:
    return {
        "draft": margin.draft or None,
        "marks": mark_rows(margin.grids),
        "hints": margin.hints or None,
        "told": mark_rows(margin.told) or None,
        "counts": [{"player": name} | _values(count) for name, count in margin.counts] or None,
        "pointed": margin.pointed and _values(margin.pointed),
    }


def _values(finding: Finding) -> Values:
    if isinstance(finding, Count):
        return {"symbols": finding.symbols, "least": finding.least, "most": finding.most}
    return present({"symbol": finding.symbol, "place": finding.place, "state": finding.state})


def mark_rows(grids: Mapping[str, Marks]) -> list[Values]:
    return [
        present({"player": player, "place": None if place == IN_CODE else place})
        | {
            mark: "".join(symbol for symbol in row if row[symbol] == mark)
            for mark in sorted(set(row.values()))
        }
        for player, marks in grids.items()
        for place, row in enumerate(marks.rows)
        if row
    ]


def read_margin(section: Section, game: Game) -> Margin:
    margin = Margin(
        _grids(section, "marks", game),
        hints=section.number("hints") if "hints" in section else 0,
        told=_grids(section, "told", game),
        counts=tuple(_counts(section, game)),
        pointed=_finding(section.section("pointed"), game.rules) if "pointed" in section else None,
    )
    return margin.with_draft(game, section.get("draft", str, ""))


def _grids(section: Section, key: str, game: Game) -> Mapping[str, Marks]:
    rules = game.rules
    grids: dict[str, Marks] = {}
    for row in section.sections(key) if key in section else ():
        row.only("player", "place", "in", "out")
        name, place = row.choice("player", [each.name for each in game.players]), _place(row, rules)
        marks = grids.get(name) or blank_marks(rules)
        marks = marked(rules, marks, row.get("out", str, ""), place, "out")
        grids[name] = marked(rules, marks, row.get("in", str, ""), place, "in")
    return {name: marks for name, marks in grids.items() if any(marks.rows)}


def _counts(section: Section, game: Game) -> Iterator[tuple[str, Count]]:
    for row in section.sections("counts") if "counts" in section else ():
        row.only("player", *_COUNT_KEYS)
        yield row.choice("player", [each.name for each in game.players]), _count(row, game.rules)


def _count(section: Section, rules: Rules) -> Count:
    least = section.number("least", 0, rules.length)
    return Count(section.get("symbols", str), least, section.number("most", least, rules.length))


def _finding(section: Section, rules: Rules) -> Finding:
    if "symbols" in section:
        section.only(*_COUNT_KEYS)
        return _count(section, rules)
    section.only("symbol", "place", "state")
    symbol, state = section.choice("symbol", rules.symbols), section.choice("state", get_args(Mark))
    return Fact(symbol, _place(section, rules), state)


def _place(section: Section, rules: Rules) -> int | None:
    return section.number("place", 1, rules.length) if "place" in section else None
