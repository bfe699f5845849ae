import type { BuildOptions } from "vite";

/** Each takes these modules and all they import, but for what an earlier group has taken. */
const GROUPS: Record<string, string[]> = {
  island: ["/preact/", "platform/site_context", "ui/icon", "ui/use_lazy"],
  manual: [
    "manual/search.tsx",
    "links/open_in_workshop",
    "example/actions",
  ],
  // The calculator needs the worker but no arena.
  engine: ["platform/worker/", "engine/diagnostic.ts", "@preact/signals"],
  arena: [
    "arena/arena.ts",
    "arena/arena_board",
    "arena/play_buttons",
    "board/view.ts",
    "ui/team_mark",
  ],
  store: ["store/stored_signal", "store/replaced_work", "ui/way_back"],
  progress: ["levels/progress.ts", "levels/strings.ts", "campaign/paths.ts"],
  attempts: ["example/use_edits", "levels/exercise_frame"],
  battle_example: ["manual/example/battle_", "levels/battle_exercise", "example/kit.tsx"],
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
