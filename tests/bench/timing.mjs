export const round = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });
export const milliseconds = (seconds) => `${round(seconds * 1000)} ms`;

/** The results of calling `measure` with 0, 1, …, in rising order. */
export async function repeat(count, measure) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await measure(index));
  return results.sort((a, b) => a - b);
}

export const best = async (count, measure) => (await repeat(count, measure))[0];
export const median = async (count, measure) => (await repeat(count, measure))[count >> 1];
