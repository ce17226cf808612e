"""Compares costs by taking turns, because a shared machine's speed drifts by more than they differ."""

from collections.abc import Awaitable, Callable, Mapping
from statistics import median, quantiles
from typing import TypeVar

T = TypeVar("T")


async def compare(
    title: str, subjects: Mapping[str, T], microseconds: Callable[[T], Awaitable[float]], rounds: int
) -> None:
    """Prints each subject's median cost, and the median and quartiles of its ratio to the first subject's."""
    costs: dict[str, list[float]] = {name: [] for name in subjects}
    for number in range(rounds + 1):
        for name in list(subjects)[:: 1 if number % 2 else -1]:
            cost = await microseconds(subjects[name])
            if number:  # the first round warms up
                costs[name].append(cost)
    print(title)
    baseline = next(iter(costs.values()))
    for name, own in costs.items():
        low, middle, high = quantiles(mine / theirs for mine, theirs in zip(own, baseline, strict=True))
        ratio = "" if own is baseline else f", {middle:.2f} times as much ({low:.2f} to {high:.2f})"
        print(f"  {name:18} {median(own):6.1f} µs{ratio}", flush=True)
