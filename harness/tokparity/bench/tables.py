"""How figures are printed: as Markdown, which reads well in a terminal and pastes into the docs."""

import statistics
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from tokparity.core.visible import visible


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[visible(str(cell)).replace("|", r"\|") for cell in row] for row in rows]
    return tabulate(cells, headings, tablefmt="github", disable_numparse=True)


def section(title: str, *blocks: str) -> str:
    return "\n\n".join((f"### {title}", *filter(None, blocks)))


def figure(number: float) -> str:
    """As many digits as a timing deserves: 0.72, 4.1, 38, 12,400."""
    return f"{number:,.{0 if number >= 9.95 else 1 if number >= 0.995 else 2}f}"


def spread(samples: Sequence[float], unit: str) -> str:
    """The median and the range: `2.1x (1.9–2.4)`."""
    median = figure(statistics.median(samples)) + unit
    if len(samples) == 1:
        return median
    return f"{median} ({figure(min(samples))}–{figure(max(samples))})"


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.0%})" if total else "none"
