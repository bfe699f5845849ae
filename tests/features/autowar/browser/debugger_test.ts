import assert from "node:assert/strict";
import { browserTest, eventually } from "../../../support/browser.ts";
import { BITER, button, expectTick, sharedUrl } from "../../workshop/browser/support.ts";
import {
  boardOf,
  cellOn,
  editorOf,
  expectLit,
  expectRobot,
  expectText,
  fact,
  HUNT,
  openBattle,
  openTab,
  panel,
  paste,
} from "./support.ts";

/** In the first tick robot 0 calls, and robot 1, two cells away, hears it. */
const RADIO = {
  ...HUNT,
  programs: ["E<60.listen S3.help\nidle: P G.idle\nlisten: H.idle G.idle\nhelp: X=D Q"],
  robots: [
    { team: 0, x: 2, y: 2, facing: "E", energy: 80 },
    { team: 0, x: 4, y: 2, facing: "E", energy: 50 },
  ],
};

const status = (page) => panel(page).locator(".step-bar-status");
const traceRow = (page, age) => page.locator(".trace tbody tr").nth(age);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

browserTest("a click or the keyboard opens a robot, with its trace in words", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT, { tick: 4 });
  await boardOf(page).click(await cellOn(boardOf(page), 3, 2));
  await expectRobot(page, 2);
  await expectText(fact(page, "Energy"), "49");
  await expectText(fact(page, "M"), "1");
  await expectLit(page, "I.bite");
  await expectText(traceRow(page, 0), "4 F.bump blocked by an ally, so jumped to bump 20 −1");

  await press(page, "ArrowRight", "Enter");
  await expectRobot(page, 0);
  await expectText(fact(page, "N"), "1");
  await expectText(traceRow(page, 0), "4 G.walk a jump to walk; then waited 18 2");
  await press(page, "c");
  await expectRobot(page, 2);
  await fact(page, "Parent").getByRole("button").click();
  await expectRobot(page, 0);
  await button(traceRow(page, 1), "3").click();
  await expectText(fact(page, "Energy"), "98");
});

browserTest("steps show a message, the stack and the pointer, both ways", async (test) => {
  const { page } = test;
  await openBattle(test, RADIO, { step: 2, selected: 1 });
  await expectText(fact(page, "Unread message"), "help from Robot 0 (2, 2)");
  await press(page, "Period", "Period", "Period");
  await expectText(fact(page, "X"), "2");
  await expectText(fact(page, "Time left"), "5 of 20");
  await expectText(fact(page, "Call stack"), "listen+1");
  await expectText(fact(page, "Pointer"), "(2, 2), steering on");
  await expectText(fact(page, "Unread message"), "none");
  await expectLit(page, "Q");

  await press(page, "Comma", "Comma");
  await expectLit(page, "H.idle");
  await expectText(fact(page, "Call stack"), "empty");
  await expectText(fact(page, "Unread message"), /^help/);
});

browserTest("a step back tells of the chosen robot, not of the one before it", async (test) => {
  const { page } = test;
  await openBattle(test, RADIO, { selected: 1 });
  await expectRobot(page, 1);
  await button(page, "One command forward").click();
  await expectText(status(page), /^Robot 1: /);
  await button(page, "One command back").click();
  await expectText(status(page), "Robot 1 runs E<60.listen next.");
  await expectLit(page, "E<60.listen");
});

browserTest("all of a robot's living children can be listed", async (test) => {
  const { page } = test;
  const robots = [{ team: 0, x: 0, y: 0, facing: "E", energy: 98 }];
  const programs = ["E>97.walk\nrest: P G.rest\nwalk: F.turn G.walk\nturn: R G.walk"];
  await openBattle(test, { ...HUNT, size: 40, ticks: 900, programs, robots }, {
    tick: 600,
    selected: 0,
  });
  const children = fact(page, "Living children");
  await children.getByRole("button", { name: /^and \d+ more/ }).click();
  await button(children, "Robot 1").click();
  await expectRobot(page, 1);
});

