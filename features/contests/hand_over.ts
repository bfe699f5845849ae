import { battleLink } from "../../engine/contest/match/battle_link.ts";
import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";
import type { Program } from "../../engine/program.ts";
import type { Site } from "../../platform/site.ts";
import { linkUrl } from "../links/links.ts";

/** Goes to the workshop, where the battle can be watched and debugged. */
export function openBattle(site: Site, scenario: MatchScenario, names: string[]): void {
  location.assign(linkUrl(site, battleLink(scenario, names)));
}

export function openBot(site: Site, bot: Program): void {
  location.assign(linkUrl(site, { kind: "program", ...bot }));
}
