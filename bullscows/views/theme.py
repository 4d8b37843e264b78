"""Colours and glyphs. No colour carries meaning alone, and every glyph has an ASCII stand-in."""

BULL = "bold bright_white on red"
COW = "black on yellow"
FADED = "dim"
STRONG = "bold"
STRUCK = "dim strike"
GOOD = "green"
BAD = "red"
WARNING = "yellow"
ACCENT = "cyan"

DOT = "·"
CROSS = "×"
RING = "●"
TICK = "✓"
ARROW = "→"
BAR = "█"
RULE = "─"
ELLIPSIS = "…"

# Each stand-in is one cell wide, like its glyph, so that pictures keep their shape.
ASCII = str.maketrans(
    {DOT: ".", CROSS: "x", RING: "O", TICK: "*", ARROW: ">", BAR: "#", RULE: "-", ELLIPSIS: "~"}
)
