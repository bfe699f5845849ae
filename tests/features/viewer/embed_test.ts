import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../../engine/games.ts";
import { embedUrl, readEmbed } from "../../../features/viewer/embed/address.ts";
import { EMBEDS } from "./embeds.ts";

Deno.test("every version 1 embed opens, and ends as it always did", () => {
  for (const { path, embed, end } of EMBEDS) {
    assert.deepEqual(unwrap(readEmbed(new URL(path, "https://example.org"))), embed);
    const game = BATTLE_GAMES[embed.battle.scenario.game];
    const battle = game.start(unwrap(game.readScenario(embed.battle.scenario)));
    battle.playTo(Infinity);
    const { winner, sizes } = battle.standing();
    assert.deepEqual({ tick: battle.tick, winner, sizes }, end);
  }
});

Deno.test("an embed's address keeps the base path, and starts its battle from the start", () => {
  for (const { embed } of EMBEDS) {
    const battle = { ...embed.battle, moment: { tick: 40, step: 1 }, selected: 1 };
    const address = embedUrl({ lang: "ru", basePath: "/club" }, { ...embed, battle });
    const url = new URL(address, "https://example.org");
    assert.equal(url.pathname, "/club/ru/embed");
    assert.deepEqual(unwrap(readEmbed(url)), embed);
  }
});
