// What a battle that is playing costs the page.
import { boardWorkerOf, frameGaps } from "../frames.ts";
import { median } from "../measure.ts";
import type { Phone, Workload } from "./phone.ts";

const SETTLE_MS = 2000;
const SECONDS = 5;
const PAINT_SECONDS = 2;

/** The percentage of the main thread's time that it spends working. */
async function mainThreadLoad({ page, devtools }: Phone): Promise<number> {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async (): Promise<Record<string, number>> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await read();
  await page.waitForTimeout(SECONDS * 1000);
  const after = await read();
  return 100 * (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
}

/** Runs in the board's worker. Each time runs from a frame's start until the worker is free. */
async function timePaints(seconds: number): Promise<number[]> {
  const times: number[] = [];
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (paint) =>
    request((time) => {
      const start = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - start);
      port2.postMessage(null);
      paint(time);
    });
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  globalThis.requestAnimationFrame = request;
  return times;
}

function playing(path: string): Workload {
  return async (phone) => {
    await phone.page.goto(phone.url + path);
    await phone.page.locator(".board[style]").first().scrollIntoViewIfNeeded();
    await phone.page.waitForTimeout(SETTLE_MS);
    const load = await mainThreadLoad(phone);
    await phone.slowCpu();
    const frames = (await frameGaps(phone.page, SECONDS)).length / SECONDS;
    // A worker cannot be slowed, so this shows how much room it has.
    const paints = await boardWorkerOf(phone.page)?.evaluate(timePaints, PAINT_SECONDS);
    // Only a battle that still plays has this button.
    await phone.page.getByRole("button", { name: "Pause", exact: true }).first().click();
    return {
      "main thread, not slowed, %": load,
      "frames a second": frames,
      "a frame in the worker, not slowed, µs": paints ? 1000 * median(paints) : NaN,
    };
  };
}

export const workloads: Record<string, Workload> = {
  "Playing: home": playing("en"),
  "Playing: AutoWar workshop": playing("en/autowar"),
};
