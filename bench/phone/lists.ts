// Long lists: a tournament of 256 bots, and a library of 5,000.
import type { Locator, Page } from "playwright-core";
import { Random } from "../../engine/random.ts";
import type { Figures, Phone, Workload } from "./phone.ts";

const ENTRANTS = 256;
const LIBRARY = 5000;

/** Forty commands and a comment: about the size of a built-in bot. */
function botText(number: number): string {
  const random = new Random(number);
  const command = (): string => random.pick(["F", "F", "L", "R", "A", "P"]);
  const line = (): string => Array.from({ length: 8 }, command).join(" ");
  const comment = `* Бот номер ${number}. ${"Идёт вперёд, поворачивает и кусает. ".repeat(6)}`;
  return [comment, "start:", ...Array.from({ length: 5 }, line), "G.start\n"].join("\n");
}

function entrants(): { name: string; text: string }[] {
  return Array.from({ length: ENTRANTS }, (_, at) => ({ name: `Bot ${at}`, text: botText(at) }));
}

/** Every fifth bot has the same name. */
function programs(count: number): { id: string; name: string; text: string }[] {
  return Array.from({ length: count }, (_, at) => ({
    id: `bot${at}`,
    game: "autowar",
    name: at % 5 === 0 ? "My bot" : `Bot ${at}`,
    text: botText(at),
    editedAt: 1.7e12 + at * 60_000,
    deleted: false,
  }));
}

function chooseJson(input: Locator, data: object): Promise<void> {
  // From disk, or the page itself would have to decode the bytes.
  const path = Deno.makeTempFileSync({ suffix: ".json" });
  Deno.writeTextFileSync(path, JSON.stringify(data));
  addEventListener("unload", () => Deno.removeSync(path));
  return input.setInputFiles(path);
}

// Elements are found by CSS: a search by role or text is itself a long task in a large page.
function press(page: Page, selector: string, text = ""): Promise<unknown> {
  return page.waitForFunction(
    ([selector, text]) => {
      const found = [...document.querySelectorAll<HTMLElement>(`${selector}:enabled`)]
        .find(({ textContent }) => textContent!.includes(text));
      if (found) setTimeout(() => found.click());
      return found;
    },
    [selector, text],
    { polling: 100 },
  );
}

function shows(page: Page, selector: string, text = ""): Promise<unknown> {
  return page.waitForFunction(
    ([selector, text]) =>
      [...document.querySelectorAll(selector)].some((one) => one.textContent!.includes(text)),
    [selector, text],
    { polling: 100 },
  );
}

/** The longest task, once the page has drawn what it has and saved it. */
async function longestTask(phone: Phone): Promise<number> {
  await phone.page.waitForFunction(
    () =>
      !document.querySelector("[aria-busy=true]") &&
      !Object.keys(localStorage).some((key) => key.includes(":journal:")),
    null,
    { polling: 100 },
  );
  await phone.page.evaluate(() =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)))
  );
  return phone.longestTask();
}

async function tournament(phone: Phone): Promise<Figures> {
  const { page } = phone;
  await page.goto(`${phone.url}en/autowar/tournament`, { waitUntil: "networkidle" });
  await press(page, "button", "Add from a chat or files");
  await phone.slowCpu();
  await longestTask(phone);

  // The usual 15 rounds a match, but short ones: the page's work is the same.
  const conditions = { game: "autowar", rules: 1, seed: 0, ticks: 40, size: 10 };
  const plan = { conditions, entrants: entrants(), groupSize: 2, rounds: 15 };
  const file = { format: "poligon-tournament", version: 1, plan };
  await chooseJson(page.locator("dialog input[type=file]"), file);
  await shows(page, "legend", `Entrants: ${ENTRANTS}`);
  const importing = await longestTask(phone);

  await press(page, ".contest-settings > .primary");
  await shows(page, ".contest-headline", "First place");
  const playing = await longestTask(phone);
  const nodes = await page.evaluate(() => document.querySelectorAll("*").length);

  await page.reload({ waitUntil: "commit" });
  await shows(page, ".contest-headline", "First place");
  const reloading = await longestTask(phone);

  await press(page, ".roster li > button:nth-child(2)");
  await shows(page, "legend", `Entrants: ${ENTRANTS - 1}`);
  return {
    "longest task importing, ms": importing,
    "longest task playing and showing, ms": playing,
    "longest task reloading, ms": reloading,
    "longest task removing a bot, ms": await longestTask(phone),
    "elements": nodes,
  };
}

