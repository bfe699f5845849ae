// From the request for a page to its battle, on a slow network with a slow processor.
import type { Phone, Workload } from "./phone.ts";
import { slowNetworkTo } from "./slow_network.ts";

/** The times at which the board's description changed after it was first drawn. */
function watchBoard(): void {
  const times: number[] = [];
  let last: string | null | undefined;
  Object.assign(globalThis, { boardTimes: times });
  new MutationObserver(() => {
    const label = document.querySelector(".board[style] canvas")?.ariaLabel;
    if (label && label !== last) times.push(performance.now());
    last = label;
  }).observe(document, { subtree: true, attributeFilter: ["aria-label", "style"] });
}

function runAtOnce(): void {
  const poll = setInterval(() => {
    if (Reflect.get(globalThis, "boardTimes").length === 0) return;
    clearInterval(poll);
    document.querySelector<HTMLElement>(".level-run")!.click();
  }, 10);
}

/** The first picture is a still board, and the second is the battle moving. */
async function timeOfPicture(phone: Phone, url: string, count: number): Promise<number> {
  const response = await phone.page.goto(url, { waitUntil: "commit" });
  return response?.ok() ? timeOfChange(phone, count) : NaN;
}

async function timeOfChange({ page }: Phone, count: number): Promise<number> {
  const time = await page.waitForFunction(
    (index) => Reflect.get(globalThis, "boardTimes")[index],
    count - 1,
    { polling: 250 },
  );
  return time.jsonValue();
}

function visits(path: string): Workload {
  return async (phone) => {
    const network = await slowNetworkTo(phone.url);
    await phone.page.addInitScript(watchBoard);
    await phone.slowCpu();
    const time = await timeOfPicture(phone, network.url + path, 2);
    network.close();
    return { "first visit, ms": time };
  };
}

/** Run is pressed as soon as there is a board, which may be before the engine has arrived. */
function levelVisit(path: string): Workload {
  return async (phone) => {
    const network = await slowNetworkTo(phone.url);
    await phone.page.addInitScript(watchBoard);
    await phone.page.addInitScript(runAtOnce);
    await phone.slowCpu();
    const board = await timeOfPicture(phone, network.url + path, 1);
    const moving = board && await timeOfChange(phone, 2);
    network.close();
    return { "first board, ms": board, "moving, with Run pressed at once, ms": moving };
  };
}

const returning: Workload = async (phone) => {
  await phone.page.addInitScript(watchBoard);
  const network = await slowNetworkTo(phone.url);
  await phone.page.goto(`${network.url}en/manual`);
  await phone.page.evaluate(() => navigator.serviceWorker.ready);
  const figures = { "the offline install, kB": network.bytesReceived() / 1000 };
  await phone.slowCpu();
  const home = await timeOfPicture(phone, `${network.url}en`, 2);
  const workshop = await timeOfPicture(phone, `${network.url}en/autowar`, 2);
  network.close();
  return { ...figures, "home, ms": home, "AutoWar workshop, ms": workshop };
};

export const workloads: Record<string, Workload> = {
  "First moving battle: home": visits("en"),
  "First moving battle: AutoWar workshop": visits("en/autowar"),
  "An AutoWar level": levelVisit("en/play/autowar/first-move"),
  "A snake level": levelVisit("en/play/snakes/first-bite"),
  "First moving battle: a returning visitor": returning,
};
for (const workload of Object.values(workloads)) workload.installs = true;
