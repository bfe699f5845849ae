import type { BuildOptions } from "vite";

/** Each takes these modules and all they import, but for what an earlier group has taken. */
const GROUPS: Record<string, string[]> = {
  island: ["/preact/", "components/site.tsx", "ui/icon", "ui/use_near", "ui/use_lazy"],
  manual: [
    "manual/search.tsx",
    "manual/open_in_workshop",
    "example/actions",
    "example/exercise_frame",
    "example/report",
    "example/use_edits",
    "example/use_exercise",
  ],
  // The calculator needs the worker but no arena.
  engine: ["services/engine.ts", "engine/diagnostic.ts", "@preact/signals"],
  arena: ["manual/example/battle_", "autowar/example/kit", "snakes/example/kit"],
};

/**
 * Left to itself the bundler gives a page of the manual some thirty small files, which compress
 * far worse than a few and break its script budget.
 */
export const CLIENT_CHUNKS: BuildOptions["rolldownOptions"] = {
  output: {
    codeSplitting: {
      groups: [
        { name: "client", tags: ["$initial"] },
        ...Object.entries(GROUPS).map(([name, parts]) => ({
          name,
          test: (id: string) => parts.some((part) => id.replaceAll("\\", "/").includes(part)),
        })),
      ],
    },
  },
};
