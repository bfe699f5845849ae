// Searches the built site's own index.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ORIGINALS } from "../../../../content/manual/originals.ts";
import { indexPassages } from "../../../../features/manual/search_index.ts";
import { LANGUAGES } from "../../../../platform/language.ts";
import { DIST } from "../../../support/built_pages.ts";

for (const lang of LANGUAGES) {
  const find = indexPassages(JSON.parse(readFileSync(`${DIST}/${lang}/search.json`, "utf8")));
  const places = (query) => find(query).map(({ path }) => path.slice("/manual/".length));

  Deno.test(`${lang}: an original's word leads first to our passage, in any form`, () => {
    const expected = {
      "поле боя": "autowar/field",
      "атака": "autowar/fighting",
      "атаки": "autowar/fighting",
      "тупик": "snakes/teaching#walls",
      "«Исключить»": "snakes/cards#not",
      "матрицы": "snakes/cards",
      "собачьи бега": "snakes/teaching#corners",
    };
    for (const [query, place] of Object.entries(expected)) {
      assert.equal(places(query)[0], place, query);
    }
    assert.deepEqual(places("обучение змеи").slice(0, 2).sort(), [
      "snakes/first-snake",
      "snakes/teaching",
    ]);
  });

  // Two originals may share a title, so either of the first two results will do.
  Deno.test(`${lang}: every section and special word of the originals is found`, () => {
    const lost = Object.values(ORIGINALS).flat().flatMap(({ ru, words, place }) =>
      [ru, ...words].filter((query) => !places(query).slice(0, 2).includes(place))
    );
    assert.deepEqual(lost, []);
  });

  Deno.test(`${lang}: a term's own entry in the glossary is found`, () => {
    assert.ok(
      places({ en: "seeds", ru: "зерна" }[lang]).slice(0, 3).includes("guide/glossary#seed"),
    );
  });
}
