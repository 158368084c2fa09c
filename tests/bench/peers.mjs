// The two standard runs of peers.py, as a careful author of a JavaScript demo would write them:
// typed arrays, no allocation in the loops, a rational tanh. Usage: node peers.mjs
const SIDE = 16,
  SIZE = 256,
  UNITS = 16,
  STEPS = 40000,
  EXPERTS = 41,
  EPOCHS = 120;
const floats = (n, f = () => 0) => Float64Array.from({ length: n }, (_, i) => f(i));
let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

function tanh(x) {
  x = x > 4.97 ? 4.97 : x < -4.97 ? -4.97 : x;
  const s = x * x;
  return (x * (135135 + s * (17325 + s * (378 + s)))) / (135135 + s * (62370 + s * (3150 + s * 28)));
}

// The arrays are module constants, which V8 runs faster than locals captured by closures.
const w = floats(UNITS * SIZE),
  v = floats(UNITS * UNITS),
  x = floats(SIZE),
  e = floats(SIZE),
  mean = floats(SIZE);
const drive = floats(UNITS),
  u = floats(UNITS),
  y = floats(UNITS),
  r = floats(UNITS),
  columns = floats(SIDE);
const b = floats(6 * EXPERTS),
  g = floats(6 * EXPERTS);

function spot() {
  const row = 2 + 11 * random(),
    column = 2 + 11 * random();
  for (let j = 0; j < SIDE; j++) columns[j] = Math.exp(-(j - column) * (j - column));
  for (let i = 0; i < SIDE; i++) {
    const level = Math.exp(-(i - row) * (i - row));
    for (let j = 0; j < SIDE; j++) x[i * SIDE + j] = level * columns[j];
  }
}

/** out = W z, four masks at a time. */
function project(z, out) {
  for (let m = 0; m < UNITS; m += 4) {
    let s0 = 0,
      s1 = 0,
      s2 = 0,
      s3 = 0;
    for (let i = 0, at = m * SIZE; i < SIZE; i++, at++) {
      const value = z[i];
      s0 += w[at] * value;
      s1 += w[at + SIZE] * value;
      s2 += w[at + 2 * SIZE] * value;
      s3 += w[at + 3 * SIZE] * value;
    }
    out[m] = s0;
    out[m + 1] = s1;
    out[m + 2] = s2;
    out[m + 3] = s3;
  }
}

/** Returns the mean squared reconstruction error over the last 2,000 steps. */
function masks() {
  state = 1;
  w.set(floats(UNITS * SIZE, () => 0.035 * (random() - 0.5)));
  v.fill(0);
  mean.fill(0);
  for (let n = 0; n < 1000; n++) {
    spot();
    for (let i = 0; i < SIZE; i++) mean[i] += x[i] / 1000;
  }
  let late = 0;
  for (let t = 0; t < STEPS; t++) {
    const rate = 0.05 * Math.min(1, 1 - 0.95 * ((2 * t) / STEPS - 1));
    spot();
    for (let i = 0; i < SIZE; i++) e[i] = x[i] -= mean[i];
    project(x, drive);
    u.set(drive);
    for (let n = 0; n < 100; n++) {
      let worst = 0;
      for (let m = 0; m < UNITS; m++) y[m] = tanh(u[m]);
      for (let m = 0; m < UNITS; m++) {
        let total = drive[m] - u[m];
        for (let j = 0; j < UNITS; j++) total += v[m * UNITS + j] * y[j];
        r[m] = total;
        worst = Math.max(worst, Math.abs(total));
      }
      if (worst < 1e-4) break;
      for (let m = 0; m < UNITS; m++) u[m] += 0.5 * r[m];
    }
    for (let m = 0; m < UNITS; m += 4) {
      const c0 = u[m],
        c1 = u[m + 1],
        c2 = u[m + 2],
        c3 = u[m + 3];
      for (let i = 0, at = m * SIZE; i < SIZE; i++, at++)
        e[i] -= w[at] * c0 + w[at + SIZE] * c1 + w[at + 2 * SIZE] * c2 + w[at + 3 * SIZE] * c3;
    }
    project(e, r);
    for (let m = 0; m < UNITS; m++) {
      const at = m * SIZE,
        back = rate * r[m],
        forward = rate * u[m];
      for (let i = 0; i < SIZE; i++) w[at + i] += forward * e[i] + back * x[i];
      for (let j = 0; j < UNITS; j++) if (j !== m) v[m * UNITS + j] += back * y[j];
    }
    if (t >= STEPS - 2000) for (let i = 0; i < SIZE; i++) late += (e[i] * e[i]) / 2000;
  }
  return late;
}

/** Returns the final RMSE. The kernel is applied in two recursive passes, so a step is O(experts). */
function experts() {
  state = 2027;
  const theta = floats(EXPERTS, (n) => -2 + n / 10),
    height = theta.map((t) => t * Math.exp(-t * t));
  const first = floats(6, () => random() - 0.5);
  b.set(floats(6 * EXPERTS, (i) => first[i % 6]));
  const surface = floats(EPOCHS * EXPERTS),
    decay = Math.exp(-0.25 * Math.log(EXPERTS));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let step = 0; step < 41; step++) {
      const x = 4 * random() - 2,
        bump = Math.exp(-x * x);
      for (let n = 0, i = 0; n < EXPERTS; n++, i += 6) {
        const h0 = tanh(b[i] * x + b[i + 2]),
          h1 = tanh(b[i + 1] * x + b[i + 3]);
        const error = 0.1 * (b[i + 4] * h0 + b[i + 5] * h1 - height[n] * bump);
        const d0 = error * b[i + 4] * (1 - h0 * h0),
          d1 = error * b[i + 5] * (1 - h1 * h1);
        g[i] = d0 * x;
        g[i + 1] = d1 * x;
        g[i + 2] = d0;
        g[i + 3] = d1;
        g[i + 4] = error * h0;
        g[i + 5] = error * h1;
      }
      for (let p = 0; p < 6; p++) {
        for (let i = p, j = 6 * (EXPERTS - 1) + p, left = 0, right = 0; j >= 0; i += 6, j -= 6) {
          b[i] -= left = g[i] + decay * left;
          b[j] -= right;
          right = decay * (g[j] + right);
        }
      }
    }
    for (const x of theta) {
      const bump = Math.exp(-x * x);
      for (let n = 0, i = 0; n < EXPERTS; n++, i += 6) {
        const error =
          b[i + 4] * tanh(b[i] * x + b[i + 2]) + b[i + 5] * tanh(b[i + 1] * x + b[i + 3]) - height[n] * bump;
        surface[epoch * EXPERTS + n] += (error * error) / 41;
      }
    }
  }
  return Math.sqrt(surface.slice(-EXPERTS).reduce((a, c) => a + c) / EXPERTS);
}

for (const [work, run] of Object.entries({ masks, experts })) {
  const error = run();
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    run();
    return (performance.now() - start) / 1000;
  });
  console.log(
    JSON.stringify({ peer: "javascript", work, seconds: +Math.min(...times).toFixed(5), error: +error.toFixed(4) }),
  );
}
