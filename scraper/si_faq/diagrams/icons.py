"""Our own icons and terrain textures, as one sprite. Each icon is drawn around the origin, within 15 units of it."""

_INK, _IVORY, _WHITE, _RED = "#26211c", "#fffaf0", "#fff", "#c62f24"
_TEAL, _AMBER = "#27c2b4", "#f59a3c"


def _fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def _flat(colour: str, path: str) -> str:
    return f'<path fill="{colour}" stroke="none" d="{path}"/>'


def _line(path: str, colour: str = "", width: float = 0) -> str:
    paint = f' stroke="{colour}" stroke-width="{width}"' if colour else ""
    return f'<path fill="none"{paint} d="{path}"/>'


def _disc(colour: str, radius: float = 12) -> str:
    return f'<circle r="{radius}" fill="{colour}"/>'


def _presence(colour: str, emblem: str) -> str:
    return _fill(colour, "M-12-3v6a12 7 0 0 0 24 0v-6a12 7 0 0 0-24 0a12 7 0 0 0 24 0") + emblem


def _sacred_site(presence: str) -> str:
    rays = _line("M0-12v-3M-8-11l-2-3M8-11l2-3", "#d99a00", 2)
    return f'<use href="#d-{presence}" y="5"/><use href="#d-{presence}" y="-1"/>{rays}'


# name: (what the legend calls it, drawing)
ICONS = {
    "explorer": (
        "Explorer",
        _line("M8 14v-28")
        + _fill(_RED, "M8-14l6 3-6 3z")
        + _fill(_IVORY, "M-6-3h8l6 1v3l-6 0 1 13h-4l-1-7-2 7h-4l1-10h-3z")
        + _fill(_IVORY, "M-5-8a3.5 4.5 0 1 0 7 0M-9-10q7 4 15 0l-4-1q-3-6-7 0z"),
    ),
    "town": (
        "Town",
        _fill(_IVORY, "M1 11V1h12v10zM-12 11V-2l7-8 7 8v13z")
        + _fill("#b9b2a4", "M2-4h8l4 6H2zM-14-1l9-11 9 11-2 1-7-8-7 8z")
        + _flat(_INK, "M-7 11V4h4v7zM6 5h3v3H6z"),
    ),
    "city": (
        "City",
        _fill(_IVORY, "M-14 13V-1h9v14zM5 13V-3h9v16zM-5 13V-6h10v19z")
        + _fill("#b9b2a4", "M-6-6l6-9 6 9zM-14-1l4-6 5 6zM5-3l5-6 4 6z")
        + _flat(_INK, "M-2 13V7h4v6zM-1-3h2v5h-2zM-11 2h3v3h-3zM-11 7h3v3h-3zM8 1h3v3H8zM8 7h3v3H8z"),
    ),
    "dahan": (
        "Dahan",
        _fill("#e6bb84", "M-7 1l-1 11H8L7 1z")
        + _fill("#b5773c", "M-13 3Q-11-10 0-12 11-10 13 3 0 6-13 3z")
        + _line("M-3-8l-4 9M0-8V2M3-8l4 9", "#6b3f18", 1)
        + _flat(_INK, "M-3 12q0-6 3-6t3 6z"),
    ),
    "blight": (
        "Blight",
        _fill("#8d8592", "M-3-13l4 4 7-3-1 7 7 3-6 4 3 7-7-1-3 6-4-6-8 2 2-7-5-5 7-2z")
        + _fill("#3a3140", "M-4-3l5-2 4 4-2 5-6 0z")
        + _line("M-4-3l-3-2M5-1l4-1M3 4l3 3M-3 4l-4 3"),
    ),
    "presence": ("Presence", _presence(_TEAL, '<ellipse cy="-3" rx="5" ry="2.5" fill="#d8fff9" stroke="none"/>')),
    "other-presence": ("Another Spirit’s Presence", _presence(_AMBER, _flat("#5a2d12", "M-7-3l7-4 7 4-7 4z"))),
    "sacred-site": ("Sacred Site (2 Presence)", _sacred_site("presence")),
    "other-sacred-site": ("Another Spirit’s Sacred Site", _sacred_site("other-presence")),
    "incarna": (
        "Incarna",
        _disc(_TEAL, 14) + _fill(_IVORY, "M0-12l3 6 7-2-3 8 3 8-7-2-3 6-3-6-7 2 3-8-3-8 7 2z") + _disc(_INK, 2),
    ),
    "beasts": (
        "Beasts",
        _disc("#b8402f")
        + _flat(_WHITE, "M0-1q3 0 6 6 0 4-6 2-6 2-6-2 3-6 6-6")
        + _line("M-7-2v1M-3-7v2M3-7v2M7-2v1", _WHITE, 3.4),
    ),
    "wilds": (
        "Wilds",
        _disc("#2c7338") + _line("M0 8V-8M0 8Q-2 0-7-4M0 8Q2 0 7-4M-3-6l3 3 3-3M-8 1h4M8 1H4", _WHITE, 1.7),
    ),
    "disease": (
        "Disease",
        _disc("#e5d24a")
        + _flat(_INK, "M-4 7V4a7 6.5 0 1 1 8 0v3z")
        + _line("M-3-1h.1M3-1h.1", "#e5d24a", 3.6)
        + _line("M-1.3 5v3M1.3 5v3", "#e5d24a", 1),
    ),
    "badlands": ("Badlands", _disc("#d9822b") + _fill("#5a2d12", "M-9 6l4-10 3 5 3-10 3 10 2-4 3 9z")),
    "vitality": ("Vitality", _disc("#bdf0a4") + _fill("#2c8a3e", "M0 3Q-9 3-8-5 0-5 0 3Q0-7 8-7 9 2 0 3v6")),
    "strife": ("Strife", _disc("#2f5fc4", 6) + _flat(_WHITE, "M2-5l-5 6h3l-2 4 5-6H0z")),
    "defend": ("Defend", _fill("#e3edfb", "M0-14q6 4 12 3Q13 8 0 14-13 8-12-11q6 1 12-3z")),
    "isolate": (
        "Isolated",
        _disc(_WHITE) + '<circle r="8" fill="none" stroke-width="3" stroke-dasharray="2.3 4"/>' + _disc(_INK, 2),
    ),
    "range": ("Range from the origin", _fill(_WHITE, "M-14-8H3v-5L15 0 3 13V8h-17z")),
    "target": ("Target land", _disc(_WHITE, 10) + _line("M0-14v8M0 14V6M-14 0h8M14 0H6", _RED, 2.4) + _disc(_RED, 2.5)),
    "link": ("Made adjacent", _disc("#7a4fc0", 10) + _line("M-4 5V-1a4 4 0 0 1 8 0v6", _WHITE, 2.4)),
    "ship": (
        "Explorers come from the Ocean",
        _fill(_IVORY, "M0 5v-18Q11-5 10 2H0M-3-9Q-10-3-10 2h7z") + _fill("#b5773c", "M-13 5h26l-5 7H-8z"),
    ),
    "no": ("Not allowed", _disc(_RED, 11) + _line("M-6 0H6", _WHITE, 4)),
    "fear": (
        "Fear",
        _fill("#8f63d2", "M-11 13V-2a11 11 0 0 1 22 0v15l-5-4-6 4-6-4z")
        + _flat(_WHITE, "M-7-6l5 3-4 3zM7-6L2-3l4 3zM0 1q5 6 0 6t0-6"),
    ),
    "energy": ("Energy", _disc("#f6c744") + _line("M0 0q3-2 3 1t-4 3-4-5 6-5 6 7")),
    "drowned": ("Drowned Health", _disc("#2d73b0") + _line("M-8-3q4-4 8 0t8 0M-8 4q4-4 8 0t8 0", _WHITE, 2)),
    "added": ("Added", _disc("#17753a", 6) + _line("M-3 0h6M0-3v6", _WHITE, 2)),
    "removed": ("Removed", _disc(_INK, 6) + _line("M-3 0h6", _WHITE, 2)),
    "destroyed": ("Destroyed", _disc(_RED, 6) + _line("M-2-2l4 4M2-2l-4 4", _WHITE, 1.8)),
    "left": ("Was here", '<circle r="15" fill="none" stroke="currentColor" stroke-dasharray="2 4"/>'),
    "marked": ("Counted or chosen", '<circle r="16" fill="#ffe066" fill-opacity=".7" stroke-width="1.5"/>'),
}

