import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { serveSite } from "../../site/static_server.ts";

const LONG_SCRIPT = "script;".repeat(50_000);

async function withSite(basePath, body) {
  const parent = Deno.makeTempDirSync();
  const files = {
    "dist/index.html": `<html data-base-path="${basePath}">`,
    "dist/404.html": "lost",
    "dist/en.html": "home",
    "dist/en/mk61.html": "calculator",
    "dist/assets/app-1a2b.js": "script",
    "dist/en.webmanifest": "{}",
    "dist/assets/long-3c4d.js": LONG_SCRIPT,
    "dist/.hidden": "not part of the site",
    "outside.txt": "not part of the site",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(parent, name)), { recursive: true });
    writeFileSync(join(parent, name), text);
  }
  const site = await serveSite(join(parent, "dist"), 0);
  // Not `fetch`, which would tidy a path before sending it.
  const ask = (path, headers) =>
    new Promise((resolve, reject) => {
      const { hostname, port } = new URL(site.url);
      get({ hostname, port, path, headers, agent: false }, async (response) => {
        const bytes = Buffer.concat(await Array.fromAsync(response));
        resolve({ status: response.statusCode, bytes, text: String(bytes), ...response.headers });
      }).on("error", reject);
    });
  await body(ask, site).finally(site.close);
  Deno.removeSync(parent, { recursive: true });
}

const options = { sanitizeOps: false, sanitizeResources: false };

Deno.test(
  "pages are revalidated and hashed assets are kept",
  options,
  () =>
    withSite("", async (ask, site) => {
      assert.match(site.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
      const page = await ask("/en/mk61?from=chat");
      assert.deepEqual(
        [page.text, page["content-type"], page["cache-control"]],
        ["calculator", "text/html;charset=utf-8", "no-cache"],
      );
      assert.equal((await ask("/en/mk61", { "if-none-match": page.etag })).status, 304);
      const script = await ask("/assets/app-1a2b.js");
      assert.match(script["content-type"], /^text\/javascript/);
      assert.match(script["cache-control"], /immutable/);
      assert.equal((await ask("/en.webmanifest"))["content-type"], "application/manifest+json");
    }),
);

Deno.test(
  "a file is compressed for a browser that accepts it, and is always sent whole",
  options,
  () =>
    withSite("", async (ask) => {
      const packed = await ask("/assets/long-3c4d.js", { "accept-encoding": "gzip, br" });
      assert.deepEqual([packed["content-encoding"], packed.vary], ["gzip", "accept-encoding"]);
      assert.equal(String(gunzipSync(packed.bytes)), LONG_SCRIPT);
      const plain = await ask("/assets/long-3c4d.js", { range: "bytes=5-2" });
      assert.deepEqual([plain.status, plain.text], [200, LONG_SCRIPT]);
    }),
);

Deno.test(
  "whatever is not in the site gets the 404 page",
  options,
  () =>
    withSite("", async (ask) => {
      for (
        const path of [
          "/en/nowhere",
          "/assets/old.js",
          "/../outside.txt",
          "/%2e%2e/outside.txt",
          "/.hidden",
          "/%",
        ]
      ) {
        const { status, text, "cache-control": cache } = await ask(path);
        assert.deepEqual([status, text, cache], [404, "lost", "no-cache"], path);
      }
    }),
);

Deno.test(
  "a site built for a sub-path is served under it",
  options,
  () =>
    withSite("/games", async (ask, site) => {
      assert.ok(site.url.endsWith("/games/"));
      assert.equal((await ask("/games/en")).text, "home");
      assert.equal((await ask("/en")).status, 404);
      assert.equal((await ask("/")).location, "/games/");
      assert.equal((await ask("/games/en/")).location, "/games/en");
    }),
);
