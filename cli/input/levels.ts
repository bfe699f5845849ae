import { existsSync } from "node:fs";
import { GAME_IDS } from "../../engine/descriptors.ts";
import { levelChecksum } from "../../engine/levels/format.ts";
import { checkLevel } from "../../engine/levels/grade.ts";
import { findLevelIn } from "../../engine/levels/gradebook.ts";
import { decodeText } from "../../engine/text/decode.ts";
import {
  campaignLevel,
  campaignTitles,
  type SetLevel,
} from "../../features/homework/campaign_levels.ts";
import type { Invocation } from "../command.ts";
import { Failure } from "../failure.ts";
import { labelOf } from "./bytes.ts";
import type { Operand } from "./programs.ts";

/** A campaign level's id, a level's link, or a file with a level or its link in it. */
export async function loadLevel(
  name: string,
  read: (name: string) => Promise<Operand>,
  { terminal }: Invocation,
): Promise<SetLevel> {
  const shipped = campaignLevel(name, terminal.lang);
  if (shipped) return shipped;
  const game = GAME_IDS.find((id) => name.startsWith(`${id}/`));
  if (game && !existsSync(name)) {
    const ids = campaignTitles(terminal.lang).filter((level) => level.game === game);
    throw new Failure(`${name}: ${terminal.words.noLevel(ids.map(({ id }) => id).join(", "))}`);
  }

  const { bytes } = await read(name);
  const found = findLevelIn(bytes ? decodeText(bytes) : name);
  const level = terminal.expect(found.ok ? checkLevel(found.value) : found, labelOf(name));
  return { level, checksums: [levelChecksum(level)] };
}
