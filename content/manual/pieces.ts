// For prerendering only: a page hands its islands just the examples that it shows.
import { type CampaignLevel, findLevel } from "../levels/campaign.ts";

const exampleFiles = import.meta.glob<{ examples?: object }>("../examples/*/*.ts", { eager: true });

const EXAMPLES = new Map<string, unknown>(
  Object.entries(exampleFiles).flatMap(([file, { examples = {} }]) =>
    Object.entries(examples).map(([key, example]) =>
      [`${file.split("/")[2]}/${key}`, example] as const
    )
  ),
);

export function exampleOf<T>(id: string): T {
  if (!EXAMPLES.has(id)) throw new Error(`There is no example “${id}”`);
  return EXAMPLES.get(id) as T;
}

export function exerciseOf(id: string): CampaignLevel {
  const level = findLevel(id);
  if (!level) throw new Error(`There is no level “${id}”`);
  return level;
}
