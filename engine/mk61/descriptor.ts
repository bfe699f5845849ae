import type { GameDescriptor } from "../descriptor.ts";

const RULES_VERSIONS = [1, 2] as const;

/** docs/mk61.md lists where the versions differ. */
export type Rules = typeof RULES_VERSIONS[number];

/** What the site plays by. */
export const LATEST_RULES: Rules = 2;

export const mk61Descriptor: GameDescriptor = {
  rulesVersions: RULES_VERSIONS,
  fileEndings: [".mk61", ".m61", ".mkl", ".pmk"],
};
