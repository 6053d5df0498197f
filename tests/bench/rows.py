"""A part of the benchmark yields rows: the figure, what was measured, the target, and whether it is met."""


def within(figure, value, yardstick, most, unit):
    ratio = value / yardstick
    measured = f"{value:.3g} {unit} against {yardstick:.3g} {unit}: {ratio:.2f}×"
    return figure, measured, f"at most {most}×", ratio <= most


def p99_under(figure, waits, most):
    return figure, f"bystander: {waits}", f"p99 under {most} ms", waits.p99 < most
