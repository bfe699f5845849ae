/** A measured value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The normal quantile for a two-sided 95% interval. */
export const Z_95 = 1.96;

/** Observations between 0 and 1, in constant memory. */
export class Sample {
  count = 0;
  total = 0;
  #squares = 0;

  add(observation: number): void {
    this.count++;
    this.total += observation;
    this.#squares += observation * observation;
  }

  /** 0 while there is no observation. */
  get mean(): number {
    return this.count > 0 ? this.total / this.count : 0;
  }

  /**
   * The mean with its Agresti–Coull interval: z² imaginary observations, half of them 0 and half 1,
   * keep a short or one-sided run from looking certain.
   */
  estimate(z: number = Z_95): Estimate {
    const imaginary = z * z;
    const count = this.count + imaginary;
    const centre = (this.total + imaginary / 2) / count;
    const variance = (this.#squares + imaginary / 2) / count - centre * centre;
    const reach = z * Math.sqrt(variance / count);
    const value = this.mean;
    return {
      value,
      low: Math.min(value, Math.max(0, centre - reach)),
      high: Math.max(value, Math.min(1, centre + reach)),
    };
  }
}

/** A difference between −1 and 1, as an observation for a `Sample`. One half means level. */
export function centred(difference: number): number {
  return (1 + difference) / 2;
}
