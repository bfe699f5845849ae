import assert from "node:assert/strict";
import { eventually } from "../../../support/browser.ts";

const PARTS = [
  ".play-board canvas",
  ".play-score",
  ".play-panel > .tabs > :not([hidden]).tabs-panel",
];

/** In any browser: the page does not scroll, and the play screen's parts are whole and uncovered. */
export function assertAllInSight(page, more = [], parts = PARTS) {
  const findFaults = (parts) => {
    const faults = parts.filter((part) => {
      const element = document.querySelector(part);
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const atMiddle = document.elementFromPoint(left + width / 2, top + height / 2);
      const isUncovered = element.closest(".play > *")?.contains(atMiddle);
      return !isUncovered || Math.min(width, height) < 20 || left < 0 || top < 0 ||
        right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    const { scrollHeight, scrollWidth } = document.documentElement;
    return scrollHeight > innerHeight || scrollWidth > innerWidth ? [...faults, "scrolls"] : faults;
  };
  return eventually(async () =>
    assert.deepEqual(await page.evaluate(findFaults, [...parts, ...more]), [])
  );
}
