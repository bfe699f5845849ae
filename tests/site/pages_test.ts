// Reads the built site as a crawler would.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { HILLS } from "../../content/hills/catalog.ts";
import { siteAddress } from "../../site/address.ts";
import { builtPages, DIST, htmlOf } from "../support/built_pages.ts";

const all = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const english = () => builtPages().filter((path) => path.startsWith("/en"));
const inRussian = (path) => path.replace("/en", "/ru");

Deno.test("every page is there in both languages, with the same examples and exercises", () => {
  assert.deepEqual(builtPages(), [...english(), ...english().map(inRussian)]);
  const pieces = (path) => all(htmlOf(path), /(data-example="[^"]+|data-island="[^"]+)/g);
  for (const path of english()) assert.deepEqual(pieces(inRussian(path)), pieces(path), path);
});

Deno.test("every page has a title of its own, a description and a strict policy", () => {
  const titles = builtPages().map((path) => {
    const html = htmlOf(path);
    const [description] = all(html, /property="og:description" content="([^"]{20,})"/g);
    assert.equal(/[а-я]{4}/.test(description), path.startsWith("/ru"), path);
    assert.match(html, /Content-Security-Policy" content="default-src 'none'/, path);
    assert.doesNotMatch(html, /unsafe-| style="|<script(?![^>]* src=)/, path);
    return all(html, /<title>(.*?)<\/title>/g)[0];
  });
  assert.deepEqual(titles.filter((title, index) => titles.indexOf(title) !== index), []);
});

Deno.test("every link within the site leads to a page and an anchor that exist", () => {
  const pages = new Map(builtPages().map((path) => [path, htmlOf(path)]));
  // These fragments are read by a page's script.
  const hillLinks = new Set(HILLS.flatMap(({ id, conditions: { game }, bots }) => [
    `/${game}/tournament#hill=${id}`,
    ...bots.map((bot) => `/play/${id.replace("/", "/climb#")}/${bot.id}`),
  ]));
  const broken = [...pages].flatMap(([path, html]) =>
    all(html, / (?:href|src)="([/#][^"]*)"/g).filter((href) => {
      const [target, anchor] = href.split("#");
      const page = pages.get(target || path);
      if (!page) return !/\.\w+$/.test(target) || !existsSync(DIST + target);
      if (hillLinks.has(decodeURI(href).slice("/en".length))) return false;
      return anchor && !page.includes(` id="${decodeURIComponent(anchor)}"`);
    }).map((href) => `${path} → ${href}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("no page offers its code for translation", () => {
  const code =
    /(<(?:code|kbd|pre|samp|textarea)\b[^>]*>|<[^>]* class="(?:command-key|command-name|mk61-keypad|code-editor-text)"[^>]*>)/g;
  const tags = builtPages().flatMap((path) => all(htmlOf(path), code));
  assert.ok(tags.length > 1000);
  assert.deepEqual(tags.filter((tag) => !tag.includes(' translate="no"')), []);
});

/** Players have texts and progress stored under these ids. */
const RELEASED_EXERCISES = {
  autowar: `first-move turn-aside quick-look flank count-steps subroutine orchard pool rally
    way-home unroll beat-the-brawler beat-the-veteran beat-the-sower`,
  snakes: `first-bite second-card card-order off-the-edge one-is-enough long-sight two-in-one
    nearest-first first-hunt stay-free break-the-ring catch-the-runner beat-the-hunter
    beat-the-viper`,
  mk61: "hypotenuse greater digit-sum total never-twice",
};

Deno.test("every released exercise is a level, and the manual's first page leads to it", () => {
  for (const [game, slugs] of Object.entries(RELEASED_EXERCISES)) {
    for (const slug of slugs.split(/\s+/)) {
      assert.ok(htmlOf("/en/manual").includes(`#${game}-${slug}"`), slug);
      assert.ok(builtPages().includes(`/ru/play/${game}/${slug}`), slug);
    }
  }
});

Deno.test("a page's link has the picture of its game", () => {
  const meta = (path, name) =>
    all(htmlOf(path), new RegExp(`"og:${name}" content="(.*?)"`, "g"))[0];
  for (const path of builtPages()) {
    assert.equal(meta(path, "url"), `https://example.org${path}`);
    assert.ok(existsSync(DIST + new URL(meta(path, "image")).pathname), path);
  }
  const pictures = {
    "/en": "autowar",
    "/ru/snakes/ladder": "snakes",
    "/en/manual/mk61/primer": "mk61",
    "/en/manual/mk61/sea-battle": "sea-battle",
  };
  for (const [path, game] of Object.entries(pictures)) {
    assert.equal(meta(path, "image"), `https://example.org/pictures/${game}.png`);
  }
});

Deno.test("SITE_URL and BASE_PATH give one address, or an error", () => {
  const address = { origin: "https://example.org", basePath: "/a/b" };
  assert.deepEqual(siteAddress({ SITE_URL: "https://example.org/a/b/" }), address);
  assert.deepEqual(siteAddress({ SITE_URL: "https://example.org", BASE_PATH: "a/b/" }), address);
  assert.deepEqual(siteAddress({ SITE_URL: "" }), { basePath: "" });
  assert.throws(() => siteAddress({ SITE_URL: "example.org" }), /must be like https:/);
  assert.throws(
    () => siteAddress({ SITE_URL: "https://example.org/a", BASE_PATH: "b" }),
    /but BASE/,
  );
});

Deno.test("the encoding detector is loaded only by what opens a file", () => {
  const scripts = readdirSync(`${DIST}/assets`).filter((name) => name.endsWith(".js"));
  const code = (name) => readFileSync(`${DIST}/assets/${name}`, "utf8");
  const needing = new Set(scripts.filter((name) => code(name).includes("includeEncodings")));
  for (const needed of needing) {
    const imports = (name) => new RegExp(`(from|import)"./${needed}"`).test(code(name));
    scripts.filter(imports).forEach((name) => needing.add(name));
  }
  const names = [...needing].map((name) => name.replace(/\..*/, ""));
  assert.deepEqual(names.sort(), ["decode", "program_file"]);
});

Deno.test("a screen's scripts are few, and each has a name of its own without its hash", () => {
  for (const path of builtPages()) {
    const scripts = all(htmlOf(path), /"(\/assets\/[^"]+\.js)"/g);
    assert.ok(scripts.length <= 30, `${path} loads ${scripts.length}`);
  }
  const names = readdirSync(`${DIST}/assets`).map((name) => name.replace(/-.{8}\./, "."));
  assert.deepEqual(names.filter((name, index) => names.indexOf(name) !== index), []);
});
