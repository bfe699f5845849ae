// The addresses that homework travels by.
import { START } from "../../engine/contest/game.ts";
import { encodeLevelLink, levelChecksum, levelLinkPath } from "../../engine/levels/format.ts";
import { isBattleLevel, type Level, trialScenario } from "../../engine/levels/level.ts";
import { hasLink, type LinkPayload, type ProgramLink } from "../../engine/links/mod.ts";
import type { NamedText } from "../../engine/program.ts";
import { pageUrl, type Site } from "../../platform/site.ts";

export const MARKING_PATH = "/homework";

/** Whether an address's fragment is meant as a link of ours, however early it is cut off. */
export function isLinkFragment(hash: string): boolean {
  return hasLink(hash) || /^#pg?\d*$/.test(hash);
}

/** The pupil's page. */
export function levelUrl(site: Site, level: Level): string {
  return `${location.origin}${pageUrl(site, levelLinkPath(level))}#${encodeLevelLink(level)}`;
}

/** The teacher's page. */
export function markingUrl(site: Site, level: Level): string {
  return `${pageUrl(site, MARKING_PATH)}#${encodeLevelLink(level)}`;
}

export function handInLink(level: Level, text: string, author: string): ProgramLink {
  const { game, title: name } = level;
  return { kind: "program", game, name, text, author, level: levelChecksum(level) };
}

/** One trial with a pupil's program: its battle, or the listing below the keys to press. */
export function replayLink(level: Level, trial: number, { name, text }: NamedText): LinkPayload {
  if (isBattleLevel(level)) {
    const names = [name, ...level.opponents.map((opponent) => opponent.name)];
    const scenario = trialScenario(level, trial, text);
    return { kind: "battle", scenario, names, moment: START, selected: null };
  }
  const comments = level.trials[trial].map(({ keys, ...wanted }) => {
    const values = Object.entries(wanted).map(([place, value]) => `${place} = ${value}`);
    const line = values.length > 0 ? `${keys}  ⇒  ${values.join(", ")}` : keys;
    return `; ${line.replace(/[\r\n]/g, " ")}\n`;
  });
  return { kind: "program", game: level.game, name, text: `${comments.join("")}\n${text}` };
}
