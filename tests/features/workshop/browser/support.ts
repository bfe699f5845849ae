import assert from "node:assert/strict";
import { encodeLink, linkPath } from "../../../../engine/mod.ts";
import { eventually } from "../../../support/browser.ts";

export const BITER = "walk: F.bump G.walk\nbump: I.bite W G.walk\nbite: A.walk G.bite\n";

export const pathOf = (payload, lang = "en") =>
  `/${lang}${linkPath(payload)}#${encodeLink(payload)}`;

/** Opens a bot in the workshop, where its plain link would be a challenge. */
export const editPathOf = (bot) => pathOf({ kind: "program", ...bot }).replace("#", "?edit#");

export const battleLink = (
  scenario,
  tick,
  names = scenario.programs.map((_, n) => `Side ${n}`),
) => ({
  kind: "battle",
  scenario,
  names,
  moment: { tick, step: 0 },
  selected: null,
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const tickOf = async (page) =>
  Number(await page.locator(".scrubber-track").getAttribute("aria-valuenow"));

export const expectTick = (page, tick) =>
  eventually(async () => assert.equal(await tickOf(page), tick));

export const expectPast = (page, tick) =>
  eventually(async () => assert.ok(await tickOf(page) > tick));

/** Each side's size, from the board's text equivalent. */
export async function sizesOn(scope) {
  const label = await scope.locator(".board canvas").first().getAttribute("aria-label");
  return [...label.matchAll(/: (\d+)\./g)].map(([, size]) => Number(size));
}

export async function sharedUrl(page, kind) {
  await button(page, "Share").click();
  await page.getByRole("dialog").getByText(kind, { exact: true }).click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return url;
}
