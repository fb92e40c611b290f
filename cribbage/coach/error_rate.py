"""A player's error rate in one game: the mean cost, in points, of each throw and play that they chose unaided."""

from math import fsum

from cribbage.table.save import Save, read_save

from .study import Study, player_seat


def decision_costs(study: Study, seat: int) -> list[float]:
    return [decision.point_cost for decision in study.own_decisions(seat)]


def error_rate_in(study: Study, seat: int) -> float | None:
    """None if the seat made no choice of its own."""
    costs = decision_costs(study, seat)
    return fsum(costs) / len(costs) if costs else None


def error_rate(record: str | Save, seat: int | None = None) -> float | None:
    """Of a record or a save, finished or not. Lower is better, and hard's is 0. By default, the first person's."""
    save = read_save(record) if isinstance(record, str) else record
    seat = player_seat(save) if seat is None else seat
    return error_rate_in(Study(save, seat), seat)
