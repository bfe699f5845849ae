import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The path of every built page that has a language, such as `/en/autowar`. */
export const builtPages = () =>
  readdirSync(DIST, { recursive: true })
    .map((file) => `/${file.replaceAll("\\", "/")}`)
    .filter((file) => /^\/(en|ru)\b.*\.html$/.test(file))
    .map((file) => file.replace(/\.html$/, ""))
    .sort();

export const htmlOf = (path) => readFileSync(`${DIST}${path}.html`, "utf8");

/** The text of every built file whose name ends so. */
export const builtFiles = (ending) =>
  readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(`${DIST}/${file}`, "utf8"));
