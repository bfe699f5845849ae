// Serves `dist/` on loopback: `poligon serve` under the name that Fresh gives it.
import { dispatch } from "./cli/dispatch.ts";

await dispatch(["serve", ...Deno.args], new URL("cli/main.ts", import.meta.url));
