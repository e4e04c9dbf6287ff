"""A board scene in words, for a reader who cannot see the pictures."""

from si_faq.diagrams.board import TERRAINS, spoken
from si_faq.diagrams.pieces import listed
from si_faq.diagrams.play import GONE, TALLIES, Frame
from si_faq.diagrams.scene import Scene


def describe_map(scene: Scene) -> str:
    board = scene.board
    sentences = []
    for land, terrain in board.terrain.items():
        kind = f" ({terrain.title()})" if terrain in TERRAINS else ""
        beside = ", ".join(spoken(other).removeprefix("land ") for other in sorted(board.neighbours[land]))
        sentences.append(f"{spoken(land)}{kind}{f', next to {beside},' if beside else ''} holds {scene.opening[land]}")
    return _prose(sentences)


def describe_frame(scene: Scene, frame: Frame) -> str:
    sentences = list(frame.events)
    sentences += [f"{spoken(land)} is labelled “{note}”" for land, note in frame.notes.items()]
    for land in scene.board.terrain:
        here = [shown for shown in frame.shown if shown.land == land]
        now = listed(shown.piece for shown in here if shown.piece and shown.change not in GONE)
        if now != scene.opening[land] or any(shown.change not in ("", "marked") for shown in here):
            sentences.append(f"{spoken(land)} now holds {now}")
    sentences += [f"{TALLIES[name]}: {frame.tallies[name]}" for name in TALLIES if frame.gains.get(name)]
    return _prose(sentences or ["nothing changes"])


def _prose(sentences: list[str]) -> str:
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)
