// What is in the calculator is the program: the keys, the listing, the library and links agree.
import assert from "node:assert/strict";
import savedVersion1 from "../../../engine/mk61/saved_version_1.json" with { type: "json" };
import { assertAccessible, awake, browserTest, eventually } from "../../../support/browser.ts";
import { journalIsEmpty, plantRecords } from "../../library/browser/support.ts";
import { button } from "../../workshop/browser/support.ts";
import { expectDisplay, linkTo, register, tap, typeListing } from "./support.ts";

const SQUARE = "F EE RCL 3 F * R/S F CHS";

const expectListing = (page, expected) =>
  eventually(async () => {
    const text = (await page.locator(".cm-line").allTextContents()).join("\n").trim();
    (expected instanceof RegExp ? assert.match : assert.equal)(text, expected);
  });
const expectMemory = (page, steps) =>
  eventually(async () => {
    const cells = await page.locator(".mk61-cells button").allTextContents();
    const words = cells.map((cell) => cell.slice(3).replace("breakpoint", ""));
    assert.equal(words.slice(0, steps.split(" ").length).join(" "), steps);
  });
const expectName = (page, name) =>
  eventually(async () => assert.equal(await page.locator(".name-field").inputValue(), name));
const expectRegister = (page, name, value) =>
  eventually(async () => assert.equal(await register(page, name), value));

async function pick(page, tab, name) {
  await page.locator(".draft-bar").getByRole("button", { name: /^Open/ }).click();
  await page.getByRole("dialog").getByText(tab).first().click();
  await page.getByRole("dialog").getByRole("button", { name }).first().click();
}

browserTest("a keyed-in program is shared, with its registers or without", async (test) => {
  const { page, context, open } = test;
  await open(linkTo("; empty"));
  await tap(page, `7 STO 3 ${SQUARE} RTN R/S`);
  await expectDisplay(page, "49.");
  const other = await context.newPage();
  for (
    const [choice, title, answer] of [
      [/With the registers.*R3 = 7/, "Share with the registers", "49."],
      [/Only the listing/, "Share without the registers", "0."],
    ]
  ) {
    await button(page, "Share").click();
    await page.getByRole("button", { name: choice }).click();
    const dialog = page.getByRole("dialog", { name: title });
    await open(await dialog.locator("[readonly]").inputValue(), other);
    await page.keyboard.press("Escape");
    await expectMemory(other, "П→x3 Fx² С/П 0");
    await tap(other, "5 RTN R/S");
    await expectDisplay(other, answer);
  }
  await button(page, "Open memory as a listing").click();
  await expectListing(page, "R3 = 7\n00. П→x3\n01. Fx²\n02. С/П");
});

browserTest("the library has the keyed-in steps, and the registers on request", async (test) => {
  const { page, open } = test;
  await open(linkTo("; mine"));
  await tap(page, `7 STO 3 ${SQUARE}`);
  await expectListing(page, "; mine\n00. П→x3\n01. Fx²\n02. С/П");
  await page.getByText("Saved in your library").waitFor();
  await page.getByText("Only the listing is saved, without R3.").waitFor();
  await assertAccessible(page);
  await button(page, "Save the registers too").dblclick();
  await page.getByText("The registers are in the listing").waitFor();
  await pick(page, "Built in", /Factorial/);
  await expectRegister(page, "R3", "0");
  await pick(page, "Your library", /Sent/);
  await expectListing(page, "; mine\nR3 = 7\n00. П→x3\n01. Fx²\n02. С/П");
  await tap(page, "RTN R/S");
  await expectDisplay(page, "49.");
});

browserTest(
  "opening the program that is open loads it, with a way back",
  async ({ page, open }) => {
    await open("/en/mk61");
    await tap(page, `7 STO 3 ${SQUARE}`);
    await expectMemory(page, "П→x3 Fx² С/П 0 x→П1");
    await pick(page, "Built in", /Lunar lander/);
    await expectMemory(page, "Сx 1 0 0 x→П1");
    await button(page, "Bring back an earlier calculator").dblclick();
    await expectName(page, "Lunar lander, changed");
    await expectListing(page, /start: П→x3 {2}Fx² {2}С\/П {2}0 {2}x→П1 {2}; height/);
    await expectRegister(page, "R3", "7");

    await pick(page, "Built in", /Lunar lander/);
    await tap(page, "RTN R/S");
    await expectDisplay(page, "100.");
    await pick(page, "Built in", /Lunar lander/);
    await expectDisplay(page, "0.");
  },
);

browserTest("a second tab leaves a keyed-in program alone", async ({ page, context, open }) => {
  await open(linkTo("; mine"));
  await tap(page, SQUARE);
  await expectMemory(page, "П→x3 Fx² С/П");
  const second = await context.newPage();
  await open("/en/mk61", second);
  await tap(second, "RTN F EE 1 +");
  await expectMemory(second, "1 + С/П");
  await expectName(second, "Sent, changed");
  await page.reload();
  await expectMemory(page, "П→x3 Fx² С/П");
  await page.close();
  await pick(second, "Your library", /^Sent(?!,)/);
  await expectMemory(second, "П→x3 Fx² С/П");
});

