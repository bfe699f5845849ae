// All that the worker does for the calculator beside holding its sessions.
import { playListingTrials } from "./rehearsal/marking.ts";
import { rehearse } from "./rehearsal/rehearse.ts";
import { shuffleOf } from "./sea_battle/shuffle.ts";

export const mk61Jobs = { playListingTrials, rehearse, shuffleOf };
