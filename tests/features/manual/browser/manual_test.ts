import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { decodeLink } from "../../../../engine/links/mod.ts";
import {
  assertNoLayoutShift,
  awake,
  browserTest,
  DIST,
  eventually,
  PHONE,
  workersOf,
} from "../../../support/browser.ts";
import { builtPages } from "../../../support/built_pages.ts";
import { button, expectTick, sizesOn } from "../../workshop/browser/support.ts";

const START = "/en/manual/guide/getting-started";
const BUDGET = 50_000;

const example = (page, id) => page.locator(`[data-example="${id}"]`);

async function typeAtEnd(page, scope, text) {
  await button(scope, "Edit").click();
  await scope.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

browserTest(
  "an example runs, steps, is edited and reset, and opens in the workshop",
  async ({ page, open }) => {
    await open(START);
    const walker = example(page, "guide/first-robot");
    await eventually(async () => assert.deepEqual(await sizesOn(walker), [1]));
    await button(walker, "Play").click();
    await eventually(async () => assert.ok((await sizesOn(walker))[0] > 1));

    await typeAtEnd(page, walker, "\nGOTO.nowhere");
    await walker.getByText("There is no label").waitFor();
    await button(walker, "Reset").click();
    await walker.getByText("GOTO.nowhere").waitFor({ state: "detached" });
    await walker.getByText("Tick 0", { exact: true }).waitFor();
    await eventually(async () => {
      await button(walker, "Back to the start").click();
      await button(walker, "One tick forward").click();
      await walker.getByText("Tick 1", { exact: true }).waitFor({ timeout: 2000 });
    });
    await button(walker, "Open in the workshop").click();
    await page.waitForURL(/\/en\/autowar/);
    await expectTick(page, 1);
  },
);

browserTest(
  "the first exercise fails, passes with one word, and stays solved",
  async ({ page, open }) => {
    await open(START);
    const exercise = page.locator(".exercise");
    await button(exercise, "One tick forward").click();
    await exercise.locator(".trace").waitFor();
    await button(exercise, "Check").evaluate((check) => check.scrollIntoView({ block: "end" }));
    await button(exercise, "Check").click();
    await eventually(async () => {
      const { y, height } = await exercise.getByText("Trials passed: 0 of 3").boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, "the verdict is in view");
    });
    await typeAtEnd(page, exercise, "ATTACK");
    await button(exercise, "Check").click();
    await exercise.getByText("✓ Solved").waitFor();
    await open("/ru/manual");
    await page.getByText(/Решено упражнений: 1 из/).waitFor();
  },
  PHONE,
);

