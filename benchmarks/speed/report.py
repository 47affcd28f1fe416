"""The rows of the Markdown table."""

HEADER = "| work | Lesenka | baseline | ratio | target | met |\n|---|---|---|---|---|---|"


def row(work, ours, theirs, unit, baseline, *, times=None, at_most=None, at_least=None):
    """The target is one of: so many `times` the baseline, `at_most` so many units, `at_least` such a share of it."""
    ratio = ours / theirs
    if times:
        target, met = f"at most {times} times", ratio <= times
    elif at_most:
        target, met = f"at most {at_most} {unit}", ours <= at_most
    else:
        target, met = f"at least {at_least:.0%}", ratio >= at_least
    cells = (work, f"{ours:.1f} {unit}", f"{theirs:.1f} {unit} ({baseline})", f"{ratio:.2f}", target)
    return f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |"
