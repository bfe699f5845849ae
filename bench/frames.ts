// Animation frames of a page with a board. The page and the board's worker each have their own.
import type { Page, Worker } from "playwright-core";

/** An older build paints on the page, and has none. */
export function boardWorkerOf(page: Page): Worker | undefined {
  return page.workers().find((worker) => worker.url().includes("board_worker"));
}

async function watchGaps(seconds: number): Promise<number[]> {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1)! - times[0] < seconds * 1000) {
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

/** The milliseconds between frames, on whichever of the two threads has fewer. */
export async function frameGaps(page: Page, seconds: number): Promise<number[]> {
  const [own, painted = own] = await Promise.all([
    page.evaluate(watchGaps, seconds),
    boardWorkerOf(page)?.evaluate(watchGaps, seconds),
  ]);
  return painted.length < own.length ? painted : own;
}
