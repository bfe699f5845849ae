import assert from "node:assert/strict";
import { textIn } from "../../../../content/examples/example.ts";
import { findLevel } from "../../../../content/levels/campaign.ts";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLevelLink, encodeLevelLink } from "../../../../engine/levels/format.ts";
import { decodeLink } from "../../../../engine/links/mod.ts";
import { classChat, FIXTURES, handIn, levelLink, WALK } from "../../../engine/levels/homework.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import {
  button,
  downloaded,
  expectTotal,
  expectValue,
  fileOf,
  linkIn,
  paste,
  reload,
  rowOf,
} from "./support.ts";

browserTest("a class's chat becomes a table that outlasts a replay and a reload", async (t) => {
  const { page, open } = t;
  await open("/en/homework");
  await assertAccessible(page);
  await paste(page, classChat());
  await expectTotal(page, 23, 28);
  const said = {
    "pupil 1": /yes[^]*latest of 2/,
    "Pupil 3": /same program as: Pupil 2\./,
    "Pupil 5": /no[^]*Too long: 6 commands/,
    "Pupil 6": /mistake on line 2.*nowhere/,
    "Pupil 7": /starting text, unchanged/,
    "Pupil 10": /no[^]*Trial 1/,
    "<img src=x>": /yes/,
  };
  for (const [author, words] of Object.entries(said)) {
    assert.match(await rowOf(page, author).innerText(), words);
  }
  await rowOf(page, "Pupil 2").getByRole("img", { name: "Stars: 3 of 3" }).waitFor();
  assert.match(
    await page.locator(".homework-left-out").innerText(),
    /Pupil 8:\s+The link is cut off[^]*Pupil 9\s+This is an answer to another level[^]*another game/,
  );
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  const csv = await downloaded(page, button(page, "CSV"));
  assert.equal(csv.name, "To the flag.csv");
  assert.equal(csv.text.trim().split("\r\n").length, 29);
  assert.match(csv.text, /^"'=1\+1","To the flag",1,2,2,/m);

  const replay = page.getByRole("link", { name: "Replay: Pupil 10" });
  await replay.click();
  await page.getByRole("application", { name: /Pupil 10: 1\./ }).waitFor();
  await page.goBack();
  await expectTotal(page, 23, 28);
  await eventually(async () => {
    const { y } = await replay.boundingBox();
    assert.ok(y > 0 && y < 640, `the row is at ${y}`);
  });

  await page.getByLabel("Mark the answers to other levels too").check();
  await reload(page);
  await expectTotal(page, 24, 29);
  await button(page, "Clear all").dblclick();
  await expectValue(page.getByLabel("Paste the whole chat"), "");
  await button(page, "Bring back what was here").click();
  await expectTotal(page, 24, 29);
}, PHONE);

browserTest("a failure is replayed at the trial that failed", async ({ page, open }) => {
  const level = {
    ...WALK,
    trials: [WALK.trials[0], { robots: [{ team: 0, x: 5, y: 5, facing: "N" }] }],
  };
  await open(`/en/homework#${encodeLevelLink(level)}`);
  await page.getByRole("heading", { name: level.title }).waitFor();
  await paste(page, handIn("Pupil 1", "F", level));
  const replay = page.getByRole("link", { name: "Replay: Pupil 1" });
  const { scenario } = unwrap(decodeLink(await replay.getAttribute("href")));
  assert.deepEqual([scenario.robots, scenario.programs], [level.trials[1].robots, ["F"]]);

  const calculator = FIXTURES.mk61;
  await open(`/en/homework#${encodeLevelLink(calculator.level)}`);
  await expectValue(page.getByLabel("Paste the whole chat"), "");
  await paste(page, calculator.handIns.map(({ link }) => link).join("\n"));
  await expectTotal(page, 3, 8);
  assert.match(await rowOf(page, "Pupil 5").innerText(), /Trial 2 \(0,5 В\/О С\/П\).*R1 is 0\.5/);
  await page.getByRole("link", { name: "Replay: Pupil 5" }).click();
  await page.getByText("; 0,5 В/О С/П  ⇒  X = 0.25, R1 = 7").waitFor();
  await page.getByText("3 of 105 steps").waitFor();
});

browserTest(
  "marking shows its progress, and can be cancelled and resumed",
  async ({ page, open }) => {
    const level = {
      ...WALK,
      options: { size: 40, ticks: 2000 },
      trials: Array.from({ length: 10 }, (_, seed) => ({ seed })),
      goal: [{ measure: "own", least: 1 }],
      when: "end",
    };
    const answers = Array.from({ length: 12 }, (_, n) => handIn(`Pupil ${n}`, `a${n}: F W`, level));
    await open("/en/homework");
    await paste(page, [levelLink(level), ...answers].join("\n"));
    await button(page, "Cancel").dblclick();
    await button(page, "Go on").waitFor();
    const progress = page.getByText(/^Marked: \d+ of 12$/);
    const stoppedAt = await progress.innerText();
    await page.waitForTimeout(1000);
    assert.equal(await progress.innerText(), stoppedAt);
    assert.equal(await button(page, "CSV").count(), 0);
    await button(page, "Go on").click();
    await expectTotal(page, 12, 12);
  },
);

browserTest("a campaign level is handed out, and marked in the other language", async (t) => {
  const { page, open } = t;
  await open("/en/homework");
  await button(page, "Choose a level").click();
  await page.getByLabel("From the campaign").selectOption("autowar/first-move");
  await button(page, "Take this level").click();
  await button(page, "Hand out").click();
  const solution = textIn(findLevel("autowar/first-move").source.solutions[0], "en");
  const answer = handIn("Pupil 1", solution, unwrap(decodeLevelLink(await linkIn(page))));

  // The chat need not hold a level that this browser handed out.
  await page.keyboard.press("Escape");
  await button(page, "Clear all").click();
  await paste(page, answer);
  await expectTotal(page, 1, 1);

  await open("/ru/homework");
  await button(page, "Другой уровень").click();
  await page.getByLabel("Из кампании").selectOption("autowar/first-move");
  await button(page, "Взять этот уровень").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByText("Справились: 1 из 1.").waitFor();
});

browserTest("levels and answers come as files too, and a bad one spoils no other", async (t) => {
  const { page, open } = t;
  await open("/en/homework");
  await paste(page, "Hello");
  await page.getByText("There are no answers in this text").waitFor();
  await paste(page, handIn("Pupil 1", "F"));
  await page.getByText("Answers found: 1.").waitFor();
  await page.locator("input[type=file]").setInputFiles([
    fileOf("walk.level.json", FIXTURES.autowar.text),
    fileOf("second.aw", "P"),
    fileOf("third.txt", handIn("Pupil 3", "F F")),
    fileOf("notes.txt", "Nothing"),
  ]);
  await expectTotal(page, 2, 3);
  await rowOf(page, "second (no author)").waitFor();
  assert.match(await page.getByRole("alert").innerText(), /^notes\.txt: There is no Poligon link/);
});
