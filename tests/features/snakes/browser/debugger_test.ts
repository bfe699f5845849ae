import assert from "node:assert/strict";
import { decodeLink } from "../../../../engine/links/mod.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  DESKTOP,
  eventually,
  LANDSCAPE,
  PHONE,
} from "../../../support/browser.ts";
import {
  battleLink,
  button,
  expectTick,
  pathOf,
  sharedUrl,
} from "../../workshop/browser/support.ts";
import { BITE, card, CHASE, HUNT, snake } from "../cards.ts";
import {
  assertPainted,
  assertStrip,
  assertText,
  cell,
  dragFinger,
  dragMouse,
  onField,
  openHunt,
  openTab,
} from "./support.ts";

const story = (page) => page.locator(".move-report-story");
const verdict = (page, index) => page.locator(".verdicts li").nth(index);
const field = (page) => page.locator(".play-board canvas");
const pixels = (page) => field(page).evaluate((canvas) => canvas.toDataURL());

const assertDrawn = (page, snakes) =>
  eventually(async () => {
    const { scenario } = decodeLink(await sharedUrl(page, "This battle")).value;
    assert.deepEqual(scenario.snakes, snakes);
  });

browserTest(
  "a tap on a snake tells which card decides, and why the others do not",
  async (test) => {
    const { page } = test;
    await openHunt(test);
    await dragMouse(page, await onField(page, HUNT.size, [3, 5]));
    await assertText(story(page), /Card 2 will send it east/);
    await assertText(verdict(page, 0), /needs an enemy tail just ahead, but finds empty space/);
    await assertText(verdict(page, 1), /Matches facing east/);

    const placed = await pixels(page);
    await button(page, "Lay the card facing north").click();
    await assertText(verdict(page, 1), /No match facing north/);
    await eventually(async () => assert.notEqual(await pixels(page), placed));

    await button(page, "This snake's next move").click();
    await assertText(story(page), /Card 2 sent it east/);
    await button(page, "This snake's next move").click();
    await assertText(story(page), /Card 1 sent it east/);
    await assertText(verdict(page, 1), /Not tried: an earlier card matched\.\s+1 time/);
    await page.getByRole("radio", { name: "Next" }).check();
    await assertText(story(page), /No card matches\. The move is picked at random/);

    await page.getByRole("radio", { name: "Bait" }).check();
    await page.getByText("This snake is dead").waitFor();
  },
);

browserTest("a card made from the field goes ahead of the one that decided", async (test) => {
  const { page } = test;
  await openHunt(test);
  await openTab(page, "Why?");
  await button(page, "Go north").click();
  await assertStrip(page, ["Card 1, Bite", "Card 2, From a battle", "Card 3, Chase"]);
  await assertPainted(page, [
    "Enemy body, 3 cells ahead and 3 to the left",
    "Enemy tail, 2 cells ahead and 3 to the left",
    "Enemy tail, 2 cells to the right",
    "My body, just behind",
    "My tail, 2 cells behind",
  ]);
  await openTab(page, "Sandbox");
  await assertText(story(page), /Card 2 would send it north/);
});

browserTest("a card that fires earlier takes the battle there, and says so", async (test) => {
  const { page } = test;
  await test.open(pathOf(battleLink({ game: "snakes", seed: 1, programs: [""] }, 12, ["Blank"])));
  await expectTick(page, 12);
  await openTab(page, "Why?");
  // A double tap makes one card.
  await page.locator(".why-buttons").getByRole("button", { name: /^Go / }).first()
    .evaluate((go) => [go.click(), go.click()]);
  await page.getByText("It first decides a move on tick 7,").waitFor();
  await assertStrip(page, ["Card 1, From a battle"]);
  await openTab(page, "Why?");
  await assertText(story(page), /Card 1 will send it/);
  await assertText(page.locator(".move-report figcaption"), /move of tick 7\./);
});

browserTest("the battle stops before a card fires and after a bite, both ways", async (test) => {
  const { page } = test;
  await openHunt(test);
  await openTab(page, "Why?");
  await button(page, "Stop when card 1 decides").click();
  await openTab(page, "Cards");
  await button(page, "Play").click();
  await assertText(story(page), /Card 1 will send it east/);

  await button(page, "Clear all (1)").click();
  await page.getByLabel("Stop at any bite").check();
  await button(page, "Next stop").click();
  await assertText(story(page), /Stopped: Hunter bit Bait\.\s+Card 1 sent it east/);

  await page.getByLabel("Stop at any bite").uncheck();
  await button(page, "Stop when card 2 decides").click();
  await button(page, "Previous stop").click();
  await assertText(story(page), /Card 2 will send it east/);
  await expectTick(page, 0);
});

browserTest("the questions have keys", async (test) => {
  const { page } = test;
  await openHunt(test);
  const steps = [
    ["w", /Card 2 will send/],
    ["Shift+Period", /Hunter bit Bait/],
    ["Comma", /Card 2 sent/],
    ["t", /Card 1 will send/],
  ];
  for (const [key, words] of steps) {
    await page.keyboard.press(key);
    await assertText(story(page), words);
  }
  await page.keyboard.press("b");
  await page.getByRole("button", { name: "Stop when card 1 decides", pressed: true }).waitFor();
  await page.keyboard.press("c");
  await page.locator(":focus[aria-label='Card 1, From a battle']").waitFor();
});