browserTest("an edited example outlasts a change of language, until it is reset", async (test) => {
  const { page, open } = test;
  const walker = example(page, "guide/first-robot");
  await open(START);
  await typeAtEnd(page, walker, "\nRIGHT * 100% & more");
  await page.locator("[data-switch-language]").click();
  await page.waitForURL(/\/ru\//);
  await walker.getByText("100% & more").waitFor();
  await open(START);
  await button(walker, "Reset").click();
  await open(START.replace("/en/", "/ru/"));
  await eventually(async () => assert.deepEqual(await sizesOn(walker), [1]));
  assert.equal(await walker.getByText("100% & more").count(), 0);
});

browserTest("the edits that Reset took from an example come back after a reload", async (test) => {
  const { page, open } = test;
  const walker = example(page, "guide/first-robot");
  await open(START);
  await typeAtEnd(page, walker, "\nRIGHT * mine");
  await button(walker, "Reset").dblclick();
  await open(START);
  await button(walker, "Bring back my edits").click();
  await walker.getByText("* mine").waitFor();
  assert.equal(await button(walker, "Bring back my edits").count(), 0);
});

browserTest("a typo goes to the workshop, and is pointed out on the way back", async (test) => {
  const { page, open } = test;
  const walker = example(page, "guide/first-robot");
  await open(START);
  await typeAtEnd(page, walker, "\nGOTO.nowhere");
  await walker.getByText("There is no label").waitFor();
  const link = await linkOpenedBy(page, () => button(walker, "Open in the workshop").click());
  assert.match(link.scenario.programs[0], /GOTO\.nowhere$/);

  await page.goBack();
  await awake(page);
  await walker.scrollIntoViewIfNeeded();
  await walker.getByText("There is a mistake in").waitFor();
  await eventually(async () => assert.deepEqual(await sizesOn(walker), [1]));
  await button(walker, "Edit").click();
  await walker.getByText("There is no label").waitFor();
});

/** The workshop takes the link out of its address, so it is caught on the way. */
async function linkOpenedBy(page, action) {
  const [url] = await Promise.all([
    new Promise((resolve) => page.once("framenavigated", (frame) => resolve(frame.url()))),
    action(),
  ]);
  await awake(page);
  return unwrap(decodeLink(url));
}

browserTest("a typo on another side keeps the reader on the page, and says why", async (test) => {
  const { page, open } = test;
  const snakes = example(page, "guide/first-snake");
  await open(START);
  await page.evaluate(() =>
    sessionStorage.setItem("poligon:/:example/guide/first-snake", "1=card+oops")
  );
  await open(START);
  await snakes.scrollIntoViewIfNeeded();
  await snakes.getByText("There is a mistake in “Dreamer”").waitFor();
  await snakes.getByText("length 3").waitFor();
  await button(snakes, "Open in the workshop").click();
  await page.getByText("Fix the mistake in “Dreamer” first").waitFor();
  await snakes.locator(".snake-editor").getByText("card oops").first().waitFor();
  assert.ok(page.url().endsWith(START));
});

browserTest("code that is drawn in the browser is not for translation", async ({ page, open }) => {
  const walker = example(page, "guide/first-robot");
  await open(START);
  await button(walker, "One tick forward").click();
  await walker.locator(".trace-command").first().waitFor();
  const translated = await page.locator("code, pre, .code-editor-text, .standings-team strong")
    .evaluateAll((all) => all.filter((one) => one.translate).map((one) => one.outerHTML));
  assert.deepEqual(translated, []);
  assert.ok(await walker.locator("figcaption").evaluate((caption) => caption.translate));
});

browserTest(
  "examples share their workers, and wake only near the screen",
  async ({ page, open }) => {
    await open("/en/manual/autowar/commands");
    const [first, last] = [page.locator(".example").first(), page.locator(".example").last()];
    await first.scrollIntoViewIfNeeded();
    await eventually(async () => assert.ok((await sizesOn(first)).length > 0));
    assert.deepEqual(await sizesOn(last), []);
    await last.scrollIntoViewIfNeeded();
    await eventually(async () => assert.ok((await sizesOn(last)).length > 0));
    assert.deepEqual(workersOf(page), ["autowar_board_worker", "worker"]);
  },
);

browserTest("search finds a passage in either language", async ({ page, open }) => {
  for (const [lang, query] of [["en", "unrolled loops"], ["ru", "делении робота"]]) {
    await open(`/${lang}/manual`);
    await page.getByRole("searchbox").fill(query);
    await page.locator(".manual-results a").first().waitFor();
    await page.keyboard.press("Enter");
    await page.waitForURL(new RegExp(`/${lang}/manual/autowar/`));
  }
});

browserTest("a term leads to its meaning, and Back returns to the same line", async (test) => {
  const { page, origin } = test;
  await page.goto(`${origin}/en/manual/guide/debugging`);
  const term = page.locator('#replay ~ p .term[href$="#seed"]').first();
  await term.scrollIntoViewIfNeeded();
  const { y } = await term.boundingBox();
  await term.click();
  await page.locator("#seed:target").getByText("The number that decides").waitFor();
  const source = await page.locator("#seed a").getAttribute("href");
  assert.equal(source, `${START}#luck`);
  await page.goBack();
  await eventually(async () => assert.ok(Math.abs((await term.boundingBox()).y - y) < 2));
}, PHONE);

browserTest(
  "a term is linked once under a heading, and not where it is explained",
  async (test) => {
    const { page, open } = test;
    const linksByHeading = async (path) => {
      await open(path);
      assert.equal(await page.locator(":is(h1, h2, h3, code, a, strong) .term").count(), 0);
      return await page.locator(".prose :is(h1, h2, h3, .term)").evaluateAll((all) => {
        let heading;
        return all.flatMap((one) => one.hash ? [heading + one.hash] : (heading = one.id, []));
      });
    };
    const debugging = await linksByHeading("/en/manual/guide/debugging");
    assert.deepEqual(debugging, [...new Set(debugging)]);
    assert.ok(debugging.includes("replay#breakpoint") && debugging.includes("snake#breakpoint"));
    assert.ok(!debugging.includes("breakpoints#breakpoint"));
  },
);

browserTest("without script the text and the listings still read", async ({ page, origin }) => {
  await page.goto(origin + START);
  assert.ok(await page.getByText("has just one command").isVisible());
  assert.ok(await example(page, "guide/turning-robot").getByText("WHERE").first().isVisible());
  assert.ok(await example(page, "guide/first-snake").locator(".card-view").isVisible());
  assert.equal(await page.getByRole("button", { name: "Play" }).count(), 0);
}, { javaScriptEnabled: false });

browserTest(
  "read to its end untouched, a page stays in its script budget and does not shift",
  async ({ page, open, t }) => {
    const scripts = new Set();
    let loading = 0;
    page.on("request", (request) => {
      const { pathname } = new URL(request.url());
      if (!pathname.endsWith(".js") || pathname.includes("worker")) return;
      scripts.add(pathname);
      loading++;
      request.response().then((response) => response?.finished()).finally(() => loading--);
    });
    for (const path of builtPages().filter((path) => path.startsWith("/ru/manual"))) {
      await t.step(path, async () => {
        scripts.clear();
        await open(path);
        for (const island of await page.locator("[data-island]:visible").all()) {
          await island.evaluate(async (element) => {
            element.scrollIntoView();
            for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
          });
        }
        await eventually(() => assert.equal(loading, 0));
        const sizes = [...scripts].map((file) => gzipSync(readFileSync(DIST + file)).length);
        const bytes = sizes.reduce((sum, size) => sum + size);
        assert.ok(bytes <= BUDGET, `${bytes} bytes of script: ${[...scripts]}`);
        await assertNoLayoutShift(page);
      });
    }
  },
  PHONE,
);
