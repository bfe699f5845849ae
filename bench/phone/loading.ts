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

/** The first picture is a still board, and the second is the battle moving. */
async function timeOfPicture({ page }: Phone, url: string, count: number): Promise<number> {
  const response = await page.goto(url, { waitUntil: "commit" });
  if (!response?.ok()) return NaN;
  const time = await page.waitForFunction(
    (index) => Reflect.get(globalThis, "boardTimes")[index],
    count - 1,
    { polling: 250 },
  );
  return time.jsonValue();
}

function visits(path: string, pictures: number): Workload {
  return async (phone) => {
    const network = await slowNetworkTo(phone.url);
    await phone.page.addInitScript(watchBoard);
    await phone.slowCpu();
    const time = await timeOfPicture(phone, network.url + path, pictures);
    network.close();
    return { "first visit, ms": time };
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
  "First moving battle: home": visits("en", 2),
  "First moving battle: AutoWar workshop": visits("en/autowar", 2),
  "First board: a level": visits("en/play/autowar/first-move", 1),
  "First moving battle: a returning visitor": returning,
};
for (const workload of Object.values(workloads)) workload.installs = true;
