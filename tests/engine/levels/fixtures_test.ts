import assert from "node:assert/strict";
import { GAME_IDS } from "../../../engine/descriptors.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { decodeLevelLink, levelChecksum } from "../../../engine/levels/format.ts";
import { checkLevel, gradeProgram } from "../../../engine/levels/grade.ts";
import { decodeLink } from "../../../engine/links/mod.ts";
import { FIXTURES } from "./homework.ts";

for (const game of GAME_IDS) {
  const { text, level, link, checksum, handIns } = FIXTURES[game];

  Deno.test(`a version 1 level for ${game} opens from its file and its link, with its checksum`, () => {
    const { format: _, version, ...fields } = JSON.parse(text);
    assert.equal(version, 1);
    assert.deepEqual(unwrap(checkLevel(level)), fields);
    assert.deepEqual(unwrap(decodeLevelLink(link)), fields);
    assert.equal(levelChecksum(level), checksum);
  });

  Deno.test(`what was handed in for ${game} gets the grades that it always did`, () => {
    for (const { link, author, grade } of handIns) {
      const answer = unwrap(decodeLink(link));
      assert.deepEqual([answer.author, answer.level], [author, checksum]);
      const graded = finish(gradeProgram(level, answer.text));
      const { passed, stars, size, time, trials } = graded.value ?? {};
      const ends = trials?.map(({ missed, end }) => [missed?.code ?? null, end]);
      assert.deepEqual(
        graded.ok ? { passed, stars, size, time, trials: ends } : null,
        grade,
        author,
      );
    }
  });
}
