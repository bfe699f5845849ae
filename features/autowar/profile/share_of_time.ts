import type { Profile } from "../../../engine/autowar/types.ts";
import type { Language } from "../../../platform/language.ts";

/** Units of time as a share of all that the army had, waiting included. */
export function shareOfTime(units: number, profile: Profile, lang: Language): string {
  const share = units / (profile.units + profile.waited || 1);
  return share.toLocaleString(lang, { style: "percent", maximumFractionDigits: 1 });
}
