// The `poligon` command. It uses only `node:` APIs, so that it runs on Node 20 as on Deno.
// Worker threads run this same script, which leaves a bundle with one entry to find.
import process from "node:process";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  import("./dispatch.ts").then(({ dispatch }) =>
    dispatch(process.argv.slice(2), new URL(import.meta.url))
  );
} else {
  import("./threads/worker.ts");
}
