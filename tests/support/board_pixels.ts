import assert from "node:assert/strict";
import { eventually } from "./browser.ts";

/** For `page.evaluate`. A worker owns the canvas, so its pixels are read from a copy. */
function countColours() {
  const canvas = document.querySelector(".board[style] canvas");
  if (!canvas) return 0;
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return new Set(new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer)).size;
}

/** An empty field has two colours, and the soft edges of a robot or a snake have many. */
export function expectPainted(page) {
  return eventually(async () => {
    const colours = await page.evaluate(countColours);
    assert.ok(colours > 20, `the board has ${colours} colours`);
  });
}
