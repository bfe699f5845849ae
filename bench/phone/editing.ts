// Typing in the longest AutoWar program that is allowed, and in a child's.
import { median } from "../measure.ts";
import type { Phone, Workload } from "./phone.ts";

const LONGEST_LINES = 1998;
const CHILDS_LINES = 13;
/** Ten more commands. The program has an error while a label is half typed. */
const TYPED = " F L R F.step7 X=5 A R G.step12 E<9.step3 F";
/** Between keys, in turn. The longer ones give the battle and the score time to start again. */
const PAUSES_MS = [120, 200, 350, 150, 500];
const SETTLE_MS = 3000;

/** Five commands a line. */
function programOf(lines: number): string {
  return Array.from(
    { length: lines },
    (_, line) =>
      `step${line}: FORWARD.step${(line + 1) % lines} X+${line % 50} ` +
      `IFENEMY.step${line * 7 % lines} RIGHT E<${line % 90}.step${line}`,
  ).join("\n");
}

/** Notes the time from each key's arrival, with its wait for the main thread, to the next paint. */
function watchKeys(): void {
  const times: number[] = [];
  Object.assign(globalThis, { keyTimes: times });
  addEventListener("keydown", ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  }, true);
}

async function openProgram({ page, url }: Phone, lines: number): Promise<void> {
  await page.goto(`${url}en/autowar`);
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await page.locator(".code-editor").first().scrollIntoViewIfNeeded();
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, programOf(lines));
  // All the rest of the text moves with each key.
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("End");
  await page.waitForTimeout(SETTLE_MS);
}

async function timeKeys({ page }: Phone): Promise<number[]> {
  await page.evaluate(watchKeys);
  for (const [index, key] of [...TYPED].entries()) {
    await page.keyboard.type(key);
    await page.waitForTimeout(PAUSES_MS[index % PAUSES_MS.length]);
  }
  await page.locator(".cm-line", { hasText: TYPED }).waitFor();
  return page.evaluate(() => Reflect.get(globalThis, "keyTimes"));
}

function typing(lines: number, isSlowed: boolean): Workload {
  return async (phone) => {
    await openProgram(phone, lines);
    if (isSlowed) await phone.slowCpu();
    const times = (await timeKeys(phone)).sort((a, b) => a - b);
    return {
      "key to paint, median, ms": median(times),
      "key to paint, nine in ten, ms": times[Math.floor(0.9 * times.length)],
    };
  };
}

export const workloads: Record<string, Workload> = {
  "Typing at 10,000 commands": typing(LONGEST_LINES, true),
  "Typing at 10,000 commands, not slowed": typing(LONGEST_LINES, false),
  "Typing at 75 commands": typing(CHILDS_LINES, true),
};
