"""Bounds through the steps of gen/ntt_plan.py. What does not fit raises OverflowError."""

from gen.ntt_plan import Action
from intervals import fits


def walked_bound(passes, input_bound, product, bits):
    """`product` bounds a reduced sum of products, each given as (bound, factor)."""
    bounds = [input_bound] * passes[0].ring.words
    for step in (step for plan in passes for group in plan.groups() for step in group):
        a, b = step.words[0], step.words[-1]
        x, y, f = bounds[a], bounds[b], step.factors
        if step.action is Action.FORWARD:
            bounds[a] = bounds[b] = fits(x + product((y, f[0])), bits)
        elif step.action is Action.INVERSE:
            bounds[a], bounds[b] = fits(x + y, bits), product((x + y, f[0]))
        elif step.action is Action.SUMS:
            bounds[a] = bounds[b] = fits(x + y, bits)
        elif step.action is Action.BLEND:
            bounds[a], bounds[b] = product((x, f[0]), (y, f[1])), product((x, f[2]), (y, f[3]))
        else:
            bounds[a] = product((x, f[0]))
    return max(bounds)
