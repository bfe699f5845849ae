// What holds for every game's campaign. Each game has a test file, so that they run side by side.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { textIn } from "../../content/examples/example.ts";
import { levelIn } from "../../content/levels/level.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { finish } from "../../engine/job.ts";
import { readLevel } from "../../engine/levels/format.ts";
import { checkLevel, gradeProgram } from "../../engine/levels/grade.ts";
import { starsOf } from "../../engine/levels/level.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import { LANGUAGES } from "../../platform/language.ts";

/** Three lines on a phone. */
const LONGEST_TASK = 140;

export const grade = (level, text) => finish(gradeProgram(level, text));

/** `ideasOf` lists what a program uses, in the words of the levels' `teaches`. */
export function testCampaign(game, chapters, { least, ideasOf }) {
  const levels = chapters.flatMap(({ levels }) => Object.entries(levels));
  const pages = readdirSync(new URL(`../../content/manual/en/${game}`, import.meta.url))
    .map((file) => file.replace(/^\d+-|\.mdx$/g, ""));

  Deno.test(`the ${game} campaign has at least ${least} levels, each with a slug of its own`, () => {
    const slugs = levels.map(([slug]) => slug);
    assert.ok(slugs.length >= least);
    assert.equal(new Set([...slugs, "homework", "challenge"]).size, slugs.length + 2);
  });

  for (const [index, [slug, source]] of levels.entries()) {
    const level = levelIn(game, source, "en");
    const solutions = source.solutions.map((text) => textIn(text, "en"));

    Deno.test(`${game}/${slug} is a sound level, and the same in both languages`, () => {
      assert.ok(level.trials.length >= 3, "it needs several trials");
      assert.deepEqual(JSON.parse(JSON.stringify(level)), level, "it must be plain JSON");
      assert.ok(level.hints.length > 0, "it needs a hint");
      assert.ok(pages.includes(source.manual.split("#")[0]), source.manual);
      const { parse, print, printBehaviour = print } = SYNTAXES[game];
      const texts = [source.start, ...source.solutions, ...source.opponents ?? []]
        .map((text) => text.text ?? text);
      const [en, ru] = LANGUAGES.map((lang) => {
        const { task } = unwrap(checkLevel(unwrap(readLevel(levelIn(game, source, lang)))));
        assert.ok(task.length <= LONGEST_TASK, `the task in ${lang} has ${task.length} characters`);
        return texts.map((text) => printBehaviour(unwrap(parse(textIn(text, lang)))));
      });
      assert.deepEqual(ru, en);
    });

    Deno.test(`${game}/${slug} has solutions that earn every star`, () => {
      const grades = solutions.map((text) => unwrap(grade(level, text)));
      for (const result of grades) assert.ok(result.passed, JSON.stringify(result));
      const earned = new Set(grades.flatMap(({ stars }) => stars));
      const figures = JSON.stringify(grades.map(({ size, time }) => ({ size, time })));
      assert.deepEqual(starsOf(level).filter((star) => !earned.has(star)), [], figures);
    });

    Deno.test(`${game}/${slug} is solved neither by its start nor by the level before`, () => {
      const before = levels[index - 1]?.[1].solutions.map((text) => textIn(text, "en")) ?? [];
      for (const text of [level.start, ...before]) {
        assert.equal(unwrap(grade(level, text)).passed, false, text);
      }
    });

    Deno.test(`${game}/${slug} uses nothing untaught`, () => {
      const taught = levels.slice(0, index + 1).flatMap(([, { teaches = [] }]) => teaches);
      const used = [level.start, ...solutions].flatMap(ideasOf);
      assert.deepEqual([...new Set(used)].filter((idea) => !taught.includes(idea)), []);
    });
  }
}