browserTest("keying in goes on after a reload and after Back", async ({ page, open }) => {
  await open(linkTo("; mine"));
  await tap(page, "F EE 1 0");
  await expectListing(page, "; mine\n00. 1\n01. 0");
  await tap(page, "GTO 0");
  await expectListing(page, /02\. БП\n03\. 00$/);
  await page.locator('.mk61-key[data-key="0"][data-held=true]').waitFor();
  await page.reload();
  await awake(page);
  await tap(page, "4");
  await expectListing(page, /03\. 04$/);
  await open("/en/library");
  await page.goBack();
  await awake(page);
  await page.locator('.mk61-key[data-key="5"]').dblclick();
  await expectListing(page, "; mine\n00. 1\n01. 0\n02. БП\n03. 04\n04. 5\n05. 5");
  await expectName(page, "Sent");
});

browserTest("Undo and Step back each take a keyed step out of both", async ({ page, open }) => {
  const text = "top: 1 + ; count\nБП top";
  await open(linkTo(text));
  await expectListing(page, text);
  await tap(page, "F EE 2 - *");
  await expectListing(page, "top: 2 − ; count\n× 0");
  await button(page, "Go back").click();
  await expectListing(page, "top: 2 − ; count\nБП top");
  for (const steps of ["2 − × 0", "2 − БП 00", "2 + БП 00", "1 + БП 00"]) {
    await page.locator(".cm-content").press("ControlOrMeta+z");
    await expectMemory(page, steps);
  }
  await expectListing(page, text);
  assert(await button(page, "Go back").isDisabled());
});

browserTest("keys pressed while the listing has a mistake lose neither", async ({ page, open }) => {
  await open(linkTo("; mine"));
  await typeListing(page, "1 + С/П ; adds one");
  await expectMemory(page, "1 + С/П");
  await page.keyboard.insertText("\nфыва");
  await tap(page, "F EE 2");
  await expectListing(page, "2 + С/П ; adds one");
  await page.getByText("The text with the mistake is in your library").waitFor();
  await pick(page, "Your library", /^Sent(?!,)/);
  await expectListing(page, /фыва$/);
  await expectMemory(page, "0 0 0");
});

browserTest("switching off starts a new program, and keeps the old", async ({ page, open }) => {
  await open(linkTo("7 К− ; fails"));
  await button(page, "Run from 00").click();
  await expectDisplay(page, "EГГ0Г");
  const power = page.getByRole("switch", { name: "Power" });
  await power.click();
  await expectName(page, "New program");
  await button(page, "Go back").click();
  await expectDisplay(page, "EГГ0Г");
  await expectListing(page, "7 К− ; fails");
  await power.click();
  await expectDisplay(page, "dark");
  await page.reload();
  await button(page, "Bring back an earlier calculator").click();
  await expectDisplay(page, "EГГ0Г");
  await expectListing(page, "7 К− ; fails");
});

/** What the last release stored when memory had been keyed in over a linked program. */
async function plantEarlierRelease({ page, open }) {
  await open("/en/library");
  await page.getByText("Nothing here yet").waitFor();
  const record = (value) => ({ version: 1, stamp: 1, value });
  await plantRecords(page, {
    "state/mk61/calculator": record({ calculator: savedVersion1, listing: "01 10 50" }),
    "state/draft.mk61": record({ name: "Adder", text: "1 + С/П ; adds one" }),
  });
}

async function expectSavedVersion1(page) {
  await expectName(page, "Keyed-in program");
  await expectRegister(page, "X", "30");
  await page.locator(".mk61-status .badge", { hasText: "Paused" }).waitFor();
  assert.equal(
    await page.locator(".mk61-cells [aria-pressed=true]").count(),
    savedVersion1.breakpoints.length,
  );
  await expectListing(page, /00\. x→П0\n01\. 1\n/);
}

browserTest(
  "an earlier release's calculator opens whole, and its listing is kept",
  async (test) => {
    const { page, open } = test;
    await plantEarlierRelease(test);
    await open("/en/mk61");
    await expectSavedVersion1(page);
    await journalIsEmpty(page);
    await page.reload();
    await expectSavedVersion1(page);
    await pick(page, "Your library", /Adder/);
    await expectListing(page, "1 + С/П ; adds one");
  },
);

browserTest("a link leaves a way back to an earlier release's calculator", async (test) => {
  const { page, open } = test;
  await plantEarlierRelease(test);
  await open(linkTo("5 С/П"));
  await page.getByText("has been saved to the library").waitFor();
  await expectMemory(page, "5 С/П 0");
  await button(page, "Bring back an earlier calculator").click();
  await expectSavedVersion1(page);
});
