"""The two standard runs, written as a careful Python user would write them, on one thread.

masks:   the preset masks-fig4 (16x16 inputs, 16 units, 40,000 steps).
experts: the preset experts-fig4 (41 experts, 120 epochs, an error for each expert after each epoch).

Usage: python peers.py [numpy] [numba] [jax]
Prints a JSON line for each peer and run: the best of five times, compilation excluded, and the final error.
"""

import os

for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[name] = "1"

import json
import sys
import time

import numpy as np

F = np.float32
SIDE, UNITS, STEPS, EXPERTS, EPOCHS = 16, 16, 40_000, 41, 120
rng = np.random.default_rng(1)

PIXELS = np.arange(SIDE, dtype=F)
CENTRES = rng.uniform(2, SIDE - 3, (STEPS, 2)).astype(F)
RATES = (0.05 * np.interp(np.arange(STEPS), [0, STEPS / 2, STEPS], [1, 1, 0.05])).astype(F)
MASKS0 = (0.01 * rng.normal(size=(UNITS, SIDE * SIDE))).astype(F)
OFF_DIAGONAL = (1 - np.eye(UNITS)).astype(F)

THETA = np.linspace(-2, 2, EXPERTS, dtype=F)
HEIGHT = THETA * np.exp(-(THETA**2))
TRUTH = np.exp(-(THETA**2))[:, None] * HEIGHT
KERNEL = np.exp(-2.5 * abs(THETA[:, None] - THETA) * np.log(EXPERTS)).astype(F)
KERNEL[KERNEL < 1e-9] = 0
XS = rng.uniform(-2, 2, (EPOCHS, 41)).astype(F)
BANK0 = np.repeat(rng.uniform(-0.5, 0.5, (6, 1)), EXPERTS, 1).astype(F)


def spots(centres, xp=np):
    profile = xp.exp(-xp.minimum((PIXELS - centres[..., None]) ** 2, 30))
    return (profile[..., 0, :, None] * profile[..., 1, None, :]).reshape(*centres.shape[:-1], -1)


MEAN = spots(CENTRES[:1000]).mean(0)


def masks_error(masks):
    """Reconstruction error from the masks' span, over the PCA floor: about 1.003 for a finished run."""
    x = (spots(CENTRES[:20_000]) - MEAN).astype(float)
    basis = np.linalg.qr(np.asarray(masks, float).T)[0]
    residual = x - x @ basis @ basis.T
    return (residual**2).sum(1).mean() / np.linalg.eigvalsh(x.T @ x / len(x))[:-UNITS].sum()


def experts_error(surface):
    return np.sqrt((np.asarray(surface[-1]) ** 2).mean())


def bank_step(bank, x, xp):
    hidden = xp.tanh(bank[0:2] * x + bank[2:4])
    error = (bank[4:6] * hidden).sum(0) - HEIGHT * xp.exp(-x * x)
    delta = error * bank[4:6] * (1 - hidden * hidden)
    return bank - F(0.1) * (xp.concatenate([delta * x, delta, error * hidden]) @ KERNEL)


def bank_errors(bank, xp):
    output = (bank[4:6] * xp.tanh(bank[0:2] * THETA[:, None, None] + bank[2:4])).sum(1)
    return xp.sqrt(((output - TRUTH) ** 2).mean(0))


def with_numpy():
    def masks():
        w, v = MASKS0.copy(), np.zeros((UNITS, UNITS), F)
        for x, rate in zip(spots(CENTRES) - MEAN, RATES, strict=True):
            drive = w @ x
            u = drive.copy()
            for _ in range(100):
                y = np.tanh(u)
                residual = v @ y + drive - u
                if abs(residual).max() < 1e-4:
                    break
                u += F(0.5) * residual
            e = x - u @ w
            back = rate * (w @ e)
            w += np.outer(rate * u, e) + np.outer(back, x)
            v += np.outer(back, y) * OFF_DIAGONAL
        return w

    def experts():
        bank, surface = BANK0, []
        for xs in XS:
            for x in xs:
                bank = bank_step(bank, x, np)
            surface.append(bank_errors(bank, np))
        return surface

    return masks, experts


def with_jax():
    import jax
    import jax.numpy as jnp

    def masks_step(state, sample):
        (w, v), (centre, rate) = state, sample
        x = spots(centre, jnp) - MEAN
        drive = w @ x

        def residual(u):
            return v @ jnp.tanh(u) + drive - u

        def relax(s):
            u = s[0] + 0.5 * s[1]
            return u, residual(u), s[2] + 1

        u, _, _ = jax.lax.while_loop(
            lambda s: (abs(s[1]).max() >= 1e-4) & (s[2] < 100), relax, (drive, residual(drive), 0)
        )
        e = x - u @ w
        back = rate * (w @ e)
        return (w + jnp.outer(rate * u, e) + jnp.outer(back, x), v + jnp.outer(back, jnp.tanh(u)) * OFF_DIAGONAL), None

    def epoch(bank, xs):
        bank, _ = jax.lax.scan(lambda b, x: (bank_step(b, x, jnp), None), bank, xs)
        return bank, bank_errors(bank, jnp)

    masks = jax.jit(lambda w: jax.lax.scan(masks_step, (w, jnp.zeros((UNITS, UNITS), F)), (CENTRES, RATES))[0][0])
    experts = jax.jit(lambda bank: jax.lax.scan(epoch, bank, XS)[1])
    return lambda: masks(MASKS0).block_until_ready(), lambda: experts(BANK0).block_until_ready()


