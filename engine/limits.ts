/** Past these, input is refused at once with the limit named. */
export const LIMITS = {
  programBytes: 256 * 1024,
  autowarCommands: 10_000,
  linkBytes: 1024 * 1024,
  fileBytes: 32 * 1024 * 1024,
  ticks: 1_000_000,
  rounds: 1_000_000,
  mk61Instructions: 10_000_000,
} as const;