/** Straight into the database, since restoring them is another workload. */
function plantLibrary(page: Page, count: number): Promise<unknown> {
  return page.evaluate((json) =>
    new Promise((resolve) => {
      const request = indexedDB.open("poligon:/");
      request.onupgradeneeded = () => request.result.createObjectStore("records");
      request.onsuccess = () => {
        const transaction = request.result.transaction("records", "readwrite");
        const records = transaction.objectStore("records");
        for (const value of JSON.parse(json)) {
          records.put({ version: 1, stamp: 1, value }, `programs/${value.id}`);
        }
        transaction.oncomplete = () => resolve(request.result.close());
      };
    }), JSON.stringify(programs(count)));
}

/** From a click on an element, or from a text put into it, until the next frame is drawn. */
function timeToPaint(page: Page, selector: string, typed?: string): Promise<number> {
  return page.evaluate(async ([selector, typed]) => {
    const element = document.querySelector<HTMLInputElement>(selector!)!;
    const start = performance.now();
    if (typed === undefined) element.click();
    else Object.assign(element, { value: typed }).dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, [selector, typed]);
}

/** The first keeps most of the list, the second finds a text, and the third finds nothing. */
async function slowestKey(page: Page, field: string): Promise<number> {
  const times: number[] = [];
  for (const query of ["b", "номер 4", "щ"]) times.push(await timeToPaint(page, field, query));
  return Math.max(...times);
}

async function picker(phone: Phone): Promise<Figures> {
  const { page, url } = phone;
  const figures: Figures = {};
  await page.goto(`${url}en/library`);
  for (const count of [50, LIBRARY]) {
    await plantLibrary(page, count);
    await phone.slowCpu();
    await page.goto(`${url}en/autowar/match`);
    await shows(page, ".contest-settings > .primary:enabled");
    await press(page, ".roster-bot");
    await shows(page, "dialog [role=tab]");
    await longestTask(phone);
    figures[`picker of ${count} opens, ms`] = await timeToPaint(page, "[role=tab]:nth-child(2)");
    figures[`picker of ${count}, a key, ms`] = await slowestKey(page, "dialog [type=search]");

    await page.goto(`${url}en/library`);
    await shows(page, ".program-row");
    figures[`library of ${count}, longest task opening, ms`] = await longestTask(phone);
    figures[`library of ${count}, a key, ms`] = await slowestKey(page, "main [type=search]");
  }
  return figures;
}

async function backup(phone: Phone): Promise<Figures> {
  const { page } = phone;
  await page.goto(`${phone.url}en/library`, { waitUntil: "networkidle" });
  await phone.slowCpu();
  await longestTask(phone);
  const file = { format: "poligon-backup", version: 1, madeAt: "", programs: programs(LIBRARY) };
  const start = performance.now();
  await chooseJson(page.locator(".library-toolbar input[type=file]"), file);
  await shows(page, ".import-outcome", "Added 5,000");
  const restoring = await longestTask(phone);
  const seconds = (performance.now() - start) / 1000;

  await Promise.all([page.waitForEvent("download"), press(page, "button", "Download a backup")]);
  return {
    "longest task restoring, ms": restoring,
    "restoring, s": seconds,
    "longest task making a backup, ms": await longestTask(phone),
  };
}

export const workloads: Record<string, Workload> = {
  "A tournament of 256 bots": tournament,
  "Choosing among 5,000 bots": picker,
  "A backup of 5,000 bots": backup,
};
