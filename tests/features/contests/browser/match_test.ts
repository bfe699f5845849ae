import assert from "node:assert/strict";
import { LOCAL_POOL } from "../../../../engine/contest/jobs.ts";
import { playMatch } from "../../../../engine/contest/match/match.ts";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLink } from "../../../../engine/links/mod.ts";
import { BITER, CHASER, NIBBLER } from "../../../engine/contest/support.ts";
import { awake, browserTest, PHONE } from "../../../support/browser.ts";
import { button } from "../../workshop/browser/support.ts";
import { assertTidy, linkTo, MARKUP, replaceWithPasted, setNumber } from "./support.ts";

const headline = (page, text) => page.getByRole("heading", { name: text }).waitFor();

browserTest(
  "a match gives the engine's figures, and its worst loss opens",
  async ({ page, open }) => {
    await open("/en/snakes/match");
    await replaceWithPasted(page, 0, linkTo("snakes", MARKUP, NIBBLER));
    await replaceWithPasted(page, 1, linkTo("snakes", "Rival", CHASER));
    await button(page, "Play the match").press("Enter");
    await headline(page, "Rival is stronger");
    await assertTidy(page);

    const scenario = { game: "snakes", seed: 0, programs: [NIBBLER, CHASER] };
    const { teams } = await playMatch({ scenario, rounds: 100 }, { pool: LOCAL_POOL });
    assert.deepEqual(
      await page.locator(".match-figures strong").allTextContents(),
      teams.flatMap(({ wins, draws, score }) =>
        [wins, draws, score].map((n) => n.toLocaleString("en"))
      ),
    );

    assert.deepEqual(
      await page.getByRole("row", { name: /^Mean length/ }).getByRole("cell").allTextContents(),
      teams.map(({ score }) =>
        (score / 100).toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 })
      ),
    );

    const opening = page.waitForEvent("framenavigated");
    await button(page, `Watch the worst loss: ${MARKUP}`).click();
    const opened = unwrap(decodeLink((await opening).url()));
    assert.deepEqual([opened.scenario.seed, opened.names], [teams[0].worstLoss.seed, [
      MARKUP,
      "Rival",
    ]]);
    await awake(page);
    await page.goBack();
    await headline(page, "Rival is stronger");
    await page.getByText("Field, ticks and seed").click();
    await setNumber(page, "Seed", 5);
    await page.getByText("This result is out of date").waitFor();
  },
);

browserTest("a match too close to call can be played until sure", async ({ page, open }) => {
  await open("/en/snakes/match");
  await replaceWithPasted(page, 0, linkTo("snakes", "Twin", CHASER));
  await replaceWithPasted(page, 1, linkTo("snakes", "Twin", CHASER));
  await setNumber(page, "Rounds", 3);
  await button(page, "Play the match").click();
  await headline(page, "Too close to call");
  await button(page, "Play until sure").click();
  await headline(page, /Twin \(2\).* are evenly matched/);
});

browserTest("a long match is stopped with its rounds kept, in both languages", async (test) => {
  const { page, open } = test;
  await open("/ru/autowar/match");
  await setNumber(page, "Раундов", 1_000_001);
  await page.getByRole("alert").filter({ hasText: /1\s?000\s?000/ }).waitFor();
  await setNumber(page, "Раундов", 1_000_000);
  await button(page, "Сыграть матч").tap();
  await page.locator(".match-rounds li").first().waitFor();
  await button(page, "Остановить").last().tap();
  await page.getByText(/Сыграно раундов: [1-9]/).waitFor();
  await assertTidy(page);

  await open("/en/autowar/match");
  await page.getByText(/Stopped after [1-9].* of 1,000,000 rounds/).waitFor();
  assert.equal(await page.getByText("This result is out of date").count(), 0);
}, { ...PHONE, colorScheme: "dark" });

browserTest("a match until sure says when it was stopped", async ({ page, open }) => {
  await open("/en/autowar/match");
  await replaceWithPasted(page, 0, BITER);
  await replaceWithPasted(page, 1, BITER);
  await page.getByRole("radio", { name: "Until sure" }).click();
  await button(page, "Play the match").click();
  await page.locator(".match-rounds li").first().waitFor();
  await button(page, "Stop").first().click();
  await page.getByText(/Stopped after [1-9].*, before it was clear/).waitFor();
});

browserTest("a bot with a mistake says where, and holds the match up", async ({ page, open }) => {
  await open("/en/autowar/match");
  await replaceWithPasted(page, 1, "F\nG.nowhere");
  await page.getByText("Line 2: There is no label “nowhere”.").waitFor();
  assert.ok(await button(page, "Play the match").isDisabled());
});

browserTest("large text on a phone leaves room for the name beside a badge", async (test) => {
  const { page, open } = test;
  for (const lang of ["en", "ru"]) {
    await open(`/${lang}/autowar/match`);
    await page.evaluate(() => document.documentElement.style.fontSize = "150%");
    const name = page.locator(".roster-bot:has(.badge) .roster-name");
    assert.ok(await name.evaluate((name) => name.scrollWidth <= name.clientWidth));
    await assertTidy(page);
  }
}, PHONE);
