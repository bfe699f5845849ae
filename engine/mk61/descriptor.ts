import type { GameDescriptor } from "../descriptor.ts";

export const mk61Descriptor: GameDescriptor = {
  rulesVersions: [1],
  fileEndings: [".mk61", ".m61", ".mkl", ".pmk"],
};
