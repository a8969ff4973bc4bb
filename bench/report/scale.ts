export interface Scale {
  readonly ticks: readonly number[];
  /** From 0 at the first tick to 1 at the last. */
  share(value: number): number;
}

/** From zero to a round number above `values`. */
export function linearScale(values: readonly number[]): Scale {
  const most = Math.max(1, ...values);
  const power = 10 ** Math.floor(Math.log10(most / 6));
  const step = power * ([1, 2, 5].find((factor) => most / (factor * power) <= 6) ?? 10);
  const count = Math.ceil(most / step);
  return {
    ticks: Array.from({ length: count + 1 }, (_, index) => index * step),
    share: (value) => value / (count * step),
  };
}

/** Between the powers of ten around `values`, which must be positive. */
export function logScale(values: readonly number[]): Scale {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const powers = Math.max(1, Math.ceil(Math.log10(Math.max(...values))) - low);
  return {
    ticks: Array.from({ length: powers + 1 }, (_, index) => 10 ** (low + index)),
    share: (value) => (Math.log10(value) - low) / powers,
  };
}
