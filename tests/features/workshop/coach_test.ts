import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { PROFILE_VIEWS } from "../../../features/profiles.ts";
import { LANGUAGES } from "../../../platform/language.ts";
import { army, PLANTED } from "../../engine/contest/coach_support.ts";

function manualPage(lang, section, slug) {
  const folder = new URL(`../../../content/manual/${lang}/${section}/`, import.meta.url);
  const file = readdirSync(folder).find((name) => name.replace(/^\d+-/, "") === `${slug}.mdx`);
  return readFileSync(new URL(file, folder), "utf8");
}

/** Every kind, in each form that can change its words or its lesson. */
const CASES = Object.entries(PLANTED).flatMap(([game, flaws]) =>
  flaws.flatMap(({ kind, place }) =>
    [[place && 17, 0.2], [game === "snakes" && !kind.startsWith("un") ? null : 17, 0.9]].map((
      [part, share],
    ) => ({ coach: PROFILE_VIEWS[game].coach, finding: { kind, part, share, rounds: 21 } }))
  )
);

Deno.test("every lesson is a page of the manual, with that anchor in both languages", () => {
  for (const { coach, finding } of CASES) {
    const [, section, slug, anchor] = /^\/manual\/(\w+)\/([\w-]+)(?:#(.+))?$/.exec(
      coach.lesson(finding),
    );
    for (const lang of LANGUAGES) {
      const page = manualPage(lang, section, slug);
      assert.ok(page.includes(anchor ? `<H2 id="${anchor}">` : "title"), `${lang} ${finding.kind}`);
    }
  }
});

Deno.test("a finding names its command and line as they are written, or its card", () => {
  const text = `* A comment.\n\n${army().replace("G.walk", "GOTO.walk")}`;
  const say = (game, finding, lang) =>
    PROFILE_VIEWS[game].coach.describe(finding, { text, rounds: 50, lang });
  const jumping = { kind: "jumping", part: 17, share: 0.224 };
  assert.match(say("autowar", jumping, "en"), /22% .* `GOTO.walk` on line 3\./);
  assert.match(say("autowar", jumping, "ru"), /22% .* `GOTO.walk` в строке 3\./);
  const wall = { kind: "wall", part: 1, rounds: 21 };
  assert.match(say("snakes", wall, "en"), /in 21 rounds of 50\. Card 2 /);
  assert.match(say("snakes", wall, "ru"), /в 21 раунде из 50\. .* карточка 2\./);
});
