import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findHill, HILLS } from "../../../content/hills/catalog.ts";
import { behaviourOf } from "../../../engine/contest/entrant.ts";
import { finish } from "../../../engine/job.ts";
import { checkLevel, gradeProgram } from "../../../engine/levels/grade.ts";
import { BATTLE_VIEWS } from "../../../features/games.ts";
import { findRung, rungFragment, rungLevel } from "../../../features/ladder/ladder.ts";
import { ladderOf, ladderOutline, laddersOf } from "../../../features/ladder/outline.ts";
import { entryPath, entryText, newFileUrl } from "../../../features/ladder/submission.ts";
import { readFolder } from "../../../site/hill_folders.ts";

const GAMES = Object.values(BATTLE_VIEWS);

Deno.test("every hill has a page, and every rung an address and a level that can be played", () => {
  const paths = new Set();
  for (const game of GAMES) {
    const ladders = laddersOf(game.id, "ru");
    assert.equal(ladders[0].path, `/${game.id}/ladder`);
    for (const ladder of ladders) {
      paths.add(ladder.path);
      assert.equal(ladder.rungs.at(-1).id, findHill(ladder.id).bots[0].id);
      for (const rung of ladder.rungs.keys()) {
        assert.deepEqual(findRung(ladders, rungFragment(ladder, rung)), { ladder, rung });
        const level = rungLevel(game, ladders, ladder, rung, "ru");
        assert.ok(checkLevel({ ...level, trials: level.trials.slice(0, 1) }).ok);
        assert.equal(level.cap, ladder.cap);
      }
    }
    assert.equal(findRung(ladders, "#open/nobody"), undefined);
  }
  assert.equal(paths.size, HILLS.length);
});

Deno.test("a rung of a melee is its bot and those just below, over enough rounds to be sure", () => {
  const main = findHill("snakes/duel");
  const melee = ladderOf({ ...main, id: "snakes/four", groupSize: 4, rounds: 10 }, main, "en");
  const levelAt = (rung) => rungLevel(BATTLE_VIEWS.snakes, [melee], melee, rung, "en");
  const namesAt = (rung) => levelAt(rung).opponents.map(({ name }) => name);
  const [a, b, c, d] = melee.rungs.map(({ name }) => name);
  assert.deepEqual(namesAt(3), [d, c, b]);
  assert.deepEqual(namesAt(1), [b, a, `${a} (2)`]);
  assert.equal(levelAt(0).trials.length, main.rounds);
});

Deno.test("no hill's champion earns the main hill's first rung, in either language", () => {
  for (const game of GAMES) {
    const ladders = laddersOf(game.id, "en");
    const level = rungLevel(game, ladders, ladders[0], 0, "en");
    for (const [index, { rungs }] of laddersOf(game.id, "ru").entries()) {
      const short = { ...level, trials: level.trials.slice(0, 2) };
      const { match } = finish(gradeProgram(short, rungs.at(-1).text)).value;
      assert.equal(match.copyOf, ladders[index].rungs.at(-1).name);
    }
  }
});

Deno.test("a repository is optional, and a malformed one stops the build", () => {
  const outline = (repository) => ladderOutline("snakes", undefined, "en", repository);
  assert.equal(outline(undefined).repository, undefined);
  assert.equal(outline("").repository, undefined);
  assert.equal(outline("club/poligon.js").repository.name, "club/poligon.js");
  assert.throws(() => outline("https://example.org/club/poligon"), /like owner\/name/);
});

for (const { id: game, syntax, builtIns, firstVisit } of GAMES) {
  Deno.test(`the file in a submission's address is an entry to the ${game} hill`, () => {
    const { ladder, repository } = ladderOutline(game, undefined, "en", "club/poligon");
    const words = { name: "Жук & ../Co #1", author: "Pupil 1", about: "Bites: 100% + more?" };
    const original = builtIns.find(({ id }) => id === firstVisit.starter).text.en;
    const earlier = entryText({ name: "A", author: "B", about: "C", text: original }, syntax);
    const text = entryText({ ...words, about: `${words.about}\n`, text: earlier }, syntax);
    const path = entryPath(ladder, words.name, repository.takenIds);
    const { origin, pathname, searchParams } = new URL(newFileUrl(repository.name, path, text).url);
    assert.equal(origin + pathname, "https://github.com/club/poligon/new/main");

    const root = Deno.makeTempDirSync();
    try {
      const folder = join("content/hills", ladder.id);
      const file = join(root, searchParams.get("filename"));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, searchParams.get("value"));
      cpSync(join(folder, "settings.json"), join(root, folder, "settings.json"));
      const [{ id, name, author, summary, text }] = readFolder(join(root, folder)).bots;
      assert.equal(id, "жук-co-1");
      assert.deepEqual({ name: name.en, author, about: summary.en }, words);
      assert.equal(behaviourOf(text.en, syntax), behaviourOf(original, syntax));
    } finally {
      Deno.removeSync(root, { recursive: true });
    }
  });
}

Deno.test("a submission takes no other bot's id, and leaves out a text that is too long", () => {
  const [ladder] = laddersOf("autowar", "en");
  const path = entryPath(ladder, "Biter", ["biter", "biter-2"]);
  assert.equal(path, "content/hills/autowar/open/biter-3.aw");
  assert.match(entryPath(ladder, "?!", []), /\/bot\.aw$/);
  const { url, hasText } = newFileUrl("club/poligon", path, "* я\n".repeat(1000));
  assert.equal(hasText, false);
  assert.deepEqual([...new URL(url).searchParams], [["filename", path]]);
});
