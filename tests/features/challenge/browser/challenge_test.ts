import assert from "node:assert/strict";
import { decodeLink, encodeLink, unwrap } from "../../../../engine/mod.ts";
import { makeLock, SALT_BYTES } from "../../../../engine/snakes/lock.ts";
import { BATTLE_VIEWS } from "../../../../features/games.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  DESKTOP,
  eventually,
  PHONE,
} from "../../../support/browser.ts";
import { assertLibraryHolds, chooseFiles, file } from "../../library/browser/support.ts";
import { battleLink, button, pathOf } from "../../workshop/browser/support.ts";

function sent(game, id) {
  const { name, text } = BATTLE_VIEWS[game].builtIns.find((bot) => bot.id === id);
  return { kind: "program", game, name: name.en, text: text.en, author: "Pupil 1" };
}

const BITER = sent("autowar", "biter");
const CHASER = sent("snakes", "chaser");

const challengePath = (bot, lang = "en") =>
  `/${lang}/play/${bot.game}/challenge#${encodeLink(bot)}`;
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });
const attackTile = (page) => button(page.locator(".tile-palette"), "ATTACK.walk");
const editor = (page) => page.locator(".cm-content");

const expectAttacks = (page, count) =>
  eventually(async () =>
    assert.equal(await button(page.locator(".tile-program"), "ATTACK.walk").count(), count)
  );

async function choose(page, action) {
  await button(page, "Their bot and yours").click();
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
}

/** Nothing covers or clips the element's top or bottom. */
const assertInSight = (locator) =>
  eventually(async () =>
    assert.ok(
      await locator.evaluate((element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        return [top + 3, bottom - 3].every((y) =>
          element.contains(document.elementFromPoint(x + width / 2, y))
        );
      }),
      String(locator),
    )
  );

browserTest("a newcomer beats a friend's bot by taps, and answers", async ({ page, open }) => {
  await open(challengePath(BITER));
  await heading(page, "Pupil 1 challenges you").waitFor();
  await page.getByText("Score more points than “Biter” in 100 battles.").waitFor();
  await page.locator(".level-position").getByText(/Tick [1-9]/).waitFor();
  for (const name of ["Watch", "Copy", "Save"]) await assertInSight(button(page, name));
  await assertAccessible(page);
  await button(page, "Run").tap();
  await page.getByText("That is not enough yet").waitFor();

  await attackTile(page).tap();
  await expectAttacks(page, 1);
  await page.reload();
  await expectAttacks(page, 1);
  await attackTile(page).tap();
  await attackTile(page).tap();
  await button(page, "Run").tap();
  await button(page, "Save my bot").dblclick();
  const note = await page.locator(".toast").first().boundingBox();
  assert.ok(note.y >= 0 && note.y + note.height < (await page.getByRole("dialog").boundingBox()).y);
  await button(page, "Send your answer").tap();
  await page.getByLabel("Your name").fill("Pupil 2");
  const link = page.getByRole("textbox", { name: "Link" });
  await eventually(async () =>
    assert.equal(unwrap(decodeLink(await link.inputValue())).author, "Pupil 2")
  );

  await open(await link.inputValue());
  await heading(page, "Pupil 2 challenges you").waitFor();
  await page.getByText("more points than “Rookie”").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await page.goBack();
  await heading(page, "Pupil 1 challenges you").waitFor();
  await open("/en/library");
  await assertLibraryHolds(page, ["Rookie"]);
}, PHONE);

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  browserTest(`the snakes' suggestion can be followed on a ${screen}`, async ({ page, open }) => {
    await open(challengePath(CHASER, "ru"));
    await page.locator(".card-strip button").first().click();
    await assertInSight(page.locator(".challenge-suggestion"));
    for (const index of [37, 38, 39]) {
      const cell = page.getByRole("gridcell").nth(index);
      await assertInSight(cell);
      await cell.click();
    }
    await button(page, "Пуск").click();
    await button(page, "Отправить ответ").waitFor();
  }, options);
}

browserTest("on a phone all is in sight, and the board has room", async ({ page, open }) => {
  for (const lang of ["en", "ru"]) {
    for (const bot of [BITER, CHASER]) {
      await open(challengePath(bot, lang));
      for (const part of [".challenge-about", ".challenge-suggestion", ".level-run"]) {
        await assertInSight(page.locator(part));
      }
      if (bot === BITER) await assertInSight(attackTile(page));
      assert.ok((await page.locator(".play-board").boundingBox()).height >= 210);
      await assertNoSidewaysScroll(page);
    }
  }
}, PHONE);

