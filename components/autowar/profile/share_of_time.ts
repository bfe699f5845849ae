import type { Language } from "../../../content/language.ts";
import type { Profile } from "../../../engine/autowar/types.ts";

/** Units of time as a share of all that the army had, waiting included. */
export function shareOfTime(units: number, profile: Profile, lang: Language): string {
  const share = units / (profile.units + profile.waited || 1);
  return share.toLocaleString(lang, { style: "percent", maximumFractionDigits: 1 });
}
