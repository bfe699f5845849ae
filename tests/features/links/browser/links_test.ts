// The ways out of the Share dialog, and the ways in for a link that lost its way.
import assert from "node:assert/strict";
import { encodeLevelLink, printLevelFile, readLevel } from "../../../../engine/levels/format.ts";
import { CHAT_LIMIT, decodeLink, encodeLink } from "../../../../engine/links/mod.ts";
import { unwrap } from "../../../../engine/mod.ts";
import { Random } from "../../../../engine/random.ts";
import {
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { chooseFiles, downloaded, downloadedBackup, file } from "../../library/browser/support.ts";
import { BITER, button, editPathOf } from "../../workshop/browser/support.ts";

const LEVEL = unwrap(readLevel({
  game: "snakes",
  title: "Grow long",
  task: "Win.",
  trials: [{ seed: 1 }],
  goal: [{ measure: "win" }],
}));
const SNAKE = { kind: "program", game: "snakes", name: "Guest", text: "name: Guest\n" };

browserTest("a long link is offered as a file, or without comments", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.share = ({ url }) => Promise.resolve(globalThis.sent = url);
  });
  const random = new Random(1);
  const text = `FORWARD\n${Array.from({ length: 700 }, () => `* ${random.next()}`).join("\n")}`;
  await open("/en/library");
  await chooseFiles(page, file("Wordy.aw", text));
  await button(page, "Share").click();
  await page.getByText("Some chats cut a message off").waitFor();
  await button(page, "QR code").click();
  await page.getByText("too long for a QR code").waitFor();
  assert.deepEqual(await downloaded(page, () => button(page, "As a file").click()), {
    name: "Wordy.aw",
    text,
  });

  await page.getByLabel("Without comments").check();
  await page.locator('.qr-code path[d^="M"]').waitFor();
  await assertNoSidewaysScroll(page);
  await button(page, "Send to…").click();
  const sent = await page.evaluate(() => globalThis.sent);
  assert.ok(sent.length <= CHAT_LIMIT);
  assert.match(unwrap(decodeLink(sent)).text, /^F(ORWARD)?\s*$/);
  await button(page, "Copy the link").click();
  await eventually(async () =>
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), sent)
  );
}, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

browserTest("“Open a link” takes one from any site, and names a bad one", async (test) => {
  const { page, open } = test;
  const link = `https://example.org/elsewhere/ru/snakes#${encodeLink(SNAKE)}`;
  await open("/en/library");
  await button(page, "Open a link").click();
  await page.getByRole("textbox", { name: "Link" }).fill(link.slice(0, -12));
  await button(page, "Open").click();
  await page.getByText("The link is cut off").waitFor();
  await page.getByRole("textbox", { name: "Link" }).fill(`Try this (${link}).`);
  await button(page, "Open").click();
  await page.getByText("more points than “Guest”").waitFor();
});

browserTest("a link finds its game from the wrong page", async ({ page, origin }) => {
  for (
    const [index, start] of [
      "/#",
      "/en#",
      "/en/mk61#",
      "/en/snakes#",
      "/en/snakes%23",
      "/en/play/autowar/challenge#",
    ].entries()
  ) {
    const name = `Guest ${index}`;
    const fragment = encodeLink({ ...SNAKE, name, text: `name: ${name}\n` });
    await page.goto(origin + start + fragment, { waitUntil: "commit" });
    await page.getByText(`more points than “${name}”`).waitFor();
    assert.equal(page.url(), `${origin}/en/play/snakes/challenge#${fragment}`);
  }
});

const linkField = (page) => page.getByRole("textbox", { name: "Link" });
const expectAuthor = (page, author) =>
  eventually(async () =>
    assert.equal(unwrap(decodeLink(await linkField(page).inputValue())).author, author)
  );

browserTest("Share asks for a name once, and it can be changed", async ({ page, open }) => {
  await open("/en/autowar");
  await button(page, "Share").click();
  await page.getByLabel("Your name").fill("  Pupil   1 ");
  await expectAuthor(page, "Pupil 1");
  assert.match(await linkField(page).inputValue(), /\/en\/play\/autowar\/challenge#pg1/);

  await open("/en/mk61");
  await button(page, "Share").click();
  await page.getByText("From: Pupil 1").waitFor();
  assert.equal(await page.getByLabel("Your name").count(), 0);
  await button(page, "Change the name").click();
  await page.getByLabel("Your name").fill("Pupil 2");
  await expectAuthor(page, "Pupil 2");
  assert.match(await linkField(page).inputValue(), /\/en\/mk61#pg1/);
}, PHONE);

browserTest("whoever gives no name is not asked again", async ({ page, open }) => {
  await open("/en/snakes");
  await button(page, "Share").click();
  await page.getByLabel("Your name").waitFor();
  await button(page, "Close").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.reload();
  await button(page, "Share").click();
  await button(page, "Add my name").waitFor();
  await expectAuthor(page, undefined);
});

browserTest("someone else's bot keeps its author until it is edited", async ({ page, open }) => {
  await open(editPathOf({ game: "autowar", name: "Guest", text: BITER, author: "Pupil 1" }));
  await button(page, "Save").click();
  await open("/en/library");
  await page.getByText("AutoWar · by Pupil 1").waitFor();
  await button(page, "Share").click();
  await expectAuthor(page, "Pupil 1");
  assert.equal(await page.getByLabel("Your name").count(), 0);

  await open("/en/autowar");
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.insertText("LEFT");
  await button(page, "Share").click();
  await page.getByLabel("Your name").fill("Pupil 2");
  await expectAuthor(page, "Pupil 2");
  await open("/en/library");
  await page.getByText("original by Pupil 1").waitFor();
  assert.equal((await downloadedBackup(page)).programs[0].author, "Pupil 1");
});

browserTest("a level's link goes on to its page from anywhere", async ({ page, open, origin }) => {
  const fragment = encodeLevelLink(LEVEL);
  const arrival = () =>
    eventually(() => assert.equal(page.url(), `${origin}/en/play/snakes/homework#${fragment}`));
  const shared = `/en/library?text=${encodeURIComponent(`Homework: #${fragment}.`)}`;
  const pages = ["/", "/en/autowar", "/en/mk61", "/en/play/autowar/challenge"];
  for (const start of [...pages.map((path) => `${path}#${fragment}`), shared]) {
    await page.goto(origin + start, { waitUntil: "commit" });
    await arrival();
  }
  for (const [opener, action] of [["Open a link", "Open"], ["Paste", "Add to the library"]]) {
    await open("/en/library");
    await button(page, opener).click();
    await page.getByRole("dialog").getByRole("textbox").fill(`For Monday (#${fragment})`);
    await button(page, action).click();
    await arrival();
  }

  await open("/en/library");
  const text = printLevelFile(LEVEL);
  const newer = text.replace('"version": 1', '"version": 2');
  await chooseFiles(page, [file("a.level.json", text), file("b.level.json", newer)]);
  await page.getByText("“Grow long” is a level.").waitFor();
  await page.getByText("The level comes from a newer version").waitFor();
  await page.getByRole("link", { name: "Open the level" }).click();
  await arrival();
});
