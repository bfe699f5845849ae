import assert from "node:assert/strict";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { makeLock } from "../../../../engine/snakes/lock.ts";
import { parseSnake } from "../../../../engine/snakes/parse.ts";
import { encodeSnk, plainSnk } from "../../../engine/snakes/gamos_file.ts";
import { assertAccessible, browserTest, eventually } from "../../../support/browser.ts";
import { HAS_SHARED, NEEDS_SHARED, sharedBytes, sharedText } from "../../../support/shared.ts";
import { file } from "../../library/browser/support.ts";
import { button, sharedUrl } from "../../workshop/browser/support.ts";
import { BITE, CHASE, snake } from "../cards.ts";
import {
  assertStrip,
  assertText,
  exportedText,
  importFile,
  openHunt,
  openTab,
  pickFromMenu,
} from "./support.ts";

const LOCKED = snake([BITE, CHASE], { lock: makeLock("sesame", new Uint8Array(8)) });
const CARDS = ["Card 1, Bite", "Card 2, Chase"];

const openPassport = (page) => page.getByText("Passport", { exact: true }).click();

async function givePassword(page, password) {
  await page.getByRole("textbox", { name: "Password" }).fill(password);
  await page.keyboard.press("Enter");
}

async function lock(page) {
  await openPassport(page);
  await givePassword(page, "sesame");
  await button(page, "Lock now").click();
}

/** No card is anywhere in the page, in sight or not. */
async function assertNoCards(page) {
  assert.equal(await page.locator(".play .card-view").count(), 0);
  assert.doesNotMatch(await page.locator(".play-panel").textContent(), /Bite|Chase|Card \d/);
}

async function assertLocked(page) {
  await page.getByRole("heading", { name: "The cards are locked" }).waitFor();
  await assertNoCards(page);
}

browserTest("the passport goes into the text, and its name is the snake's", async (test) => {
  const { page } = test;
  await openHunt(test, snake([BITE]));
  await openPassport(page);
  const form = page.locator(".snake-editor");
  const name = "<img src=x> Boa";
  await form.getByLabel("Name").pressSequentially(name);
  await form.getByLabel("Author").fill("Me");
  await form.getByLabel("About the snake").fill("Two\nlines");
  await button(form, "Pink").click();
  await assertText(page.locator(".standings-team").first(), /<img src=x> Boa/);
  const passport = { name, author: "Me", about: "Two\nlines", colour: "#f272b0" };
  assert.equal(await exportedText(page), snake([BITE], passport));
});

browserTest("a password hides the cards until it is given, and is not stored", async (test) => {
  const { page } = test;
  await openHunt(test);
  await lock(page);
  await assertLocked(page);
  await page.getByText("hides the cards only on this site").waitFor();
  await assertAccessible(page);
  await page.locator("h1").click();
  await page.keyboard.press("Control+z");
  const text = await exportedText(page);
  assert.match(text, /^lock: 1:[0-9a-f]{16}:[0-9a-f]{32}$/m);
  assert.doesNotMatch(text, /sesame/);

  await page.reload();
  await assertLocked(page);
  await givePassword(page, "Sesame");
  await page.getByText("That is not the password.").waitFor();
  await givePassword(page, "sesame");
  await assertStrip(page, CARDS);
  await openPassport(page);
  await button(page, "Remove the password").click();
  assert.equal(await exportedText(page), snake([BITE, CHASE]));
});

browserTest("copies, files and links keep the lock", async (test) => {
  const { page, context, open } = test;
  await openHunt(test, LOCKED);
  await pickFromMenu(page, "Duplicate");
  await assertLocked(page);
  await givePassword(page, "sesame");
  await assertStrip(page, CARDS);

  const links = [await sharedUrl(page, "This snake"), await sharedUrl(page, "This battle")];
  for (const link of links) {
    const tab = await context.newPage();
    await open(link, tab);
    // A snake's link is a challenge, and its copy opens in the workshop.
    if (link.includes("/challenge")) await button(tab, "Copy").click();
    await assertLocked(tab);
    await tab.close();
  }
  const text = await exportedText(page);
  const tab = await context.newPage();
  await open("/en/snakes", tab);
  await pickFromMenu(tab, "New snake");
  await button(tab, "Add the first card").waitFor();
  await importFile(tab, file("boa.snake", text));
  await assertLocked(tab);
});

browserTest("a locked snake fights, and its moves are told without their reasons", async (test) => {
  const { page } = test;
  await openHunt(test, LOCKED);
  const story = page.locator(".move-report-story");
  for (const [tab, words] of [["Sandbox", /It would go east/], ["Why?", /It will go east/]]) {
    await openTab(page, tab);
    await assertText(story, words);
    await assertNoCards(page);
    assert.ok(await button(page, "Go east").isDisabled());
  }
  await button(page, "Next bite").click();
  await assertText(story, /Hunter bit Bait/);
  await givePassword(page, "sesame");
  await assertText(story, /Card 1 sent it east/);
});

browserTest("revisions from before the password are under it too", async (test) => {
  const { page } = test;
  await openHunt(test);
  await lock(page);
  await pickFromMenu(page, "Earlier revisions");
  await page.getByText("its cards are not shown").waitFor();
  await button(page, "Fight").click();
  await openTab(page, "Why?");
  await page.getByRole("radio", { name: /^Hunter \(/ }).check();
  await page.getByText("Its cards are locked").waitFor();
  await assertNoCards(page);

  await openTab(page, "Cards");
  await pickFromMenu(page, "Earlier revisions");
  await button(page, "Restore").click();
  await page.getByText("Restored.").waitFor();
  await assertLocked(page);
});

browserTest(
  "a Gamos file keeps its name and passport, and suggests the best match",
  async (test) => {
    const { page } = test;
    await openHunt(test);
    await importFile(page, file("uzh.SnK", encodeSnk(plainSnk(1))));
    await assertText(page.locator(".standings-team").first(), /УЖ/);
    await openPassport(page);
    await eventually(async () =>
      assert.match(await page.getByLabel("About the snake").inputValue(), /Hello/)
    );
    await button(page, "Use the best match").click();
    await openTab(page, "Battle");
    assert.ok(await page.getByRole("radio", { name: "The best match" }).isChecked());
  },
);

browserTest(`the classic snakes open with their cards${NEEDS_SHARED}`, async (test) => {
  const { page } = test;
  const cardsOf = (text) => unwrap(parseSnake(text)).cards;
  await openHunt(test);
  for (const name of ["ANTONY", "HANTER", "JOKER", "REMBO"]) {
    await importFile(page, file(`${name}.SNK`, sharedBytes(`snakes/classic/${name}.SNK`)));
    await page.getByText(`“${name}” comes from the Gamos game`).waitFor();
    const cards = cardsOf(sharedText(`snakes/classic/${name}.txt`));
    assert.equal(await page.locator(".card-strip-card").count(), cards.length);
    assert.deepEqual(cardsOf(await exportedText(page)), cards);
  }
}, { ignore: !HAS_SHARED });