def with_numba():
    from numba import njit

    jit = njit(fastmath=True, error_model="numpy")

    @jit
    def tanh(x):
        """A continued fraction, so that the loops vectorise; the library's tanh is several times slower."""
        x = min(max(x, F(-4.97)), F(4.97))
        s = x * x
        return (
            x
            * (F(135135) + s * (F(17325) + s * (F(378) + s)))
            / (F(135135) + s * (F(62370) + s * (F(3150) + s * F(28))))
        )

    @jit
    def masks(w):
        size = SIDE * SIDE
        vt, profile = np.zeros((UNITS, UNITS), F), np.empty((2, SIDE), F)
        x, e = np.empty(size, F), np.empty(size, F)
        drive, u, y, r = np.empty(UNITS, F), np.empty(UNITS, F), np.empty(UNITS, F), np.empty(UNITS, F)
        for t in range(STEPS):
            for axis in range(2):
                for i in range(SIDE):
                    profile[axis, i] = np.exp(-min((PIXELS[i] - CENTRES[t, axis]) ** 2, F(30)))
            for i in range(SIDE):
                for j in range(SIDE):
                    x[i * SIDE + j] = profile[0, i] * profile[1, j] - MEAN[i * SIDE + j]
            for m in range(UNITS):
                total = F(0)
                for i in range(size):
                    total += w[m, i] * x[i]
                drive[m] = u[m] = total
            for _ in range(100):
                for m in range(UNITS):
                    y[m], r[m] = tanh(u[m]), drive[m] - u[m]
                for j in range(UNITS):
                    for m in range(UNITS):
                        r[m] += vt[j, m] * y[j]
                worst = F(0)
                for m in range(UNITS):
                    worst = max(worst, abs(r[m]))
                if worst < 1e-4:
                    break
                for m in range(UNITS):
                    u[m] += F(0.5) * r[m]
            for i in range(size):
                e[i] = x[i]
            for m in range(UNITS):
                for i in range(size):
                    e[i] -= w[m, i] * u[m]
            for m in range(UNITS):
                total = F(0)
                for i in range(size):
                    total += w[m, i] * e[i]
                r[m] = back = RATES[t] * total
                forward = RATES[t] * u[m]
                for i in range(size):
                    w[m, i] += forward * e[i] + back * x[i]
            for j in range(UNITS):
                for m in range(UNITS):
                    vt[j, m] += r[m] * y[j]
                vt[j, j] = 0
        return w

    @jit
    def experts(b):
        g, surface = np.empty_like(b), np.zeros((EPOCHS, EXPERTS), F)
        for epoch in range(EPOCHS):
            for x in XS[epoch]:
                bump = np.exp(-x * x)
                for n in range(EXPERTS):
                    h0, h1 = tanh(b[0, n] * x + b[2, n]), tanh(b[1, n] * x + b[3, n])
                    error = b[4, n] * h0 + b[5, n] * h1 - HEIGHT[n] * bump
                    d0, d1 = error * b[4, n] * (F(1) - h0 * h0), error * b[5, n] * (F(1) - h1 * h1)
                    g[0, n], g[1, n], g[2, n], g[3, n], g[4, n], g[5, n] = (
                        d0 * x,
                        d1 * x,
                        d0,
                        d1,
                        error * h0,
                        error * h1,
                    )
                b -= F(0.1) * (g @ KERNEL)
            for i in range(41):
                for n in range(EXPERTS):
                    output = b[4, n] * tanh(b[0, n] * THETA[i] + b[2, n]) + b[5, n] * tanh(b[1, n] * THETA[i] + b[3, n])
                    surface[epoch, n] += (output - TRUTH[i, n]) ** 2
        return np.sqrt(surface / 41)

    return lambda: masks(MASKS0.copy()), lambda: experts(BANK0.copy())


def main():
    peers = {"numpy": with_numpy, "numba": with_numba, "jax": with_jax}
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for peer in sys.argv[1:] or peers:
        for work, run, error in zip(("masks", "experts"), peers[peer](), (masks_error, experts_error), strict=True):
            result, times = run(), []
            for _ in range(5):
                start = time.perf_counter()
                run()
                times.append(time.perf_counter() - start)
            print(
                json.dumps(
                    {
                        "peer": peer,
                        "work": work,
                        "seconds": round(min(times), 5),
                        "error": round(float(error(result)), 4),
                    }
                ),
                flush=True,
            )


if __name__ == "__main__":
    main()
