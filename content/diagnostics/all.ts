import { autowarWording } from "./autowar.ts";
import { commonWording } from "./common.ts";
import { contestWording } from "./contest.ts";
import { libraryWording } from "./library.ts";
import { listingWording } from "./listing.ts";
import { mk61Wording } from "./mk61.ts";
import { snakesWording } from "./snakes.ts";
import type { Wording } from "./wording.ts";

/** Words for every code. A page takes only the areas that it needs. */
export const allWording: Wording = {
  ...commonWording,
  ...autowarWording,
  ...snakesWording,
  ...mk61Wording,
  ...listingWording,
  ...libraryWording,
  ...contestWording,
};
