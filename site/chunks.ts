// Tells the bundler which script file each module goes into, and what the file is called.
import { createHash } from "node:crypto";
import { basename, relative } from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { moduleId } from "./bundle.ts";
import { type Graph, planChunks, type Screen } from "./chunk_plan.ts";

const BATTLE_EXAMPLES = [
  "autowar_example",
  "autowar_exercise",
  "snakes_example",
  "snakes_exercise",
];

/** Any other island is a screen of its own, of weight 1. */
const SCREENS: Screen[] = [
  { islands: ["showcase"], weight: 20, isLean: true },
  { islands: ["manual_search", ...BATTLE_EXAMPLES], weight: 10, isLean: true },
  {
    islands: [
      "manual_search",
      "mk61_example",
      "mk61_exercise",
      "sea_battle_copy",
      "sea_battle_steps",
    ],
    weight: 20,
    isLean: true,
  },
  { islands: ["autowar_level"], weight: 10, isLean: true },
  { islands: ["snakes_level"], weight: 5, isLean: true },
  { islands: ["mk61_level"], weight: 3 },
  { islands: ["autowar_workshop"], weight: 3 },
  { islands: ["snakes_workshop"], weight: 3 },
];

/**
 * The engine's worker has a part that it loads on request. What both parts need gets a file of its
 * own, because Safari runs a worker's entry a second time if another file imports it.
 */
export const WORKER_CHUNKS: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [{
      debugName: "worker_battles",
      name: (id, graph) => isInEveryWorker(id, graph) ? "worker_battles" : null,
    }],
  },
};

function isInEveryWorker(id: string, graph: Graph): boolean {
  const imports = graph.getModuleInfo(moduleId("engine/worker.ts"))?.importedIds ?? [];
  return imports.includes(id);
}

export function clientChunks(islands: string[]): Rolldown.OutputOptions {
  let names: Map<string, string> | undefined;
  return {
    codeSplitting: {
      groups: [
        { name: "client", tags: ["$initial"] },
        {
          debugName: "screens",
          name: (id, graph) => (names ??= fileLabels(islands, graph)).get(id) ?? null,
          includeDependenciesRecursively: false,
        },
      ],
    },
    chunkFileNames: ({ name, moduleIds }) =>
      `assets/${name.includes(".") ? name : labelOf(moduleIds.at(-1) ?? name)}-[hash].js`,
  };
}

/**
 * A file's name before its hash. An update finds the file's last version by it, so it has to tell
 * apart the many modules called `strings.ts`.
 */
function labelOf(id: string): string {
  const path = normalizePath(relative(".", id.replace("\0", "")));
  const mark = createHash("sha1").update(path).digest("hex").slice(0, 3);
  return `${basename(path).replace(/\..*/, "")}.${mark}`;
}

function fileLabels(islands: string[], graph: Graph): Map<string, string> {
  const others = islands.filter((island) =>
    !SCREENS.some(({ islands }) => islands.includes(island))
  );
  const screens = [...SCREENS, ...others.map((island) => ({ islands: [island], weight: 1 }))];
  return new Map(
    planChunks(screens, graph).flatMap((modules) => modules.map((id) => [id, labelOf(modules[0])])),
  );
}
