"""The chance of winning from a score."""


def win_chance(me: int, opp: int, dealer: bool, target: int = 121) -> float:
    """The chance of winning a six-card game, before a deal."""
    if me >= target or opp >= target:
        return float(me >= target)
    lead = (me - opp + (2.5 if dealer else -2.5)) / (5 + (2 * target - me - opp) / 14)
    return 0.5 + 0.5 * lead / (1 + lead * lead) ** 0.5
