import { readFileSync } from "node:fs";

// Other sites hold addresses like these. Lines may be added to the file, and none may ever change.
export const EMBEDS = readFileSync(new URL("fixtures/embeds_v1.jsonl", import.meta.url), "utf8")
  .trim().split("\n").map((line) => JSON.parse(line));

export const embedOf = (game, isEditable) =>
  EMBEDS.find(({ embed }) =>
    embed.battle.scenario.game === game && embed.isEditable === isEditable
  );
