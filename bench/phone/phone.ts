import type { Browser, CDPSession, Page } from "playwright-core";

/** Measured values by their names, each with its unit: `{ "first battle, ms": 1900 }`. */
export type Figures = Record<string, number>;

/** One thing that a player does. It has to work on an older build too, to be compared with it. */
export interface Workload {
  (phone: Phone): Promise<Figures>;
  /** Whether the site may install itself for offline use meanwhile. */
  installs?: boolean;
}

const CPU_SLOWDOWN = 4;

/** A phone that has never seen the site. It is quick until it is told to be slow. */
export class Phone {
  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
    /** The site's root, with its closing slash. */
    readonly url: string,
  ) {}

  static async open(browser: Browser, url: string, installs: boolean = false): Promise<Phone> {
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      serviceWorkers: installs ? "allow" : "block",
    });
    const page = await context.newPage();
    page.setDefaultTimeout(180_000);
    await page.addInitScript(() => {
      const durations: number[] = [];
      Object.assign(globalThis, { longTasks: durations });
      new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map(({ duration }) => duration))
      ).observe({ type: "longtask" });
    });
    return new Phone(page, await context.newCDPSession(page), url);
  }

  async slowCpu(): Promise<void> {
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  }

  /** In milliseconds, since the page loaded or this was last asked. Under 50 counts as 50. */
  longestTask(): Promise<number> {
    return this.page.evaluate(() =>
      Math.max(50, ...Reflect.get(globalThis, "longTasks").splice(0))
    );
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