browserTest("an edit replays the battle to the same tick", async (test) => {
  const { page } = test;
  await openHunt(test, snake([card("Back off", ["T", 3, 5]), BITE, CHASE]), { tick: 2 });
  const hunter = page.locator(".standings-team").first();
  await assertText(hunter, /length 3/);
  await cell(page, 3, 2).click();
  await assertText(hunter, /length 4/);
  await expectTick(page, 2);
});

browserTest("a battle link keeps the tick and the selected snake", async (test) => {
  const { page, context, open } = test;
  await openHunt(test, undefined, { tick: 3 });
  await openTab(page, "Why?");
  await page.getByRole("radio", { name: "Rival" }).check();
  await assertText(story(page), /It has no cards/);
  const told = await story(page).innerText();

  const tab = await context.newPage();
  await open(await sharedUrl(page, "This battle"), tab);
  await expectTick(tab, 3);
  await tab.getByRole("radio", { name: "Rival", checked: true }).waitFor();
  await eventually(async () => assert.equal(await story(tab).innerText(), told));
});

browserTest("a snake that practises alone is told when the round is over", async (test) => {
  const { page } = test;
  await openHunt(test);
  await openTab(page, "Battle");
  await page.getByRole("button", { name: "Remove Rival" }).click();
  await button(page, "Remove Bait").click();
  await assertDrawn(page, HUNT.snakes.slice(0, 1));
  await page.keyboard.press("End");
  await assertText(page.locator(".outcome"), /Practice is over\s+Tick 30: the tick limit/);
});

for (const [name, screen, drag] of [["mouse", DESKTOP, dragMouse], ["finger", PHONE, dragFinger]]) {
  browserTest(`a position is drawn with a ${name}, and answered at once`, async (test) => {
    const { page } = test;
    await openHunt(test);
    await openTab(page, "Sandbox");
    await assertText(story(page), /Card 2 would send it east/);
    await drag(page, await onField(page, HUNT.size, [5, 3], [5, 1], [7, 1]));
    await assertText(story(page), /Card 1 would send it south/);
    const drawn = [[5, 3], [5, 2], [5, 1], [6, 1], [7, 1]];
    await assertDrawn(page, HUNT.snakes.with(0, drawn));

    await button(page, "Swap head and tail").click();
    await assertText(story(page), /No card matches/);
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await assertDrawn(page, HUNT.snakes);
  }, screen);
}

browserTest("a position is drawn by keyboard", async (test) => {
  const { page } = test;
  await openHunt(test);
  await page.keyboard.press("d");
  await story(page).waitFor();
  for (const key of ["ArrowUp", "Enter", "Shift+ArrowRight", "Shift+ArrowUp"]) {
    await field(page).press(key);
  }
  await assertDrawn(page, HUNT.snakes.with(0, [[0, 8], [1, 8], [1, 7]]));
});

const LOOKS = [
  ["en", "light", DESKTOP],
  ["ru", "dark", PHONE],
  ["ru", "light", LANDSCAPE],
];

for (const [lang, colorScheme, screen] of LOOKS) {
  const { width } = screen.viewport;
  browserTest(`every tab is accessible: ${lang}, ${colorScheme}, ${width} px`, async (test) => {
    const { page } = test;
    const check = async (part) => {
      await page.locator(part).first().waitFor();
      await assertNoSidewaysScroll(page);
      await assertAccessible(page);
    };
    await openHunt(test, snake([BITE, BITE, { ...BITE, enabled: false }, CHASE]), { lang });
    for (const fold of await page.locator(".snake-editor summary").all()) await fold.click();
    await page.locator(".card-strip-card").nth(1).click();
    await check(".easel .notice");
    await page.locator(".easel-head input").last().check();
    await check(".cm-content");
    const parts = {
      battle: ".setup-opponent",
      why: ".move-report-card",
      sandbox: ".sandbox-tools",
    };
    for (const [tab, part] of Object.entries(parts)) {
      await page.locator(`[role=tab][id$="-${tab}"]`).click();
      await check(part);
    }
  }, { ...screen, colorScheme });
}

browserTest("a breakpoint moves with its card, and back with Undo", async (test) => {
  const { page } = test;
  const stopAt = (number) => button(page, `Stop when card ${number} decides`);
  const expectStop = async (number) => {
    await openTab(page, "Why?");
    await stopAt(number).and(page.locator("[aria-pressed=true]")).waitFor();
    assert.equal(await stopAt(3 - number).getAttribute("aria-pressed"), "false");
    await openTab(page, "Cards");
  };
  await openHunt(test);
  await openTab(page, "Why?");
  await stopAt(1).click();
  await expectStop(1);
  await page.locator(".card-actions button").nth(1).click();
  await expectStop(2);
  await button(page, "Undo").click();
  await expectStop(1);
});
