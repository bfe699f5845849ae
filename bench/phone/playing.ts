// What a battle that is playing costs the page.
import type { Phone, Workload } from "./phone.ts";

const SETTLE_MS = 2000;
const SECONDS = 5;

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

function framesPerSecond({ page }: Phone): Promise<number> {
  return page.evaluate(async (seconds) => {
    const end = await new Promise(requestAnimationFrame) + seconds * 1000;
    let frames = 0;
    while (await new Promise(requestAnimationFrame) < end) frames++;
    return frames / seconds;
  }, SECONDS);
}

function playing(path: string): Workload {
  return async (phone) => {
    await phone.page.goto(phone.url + path);
    await phone.page.locator(".board[style]").first().scrollIntoViewIfNeeded();
    await phone.page.waitForTimeout(SETTLE_MS);
    const load = await mainThreadLoad(phone);
    await phone.slowCpu();
    const frames = await framesPerSecond(phone);
    // Only a battle that still plays has this button.
    await phone.page.getByRole("button", { name: "Pause", exact: true }).first().click();
    return { "main thread, not slowed, %": load, "frames a second": frames };
  };
}

export const workloads: Record<string, Workload> = {
  "Playing: home": playing("en"),
  "Playing: AutoWar workshop": playing("en/autowar"),
};
