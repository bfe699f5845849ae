export const EXIT = { failure: 1, badUsage: 2, interrupted: 130 } as const;

/** Ends the command with a message that is already in the user's language. */
export class Failure extends Error {
  readonly exitCode: number = EXIT.failure;
}

/** The command line itself is wrong. */
export class UsageFailure extends Failure {
  override readonly exitCode: number = EXIT.badUsage;
}
