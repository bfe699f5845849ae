// Serves `dist/` on loopback.
import { join } from "node:path";
import { serveSite } from "./site/static_server.ts";

const setting = Deno.env.get("PORT") || "8000";
const port = Number(setting);
if (!/^\d+$/.test(setting) || port > 65535) {
  fail(`PORT must be a number from 0 to 65535, but is “${setting}”.`);
}

try {
  const site = await serveSite(join(import.meta.dirname!, "dist"), port);
  console.log(`Poligon is at ${site.url}`);
} catch (cause) {
  const { code } = cause as { code?: string };
  if (code === "ENOENT") fail("There is no site in dist/ yet. Run `deno task build` first.");
  if (code === "EADDRINUSE") fail(`Port ${port} is taken. Set PORT to another one.`);
  throw cause;
}

function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}
