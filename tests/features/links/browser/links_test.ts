// The ways out of the Share dialog, and the ways in for a link that lost its way.
import assert from "node:assert/strict";
import { CHAT_LIMIT, decodeLink, encodeLink } from "../../../../engine/links/mod.ts";
import { unwrap } from "../../../../engine/mod.ts";
import { Random } from "../../../../engine/random.ts";
import {
  assertNoSidewaysScroll,
  browserTest,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { chooseFiles, downloaded, file } from "../../library/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";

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
  await page.getByText("“Guest” came by link").waitFor();
});

browserTest("a link finds its game from the wrong page", async ({ page, origin }) => {
  for (const [index, start] of ["/#", "/en/mk61#", "/en/snakes%23"].entries()) {
    const name = `Guest ${index}`;
    const fragment = encodeLink({ ...SNAKE, name, text: `name: ${name}\n` });
    await page.goto(origin + start + fragment, { waitUntil: "commit" });
    await page.getByText(`“${name}” came by link`).waitFor();
    assert.equal(page.url(), `${origin}/en/snakes`);
  }
});
