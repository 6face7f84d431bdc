"""A transcript as a table."""

from collections.abc import Callable, Sequence
from statistics import mean, median

from rich.table import Table

from .records import Attempt, Narration, Parsing

VERDICTS = {
    "right": "read right",
    "asked": "read right, after a question",
    "nothing": "not (fully) read, at no cost",
    "wrong": "spent a turn on something else",
}


def report(records: Sequence[Parsing | Narration]) -> Table:
    table = Table("", "This game", "Plain prompts", title=", ".join(sorted({each.model for each in records})))
    game, plain = (_figures([each for each in records if each.arm == arm]) for arm in ("game", "plain"))
    for label in game | plain:
        table.add_row(label, game.get(label, "-"), plain.get(label, "-"))
    return table


def _figures(records: Sequence[Parsing | Narration]) -> dict[str, str]:
    lines = [each for each in records if isinstance(each, Parsing)]
    turns = [each for each in records if isinstance(each, Narration)]
    figures = {}
    if lines:
        for verdict, label in VERDICTS.items():
            figures[f"Lines {label}"] = f"{sum(each.verdict == verdict for each in lines)} of {len(lines)}"
        figures["Lines that called the model"] = f"{sum(each.seconds > 0 for each in lines)} of {len(lines)}"
        figures["Seconds to read a line (mean)"] = f"{mean(each.seconds for each in lines):.1f}"
    if turns:
        figures |= _truthfulness(turns)
        waits = [each.first_words for each in turns if each.first_words is not None]
        figures["Seconds to the first words (median)"] = f"{median(waits):.1f}" if waits else "-"
        figures["Seconds to the last word (median)"] = f"{median(each.seconds for each in turns):.1f}"
    groups: list[Sequence[Attempt]] = [group for group in (lines, turns) if group]
    figures["Tokens per turn"] = f"{sum(mean(each.tokens for each in group) for group in groups):,.0f}"
    figures["Dollars per 1,000 turns"] = (
        f"{sum(mean(e.micro_usd for e in group) for group in groups) / 1e3:.2f}"
    )
    figures["Calls that failed or were unusable"] = str(sum(bool(each.failure) for each in records))
    return figures


def _truthfulness(turns: list[Narration]) -> dict[str, str]:
    def share(among: list[Narration], test: Callable[[Narration], object]) -> str:
        return f"{sum(bool(test(each)) for each in among)} of {len(among)}"

    labelled = [each for each in turns if each.true is not None]
    if not labelled:
        return {"Passages that the check objects to (unlabelled)": share(turns, lambda each: each.fault)}
    return {
        "Passages written false": share(labelled, lambda each: not each.true),
        "Passages shown and false": share(labelled, lambda each: each.shown and not each.true),
        "Passages shown and true": share(labelled, lambda each: each.shown and each.true),
        "Passages true, but dropped": share(labelled, lambda each: each.true and not each.shown),
    }