CORNER_MARKS = ("added", "removed", "destroyed")

_TEXTURES = {
    "jungle": "M3 13q-2-5 3-6 2-5 6-1 5 1 3 7zM9 13v4M20 30q-2-5 3-6 2-5 6-1 5 1 3 7zM26 30v4",
    "mountain": "M1 15l8-11 5 7 2-2 4 6M7 7l2 3M17 33l8-11 9 11M23 25l2 3",
    "sands": "M2 11q7-6 15 0M19 29q7-6 15 0M25 8h.1M30 13h.1M22 16h.1M6 24h.1M12 30h.1M4 32h.1",
    "wetland": "M2 14h14M9 14V5M6 14L4 8M12 14l2-6M20 32h14M27 32v-9M24 32l-2-6M30 32l2-6M23 12h7M5 29h7",
    "ocean": "M1 9q4 4 8 0 4 4 8 0M19 27q4 4 8 0 4 4 8 0",
}

SPRITE = (
    '<svg class="diagram-sprite" width="0" height="0" aria-hidden="true"><defs>'
    + "".join(
        f'<pattern id="d-{name}" class="d-{name}" width="36" height="36" patternUnits="userSpaceOnUse">'
        f'<rect x="-1" y="-1" width="38" height="38"/><path d="{path}"/></pattern>'
        for name, path in _TEXTURES.items()
    )
    + "".join(f'<g id="d-{name}">{drawing}</g>' for name, (_, drawing) in ICONS.items())
    + f'<g id="d-struck">{_line("M-12 12L12-12", _WHITE, 4)}{_line("M-12 12L12-12", _RED, 2.4)}</g>'
    + "</defs></svg>"
)


def small_icon(name: str) -> str:
    """An icon that sits in a line of text."""
    box = "-8 -8 16 16" if name in ("strife", *CORNER_MARKS) else "-17 -17 34 34"
    return f'<svg viewBox="{box}" aria-hidden="true"><use href="#d-{name}"/></svg>'
