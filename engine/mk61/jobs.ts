// The calculator's stateless functions in the worker's API.
import { playListingTrials, recordScript } from "./recording/record.ts";
import { shuffleOf } from "./sea_battle/shuffle.ts";

export const mk61Jobs = { playListingTrials, recordScript, shuffleOf };
