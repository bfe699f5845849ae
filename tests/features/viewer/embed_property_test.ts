import assert from "node:assert/strict";
import * as fc from "fast-check";
import { allWording } from "../../../cli/diagnostics.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { encodeLinkData } from "../../../engine/links/codec.ts";
import { embedSnippet, embedUrl, readEmbed } from "../../../features/viewer/embed/address.ts";
import { embedWording } from "../../../features/viewer/embed/strings.ts";
import { damagedData, damagedText } from "../../support/damage.ts";
import { checkProperty } from "../../support/property.ts";
import { EMBEDS } from "./embeds.ts";

const SITE = { lang: "en", basePath: "" };
const read = (address) => readEmbed(new URL(address, "https://example.org"));

function assertWorded({ diagnostics: [{ code }] }) {
  assert.ok(code in allWording || code in embedWording, code);
}

Deno.test("a changed battle is refused in words, or is embedded whole in one plain tag", () => {
  const words = ["program", "level", "snakes", '"><b>', "{{name}}", "a\nb"];
  const battles = damagedData(EMBEDS.map(({ embed }) => embed.battle), words);
  const outcomes = new Set();
  checkProperty(
    fc.property(battles, fc.constantFrom("", "?edit"), (battle, search) => {
      const embed = read(`/en/embed${search}#${encodeLinkData(battle)}`);
      outcomes.add(embed.ok);
      if (!embed.ok) return assertWorded(embed);
      const again = unwrap(read(embedUrl(SITE, embed.value)));
      assert.equal(again.isEditable, search === "?edit");
      assert.deepEqual(again.battle.scenario, embed.value.battle.scenario);
      assert.match(embedSnippet(SITE, embed.value), /^<iframe( \w+="[^"<>{}\n]*")+><\/iframe>$/);
    }),
    500,
  );
  assert.deepEqual(outcomes, new Set([true, false]));
});

Deno.test("a damaged address is refused in words, and never shows another battle", () => {
  for (const { embed } of EMBEDS) {
    const [path, fragment] = embedUrl(SITE, embed).split("#");
    checkProperty(fc.property(damagedText([fragment], [..."#?%.", "pg1."]), (damaged) => {
      const opened = read(`${path}#${damaged}`);
      if (opened.ok) assert.deepEqual(opened.value.battle.scenario, embed.battle.scenario);
      else assertWorded(opened);
    }));
  }
});
