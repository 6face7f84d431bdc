"""The targets, and the table that sets the measured figures beside them."""

from collections.abc import Callable
from typing import NamedTuple

from . import narration


class Target(NamedTuple):
    work: str
    measurement: str
    measured: str
    """A template, which is filled with that measurement's figures as `f`."""
    target: str
    met: Callable[[dict[str, float]], bool]


_TARGETS = (
    Target(
        "Games narrating at once, at 50 tokens/s, with the checker on",
        "narration",
        "{f[games]}, with `update` p99 {f[update p99 ms]:.0f} ms and {f[CPU ms per passage]:.1f} ms of CPU a "
        "passage; {f[most games held]} were held, of {f[most games tried]} tried",
        f"{narration.GAMES}, with p99 under {narration.MOST_P99_MS} ms",
        narration.held,
    ),
    Target(
        "From a command to its passage's first words, with a model that answers at once",
        "narration",
        "median {f[first words median ms, with few games]:.1f} ms among ten games, and "
        "{f[first words median ms]:.1f} ms among {f[games]}",
        "under 20 ms",
        lambda f: max(f["first words median ms"], f["first words median ms, with few games"]) < 20,
    ),
    Target(
        "Deliveries per CPU-second, 1,000 spectators",
        "spectators",
        "{f[deliveries per CPU-second]:,.0f}, which is {f[ratio]:.2f} of the bare broadcast's "
        "{f[bare deliveries per CPU-second]:,.0f}",
        "0.9",
        lambda f: f["ratio"] >= 0.9,
    ),
    Target(
        "Saved Escape turns per CPU-second, 50 games",
        "turns",
        "{f[turns per CPU-second]:,.0f}, which is {f[ratio]:.3f} of the bare echo's "
        "{f[echoes per CPU-second]:,.0f}",
        "0.12",
        lambda f: f["ratio"] >= 0.12,
    ),
    Target(
        "CPU for a turn on The Descent's last floor",
        "descent",
        "{f[Descent: CPU µs per turn]:.0f} µs, which is {f[ratio]:.2f} times an Escape's "
        "{f[Escape: CPU µs per turn]:.0f}",
        "1.25 times",
        lambda f: f["ratio"] <= 1.25,
    ),
    Target(
        "Stored for a turn on The Descent's last floor",
        "descent",
        "{f[Descent: bytes stored per turn]:,.0f} bytes, against an Escape's "
        "{f[Escape: bytes stored per turn]:,.0f}",
        "2 KB",
        lambda f: f["Descent: bytes stored per turn"] <= 2000,
    ),
    Target(
        "Memory for a connected, played Escape, at 1,000 games",
        "latency",
        "{f[KB per game]:.0f} KB, above {f[MB with no games]:.0f} MB for the process",
        "100 KB",
        lambda f: f["KB per game"] <= 100,
    ),
    Target(
        "Memory for a connected Descent, played to its end",
        "descent",
        "{f[Descent: KB per game]:.0f} KB",
        "250 KB",
        lambda f: f["Descent: KB per game"] <= 250,
    ),
    Target(
        "Estimated model cost of an Escape, a third of the lines free-form",
        "cost",
        "${f[dollars]:.3f} for {f[lines]:.0f} lines",
        "under $0.10",
        lambda f: f["dollars"] < 0.1,
    ),
    Target(
        "Command to `update`, 1,000 games at 1,000 turns/s",
        "latency",
        "median {f[median ms]:.1f} ms, p99 {f[p99 ms]:.0f} ms",
        "3 ms, 25 ms",
        lambda f: f["median ms"] <= 3 and f["p99 ms"] <= 25,
    ),
    Target(
        "Command to `update`, 200 games, while the largest, then the most tangled, adventure file is checked",
        "proving",
        "p99 {f[largest: p99 ms]:.0f} and {f[most tangled: p99 ms]:.0f} ms, against "
        "{f[no file: p99 ms]:.0f} with no checks",
        "No turn waits for a check",
        lambda f: all(
            f[f"{file}: p99 ms"] < f[f"{file}: ms for one check alone"]
            for file in ("largest", "most tangled")
        ),
    ),
)
MEASUREMENTS = tuple(dict.fromkeys(target.measurement for target in _TARGETS))


def table(results: dict[str, dict[str, float]]) -> str:
    """In Markdown, with a row for each target that was measured."""
    rows = [
        (it.work, it.measured.format(f=figures), it.target, "Yes" if it.met(figures) else "No")
        for it in _TARGETS
        if (figures := results.get(it.measurement))
    ]
    head = [("Work", "Measured", "Target", "Met"), ("---",) * 4]
    return "\n".join(f"| {' | '.join(row)} |" for row in head + rows)