browserTest("the radio range is drawn on exactly the cells that it reaches", async (test) => {
  const { page } = test;
  await openBattle(test, RADIO, { selected: 1 });
  const colourOf = (x, y) =>
    boardOf(page).evaluate((canvas, [x, y]) => {
      const cell = canvas.width / 10;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData((x + .5) * cell, (y + .5) * cell, 1, 1).data.join();
    }, [x, y]);
  await eventually(async () => assert.notEqual(await colourOf(7, 2), await colourOf(8, 2)));
  assert.equal(await colourOf(4, 9), await colourOf(7, 2), "round the edge");
  assert.equal(await colourOf(6, 4), await colourOf(8, 2), "past the corner");
});

browserTest("following keeps the robot in the middle of the board", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT, { selected: 0 });
  await expectRobot(page, 0);
  await press(page, "f", "ArrowRight", "ArrowRight", "ArrowRight");
  await expectTick(page, 3);
  const { width } = await boardOf(page).boundingBox();
  await boardOf(page).click({ position: { x: width / 2 + width / 9, y: width / 2 } });
  await expectRobot(page, 1);
});

browserTest("a robot is stepped to its death, which names the killer", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT, { tick: 10, selected: 1 });
  await expectRobot(page, 1);
  await press(page, "Period");
  await page.getByText("Died on tick 11: killed from behind by robot 0.").waitFor();
  await button(page, "Go to its killer").click();
  await expectRobot(page, 0);
  await expectLit(page, "A.walk");
  await expectTick(page, 10);
});

browserTest("a command's breakpoint stops a run either way, and play", async (test) => {
  const { page } = test;
  await openBattle(test, HUNT);
  await openTab(page, "Debugger");
  await editorOf(page);
  await panel(page).locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await button(page, "Play").click();
  await expectText(status(page), "Breakpoint: robot 0 reaches A.walk on line 3");
  await expectTick(page, 6);
  await press(page, "Shift+Period");
  await expectTick(page, 8);
  await press(page, "Shift+Comma");
  await expectTick(page, 6);
  await press(page, "Shift+Comma");
  await expectText(
    status(page),
    "This is the start of the battle. There was no breakpoint on the way back.",
  );
});

browserTest(
  "a breakpoint can be for one robot, and follows its command in an edit",
  async (test) => {
    const { page } = test;
    await openBattle(test, HUNT, { tick: 4, selected: 0 });
    await page.getByText("This robot").click();
    await (await editorOf(page)).getByText("I", { exact: true }).click();
    await press(page, "F9");
    await paste(page, `X=0\n${BITER}`);
    await expectText(page.locator(".breakpoint-list"), "Robot 0 reaches I.bite on line 3");
    await press(page, "Escape", "Home", "Shift+Period");
    // Robot 2 gets there a tick sooner.
    await expectText(status(page), "Breakpoint: robot 0 reaches I.bite on line 3");
    await expectTick(page, 6);
  },
);

browserTest("each event is a breakpoint", async (test) => {
  const { page } = test;
  const events = [
    [HUNT, 0, "divides", 0, 2],
    [HUNT, 1, "is bitten", 1, 6],
    [HUNT, 1, "dies", 1, 10],
    [RADIO, 0, "reads a message", 1, 0],
  ];
  for (const [scenario, selected, event, robot, tick] of events) {
    await page.goto("about:blank");
    await openBattle(test, scenario, { selected });
    await expectRobot(page, selected);
    await button(page, event).click();
    await button(page, "On to the next breakpoint").click();
    await expectText(status(page), `Breakpoint: robot ${robot} ${event}`);
    await expectTick(page, tick);
  }
});

browserTest("a battle's link keeps the robot, down to its command", async (test) => {
  const { page, open, context } = test;
  await openBattle(test, RADIO);
  await press(page, "r", "r");
  await expectRobot(page, 1);
  await press(page, "Period");
  await expectLit(page, "H.idle");

  const other = await context.newPage();
  await open(await sharedUrl(page, "This battle"), other);
  await expectRobot(other, 1);
  await expectLit(other, "H.idle");
  await expectText(fact(other, "Time left"), "15 of 20");
});
