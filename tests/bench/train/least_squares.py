"""Times SciPy's Levenberg-Marquardt to a given RMS error. The problem comes as JSON on stdin."""

import json
import sys
import time

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

problem = json.load(sys.stdin)
x, y, start = (np.array(problem[name]) for name in ("xs", "ys", "start"))
m = len(start) // 3


class Reached(Exception):
    """MINPACK has no goal for the error, so this ends its run at the first point that is good."""


def residuals(theta):
    r = expit(np.outer(x, theta[:m]) + theta[m : 2 * m]) @ theta[2 * m : -1] + theta[-1] - y
    if r @ r <= len(x) * problem["tolerance"] ** 2:
        raise Reached
    return r


def jacobian(theta):
    values = expit(np.outer(x, theta[:m]) + theta[m : 2 * m])
    slopes = values * (1 - values) * theta[2 * m : -1]
    return np.hstack([slopes * x[:, None], slopes, values, np.ones((len(x), 1))])


def milliseconds():
    began = time.perf_counter()
    try:
        least_squares(residuals, start, jacobian, method="lm", ftol=1e-15, xtol=1e-15, gtol=1e-15)
    except Reached:
        return 1000 * (time.perf_counter() - began)
    sys.exit("SciPy stopped short of the tolerance")


print(min(milliseconds() for _ in range(30)))
