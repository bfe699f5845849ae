import { playListingTrials } from "../../../engine/mk61/recording/record.ts";
import { mark } from "../../../features/levels/report.tsx";

/** Checks a listing against an exercise's goal, as the page does. */
export function markListing(listing, { trials, cap }) {
  const results = playListingTrials(listing, trials);
  return results && mark(results, { needed: trials.length, cap });
}
