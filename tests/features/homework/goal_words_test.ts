import assert from "node:assert/strict";
import { BATTLE_DESCRIPTORS } from "../../../engine/descriptors.ts";
import { goalWords as autowar } from "../../../features/autowar/workshop/level_maker.tsx";
import { goalWords as snakes } from "../../../features/snakes/workshop/level_maker.tsx";

Deno.test("the maker offers every measure of a game, in both languages", () => {
  for (const [game, { measures }] of Object.entries(BATTLE_DESCRIPTORS)) {
    for (const { facts, figures } of Object.values({ autowar, snakes }[game])) {
      assert.deepEqual(
        new Set(Object.keys({ ...facts, ...figures })),
        new Set([...measures, "own", "enemies", "avoid"]),
      );
    }
  }
});
