"""The chart in the docs."""

from pathlib import Path

import matplotlib

matplotlib.use("agg")
from matplotlib import pyplot

_GROUND, _INK, _AMBER, _GREY = "#17120e", "#e9dcc3", "#f0a23c", "#7d7466"
# A title, its measurement, and the figure, label and colour of each bar.
_PANELS = (
    (
        "Per CPU-second, 50 games",
        "turns",
        (("echoes per CPU-second", "bare echoes", _GREY), ("turns per CPU-second", "durable turns", _AMBER)),
    ),
    (
        "Deliveries per CPU-second, 1,000 spectators",
        "spectators",
        (
            ("bare deliveries per CPU-second", "bare broadcast", _GREY),
            ("deliveries per CPU-second", "the game", _AMBER),
        ),
    ),
    (
        "Command to update in ms, 1,000 games",
        "latency",
        (("median ms", "median", _AMBER), ("p99 ms", "p99", _AMBER)),
    ),
)


def draw(results: dict[str, dict[str, float]], path: Path) -> None:
    panels = [panel for panel in _PANELS if panel[1] in results]
    figure, axes = pyplot.subplots(
        len(panels), figsize=(7, 1.3 * len(panels)), facecolor=_GROUND, squeeze=False
    )
    for (plot,), (title, name, bars) in zip(axes, panels, strict=True):
        keys, labels, colors = zip(*bars, strict=True)
        values = [results[name][key] for key in keys]
        drawn = plot.barh(labels, values, color=colors)
        plot.bar_label(drawn, [f"{v:,.0f}" if v > 100 else f"{v:.1f}" for v in values], padding=5, color=_INK)
        plot.set_title(title, color=_INK, loc="left", fontsize=11)
        plot.set(facecolor=_GROUND, xticks=[], xlim=(0, max(values) * 1.15), frame_on=False)
        plot.tick_params(colors=_INK, length=0)
        plot.invert_yaxis()
    figure.tight_layout()
    figure.savefig(path, dpi=130)
