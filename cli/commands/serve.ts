import process from "node:process";
import { fileURLToPath } from "node:url";
import { serveSite } from "../../site/static_server.ts";
import type { Invocation } from "../command.ts";
import { Failure } from "../failure.ts";
import { FLAGS } from "../flags.ts";

const DEFAULT_PORT = "8000";

/** The site is in `dist/` beside the command's own folder, in a checkout as in the package. */
export default async function serve({ flags, terminal, entry }: Invocation): Promise<void> {
  const setting = process.env.PORT || DEFAULT_PORT;
  const port = flags.port ?? FLAGS.port.read(setting);
  if (port === undefined) {
    throw new Failure(terminal.words.badValue("PORT", FLAGS.port.expected, setting));
  }
  try {
    const site = await serveSite(fileURLToPath(new URL("../dist", entry)), port);
    terminal.print(terminal.words.serving(site.url));
  } catch (cause) {
    const { code } = cause as { code?: string };
    if (code === "ENOENT") throw new Failure(terminal.words.noSite);
    if (code === "EADDRINUSE" || code === "EACCES") {
      throw new Failure(terminal.words.portTaken(port));
    }
    throw cause;
  }
}
