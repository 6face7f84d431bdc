"""A transcript as a table."""

from collections.abc import Sequence
from statistics import mean

from rich.table import Table

from .records import Parsing

VERDICTS = {
    "right": "read right",
    "asked": "read right, after a question",
    "nothing": "not (fully) read, at no cost",
    "wrong": "spent a turn on something else",
}


def report(records: Sequence[Parsing]) -> Table:
    table = Table("", "This game", "Plain prompt", title=", ".join(sorted({each.model for each in records})))
    game, plain = (_figures([each for each in records if each.arm == arm]) for arm in ("game", "plain"))
    for label in game | plain:
        table.add_row(label, game.get(label, "-"), plain.get(label, "-"))
    return table


def _figures(lines: Sequence[Parsing]) -> dict[str, str]:
    if not lines:
        return {}
    return {
        **{
            f"Lines {label}": f"{sum(each.verdict == verdict for each in lines)} of {len(lines)}"
            for verdict, label in VERDICTS.items()
        },
        "Lines that called the model": f"{sum(each.seconds > 0 for each in lines)} of {len(lines)}",
        "Seconds to read a line (mean)": f"{mean(each.seconds for each in lines):.1f}",
        "Tokens per line": f"{mean(each.tokens for each in lines):,.0f}",
        "Dollars per 1,000 lines": f"{mean(each.micro_usd for each in lines) / 1e3:.2f}",
        "Calls that failed or were unusable": str(sum(bool(each.failure) for each in lines)),
    }
