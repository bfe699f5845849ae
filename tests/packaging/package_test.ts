import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inEveryEncoding } from "../cli/support.ts";
import { DIST } from "../support/built_pages.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EXAMPLE = readFileSync(join(ROOT, "docs/api.md"), "utf8").match(/```js\n([^]*?)```/)[1];
const env = { NO_COLOR: "1", LC_ALL: "en" };

const run = (cwd, command, ...args) => outputOf(command, { args, cwd, env });

async function outputOf(command, options) {
  const output = await new Deno.Command(command, options).output();
  const [out, errors] = [output.stdout, output.stderr].map((text) =>
    new TextDecoder().decode(text)
  );
  assert.ok(output.success, `${command} ${options.args.join(" ")}\n${out}\n${errors}`);
  return out;
}

/** Installs into an empty project outside the checkout, and plays a match there. */
async function install(folder, source) {
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await run(project, "npm", "install", "--no-audit", "--no-fund", "--allow-git=all", source);
  writeFileSync(join(project, "idle.aw"), "PAUSE");
  const poligon = join(project, "node_modules/.bin/poligon");
  const args = "match builtin:champion idle.aw --rounds 200 --jobs 2 --json".split(" ");
  assert.equal(JSON.parse(await run(project, poligon, ...args)).teams[0].wins, 200);
  return { project, poligon };
}

async function assertServes(poligon) {
  const args = ["serve", "--port", "0"];
  const server = new Deno.Command(poligon, { args, env, stdout: "piped" }).spawn();
  try {
    const said = new TextDecoder().decode((await server.stdout.getReader().read()).value);
    const page = await fetch(`${said.match(/http\S+/)[0]}ru/snakes`);
    assert.match(await page.text(), /<title>Змеиные бои/);
  } finally {
    server.kill();
  }
}

function packageTest(name, body, ignore = false) {
  Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async (t) => {
    const folder = Deno.makeTempDirSync();
    await body(folder, t).finally(() => Deno.removeSync(folder, { recursive: true }));
  });
}

packageTest("the tarball installs under Node and plays a match", async (folder, t) => {
  // The installation from git, below, builds a site of its own.
  await outputOf(Deno.execPath(), {
    args: ["task", "pack", "--pack-destination", folder],
    cwd: ROOT,
    env: { ...env, BUILT_SITE: DIST },
  });
  const { project, poligon } = await install(folder, join(folder, readdirSync(folder)[0]));

  await t.step("the example in the API's page runs, and its types check", async () => {
    writeFileSync(join(project, "example.js"), EXAMPLE);
    assert.match(await run(project, "node", "example.js"), /^better \d+\n.*“nowhere”/);
    const misuse = `// @ts-expect-error: snakes have no robots
      unwrap(runScenario({ game: "snakes", programs: [""] })).robots;`;
    writeFileSync(join(project, "example.ts"), EXAMPLE + misuse);
    await run(project, Deno.execPath(), "check", "example.ts");
  });

  await t.step("the API imports nothing of Node's, so it also runs in a browser", () => {
    const lib = pathToFileURL(join(project, "node_modules/poligon/out/lib/"));
    const files = new Set(["mod.js", "words.js"].map((name) => new URL(name, lib).href));
    for (const file of files) {
      for (const [, name] of readFileSync(new URL(file), "utf8").matchAll(/^import .*"(.+)";$/gm)) {
        assert.match(name, /^\./, file);
        files.add(new URL(name, file).href);
      }
    }
    assert.ok(files.size > 2);
  });

  await t.step("it reads a file from DOS", async () => {
    const text = "вперёд: F.вперёд * идём вперёд\r\n\x1A";
    writeFileSync(join(project, "dos.aw"), inEveryEncoding(text).cp866);
    await run(project, poligon, "check", "dos.aw");
  });

  await t.step("it serves the site", () => assertServes(poligon));
});

packageTest(
  "the last commit installs from a git URL, plays a match and serves the site",
  async (folder) => assertServes((await install(folder, `git+${pathToFileURL(ROOT)}`)).poligon),
  !existsSync(join(ROOT, ".git")),
);
