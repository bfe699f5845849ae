import { accept, error, type Parsed, refuse } from "./diagnostic.ts";

export function readJson(text: string): Parsed<unknown> {
  try {
    return accept(JSON.parse(text));
  } catch (cause) {
    return refuse(error("shape.not-json", { reason: (cause as Error).message }));
  }
}
