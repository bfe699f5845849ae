import assert from "node:assert/strict";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLink } from "../../../../engine/links/mod.ts";
import { FIXTURES, levelLink, levelPath, WALK } from "../../../engine/levels/homework.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  PHONE,
} from "../../../support/browser.ts";
import { button, downloaded, fileOf, linkIn, reload } from "./support.ts";

const titled = (page, { title }) => page.getByRole("heading", { name: title, level: 1 }).waitFor();

browserTest(
  "an unfinished try and a win are both handed in, under a name",
  async ({ page, open }) => {
    await open(levelPath(WALK));
    await button(page, "Hand in").click();
    await page.getByText(/does not pass yet.*Trial 1/).waitFor();
    assert.equal(await button(page, "Copy the link").count(), 0);
    await page.getByLabel("Your name").fill("  Pupil 1 ");
    assert.deepEqual(unwrap(decodeLink(await linkIn(page))), {
      kind: "program",
      game: "autowar",
      name: WALK.title,
      text: WALK.start,
      author: "Pupil 1",
      level: FIXTURES.autowar.checksum,
    });
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: /^F\b/ }).click();
    await page.evaluate(() => document.querySelector(".site-skip").click());
    await page.waitForURL(/#pg1\./);
    await reload(page);
    await button(page, "Run").click();
    await button(page.getByRole("dialog"), "Hand in").click();
    await page.getByText("Your program passes. Stars: 2 of 3.").waitFor();
    const file = await downloaded(page, button(page, "As a file"));
    assert.equal(file.name, "Pupil 1 – To the flag.txt");
    assert.match(unwrap(decodeLink(file.text)).text, /P\s+F/);
  },
  PHONE,
);

browserTest("a level opens on its own game's page, whichever page its link names", async (t) => {
  const { page, open } = t;
  for (const { level, checksum } of Object.values(FIXTURES)) {
    await page.goto("about:blank");
    await open(levelPath(level).replace(level.game, "snakes"));
    await titled(page, level);
    await page.getByRole("tab", { name: "Hints" }).click();
    await button(page, "Read about it").click();
    await page.frameLocator(".level-manual").locator("article h1").waitFor();
    await button(page.getByRole("dialog"), "Close").click();
    assert.ok(page.url().endsWith(levelPath(level)));
    await button(page, "Hand in").click();
    await page.getByLabel("Your name").fill("Pupil 1");
    assert.equal(unwrap(decodeLink(await linkIn(page))).level, checksum);
  }
});

browserTest("with no link, a level is pasted, opened from a file, or opened again", async (t) => {
  const { page, open } = t;
  await open("/en/play/autowar/homework");
  await page.getByLabel("The level's link").fill(`For Friday: ${levelLink(WALK)} Good luck!`);
  await button(page, "Open").click();
  await titled(page, WALK);
  await page.goBack();
  await page.locator("input[type=file]").setInputFiles(fileOf("a.json", FIXTURES.mk61.text));
  await titled(page, FIXTURES.mk61.level);
  await page.goBack();
  await page.getByRole("button", { name: WALK.title }).click();
  await titled(page, WALK);
});

browserTest(
  "a bad level is refused with its cause, and a good one's text stays text",
  async (t) => {
    const { page, open } = t;
    const refusals = [
      [levelPath(WALK).slice(0, -30), /cut off/],
      [levelPath({ ...WALK, options: { ticks: 1_000_000 } }), /2000000 ticks in all/],
      [levelPath({ ...WALK, options: { size: 11 } }), /Trial 1 cannot be played/],
    ];
    for (const [path, cause] of refusals) {
      await open(path);
      await page.getByRole("alert").getByText(cause).waitFor();
    }
    const marked = { ...WALK, title: "<b>Bold</b>", task: "<img src=x> `<i>`" };
    await open(levelPath(marked));
    await titled(page, marked);
    assert.equal(await page.locator(".level-task").innerText(), "<img src=x> <i>");
  },
);