browserTest("a player begins with their own bot, and can pick another", async ({ page, open }) => {
  await open("/en/library");
  await chooseFiles(page, [file("Older.aw", "BACK"), file("Latest.aw", "LEFT")]);
  await open(challengePath(BITER));
  await editor(page).getByText("LEFT").waitFor();
  assert.equal(await page.locator(".challenge-suggestion").count(), 0);
  await editor(page).press("Control+End");
  await page.keyboard.insertText(" PAUSE");
  await choose(page, "Play with another bot");
  await page.getByRole("button", { name: "Older" }).click();
  await editor(page).getByText("BACK").waitFor();
  await page.getByRole("tab", { name: "Hints" }).click();
  await page.getByRole("button", { name: /Bring back/ }).click();
  await page.getByRole("tab", { name: "Program" }).click();
  await editor(page).getByText("PAUSE").waitFor();
  await open("/en/library");
  await assertLibraryHolds(page, ["Latest", "Older"]);
});

browserTest("their bot can be watched, copied and saved, and Back returns", async (test) => {
  const { page, open, origin } = test;
  const sides = page.locator(".standings-team strong");
  await open(challengePath(BITER));
  await choose(page, "Watch in the workshop");
  await eventually(async () =>
    assert.deepEqual(await sides.allTextContents(), ["Rookie", "Biter"])
  );
  await page.goBack();
  await choose(page, "Edit a copy");
  await page.getByText("Not saved yet · by Pupil 1").waitFor();
  assert.equal(page.url(), `${origin}/en/autowar`);
  await page.goBack();
  await choose(page, "Save their bot");
  await page.getByText("“Biter” is in your library.").waitFor();
  await page.locator("[data-switch-language]").click();
  await heading(page, "Pupil 1 бросает вызов").waitFor();
  await open("/en/library");
  await assertLibraryHolds(page, ["Biter"]);
  await page.getByText("by Pupil 1").waitFor();
});

browserTest("an old link leaves the workshop as it was, one Back away", async ({ page, open }) => {
  await open("/en/autowar");
  await page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await page.getByText("Saved in your library").waitFor();
  await open(pathOf({ ...sent("autowar", "caller"), author: undefined }));
  await heading(page, "A challenge for you").waitFor();
  await page.goBack();
  await page.locator(".standings-team").getByText("Mine").waitFor();
});

browserTest("what is no challenge goes on to the workshop", async ({ page, origin }) => {
  const payloads = {
    nowhere: { ...BITER, text: "G.nowhere" },
    BACK: { ...BITER, text: "BACK", level: "0a1b2c3d" },
    PAUSE: battleLink({ game: "autowar", programs: ["PAUSE", "F"] }, 0),
  };
  for (const [word, payload] of Object.entries(payloads)) {
    const url = `${origin}/en/play/autowar/challenge#${encodeLink(payload)}`;
    await page.goto(url, { waitUntil: "commit" });
    await editor(page).getByText(word).waitFor();
    await eventually(() => assert.equal(page.url(), `${origin}/en/autowar`));
  }
});

browserTest("a missing or cut-off link says so, and another can be opened", async (test) => {
  const { page, open } = test;
  await open("/en/play/autowar/challenge");
  await page.getByText("When a friend sends you a link").waitFor();
  await open(challengePath(BITER).slice(0, -20));
  await page.getByText("The link is cut off").waitFor();
  await button(page, "Open a link").click();
  await page.getByRole("textbox", { name: "Link" }).fill(encodeLink(BITER));
  await button(page, "Open").click();
  await heading(page, "Pupil 1 challenges you").waitFor();
});

browserTest("a locked snake's cards stay hidden, and names stay text", async ({ page, open }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const text = `lock: ${makeLock("secret", new Uint8Array(SALT_BYTES))}\n${CHASER.text}`;
  await open(challengePath({ ...CHASER, name: markup, author: markup, text }));
  await heading(page, `${markup} challenges you`).waitFor();
  await page.getByRole("tab", { name: "Debugger" }).click();
  await page.locator(".example-program").getByText(markup).first().click();
  await page.locator(".card-list-none").waitFor();
  assert.doesNotMatch(await page.content(), /Bite a tail that is right ahead|<img src="x"/);
  await choose(page, "Edit a copy");
  await page.locator(".locked-snake").waitFor();
});
