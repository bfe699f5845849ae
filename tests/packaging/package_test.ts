import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EXAMPLE = readFileSync(join(ROOT, "docs/api.md"), "utf8").match(/```js\n([^]*?)```/)[1];
const env = { NO_COLOR: "1", LC_ALL: "en" };

async function run(cwd, command, ...args) {
  const output = await new Deno.Command(command, { args, cwd, env }).output();
  const [out, errors] = [output.stdout, output.stderr].map((text) =>
    new TextDecoder().decode(text)
  );
  assert.ok(output.success, `${command} ${args.join(" ")}\n${out}\n${errors}`);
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

function packageTest(name, body, ignore = false) {
  Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async (t) => {
    const folder = Deno.makeTempDirSync();
    await body(folder, t).finally(() => Deno.removeSync(folder, { recursive: true }));
  });
}

packageTest("the tarball installs under Node and plays a match", async (folder, t) => {
  await run(ROOT, Deno.execPath(), "task", "pack", "--pack-destination", folder);
  const { project, poligon } = await install(folder, join(folder, readdirSync(folder)[0]));

  await t.step("the example in the API's page runs, and its types check", async () => {
    writeFileSync(join(project, "example.js"), EXAMPLE);
    assert.match(await run(project, "node", "example.js"), /^better \d+\n.*“nowhere”/);
    const misuse = `// @ts-expect-error: snakes have no robots
      unwrap(runScenario({ game: "snakes", programs: [""] })).robots;`;
    writeFileSync(join(project, "example.ts"), EXAMPLE + misuse);
    await run(project, Deno.execPath(), "check", "example.ts");
  });

  await t.step("it serves the site", async () => {
    const args = ["serve", "--port", "0"];
    const server = new Deno.Command(poligon, { args, env, stdout: "piped" }).spawn();
    try {
      const said = new TextDecoder().decode((await server.stdout.getReader().read()).value);
      const page = await fetch(`${said.match(/http\S+/)[0]}ru/snakes`);
      assert.match(await page.text(), /<title>Змеиные бои/);
    } finally {
      server.kill();
    }
  });
});

packageTest(
  "the last commit installs from a git URL and plays a match",
  (folder) => install(folder, `git+${pathToFileURL(ROOT)}`),
  !existsSync(join(ROOT, ".git")),
);
