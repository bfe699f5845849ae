/** Past these, input is refused at once with the limit named. The sizes: 256 KiB, 1 MiB, 32 MiB. */
export const LIMITS = {
  programBytes: 262_144,
  autowarCommands: 10_000,
  linkBytes: 1_048_576,
  fileBytes: 33_554_432,
  ticks: 1_000_000,
  rounds: 1_000_000,
  mk61Instructions: 10_000_000,
} as const;
