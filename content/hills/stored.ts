// Written by `deno task hills`.
import bots0 from "./autowar/open/bots.json" with { type: "json" };
import results0 from "./autowar/open/results.json" with { type: "json" };
import bots1 from "./snakes/duel/bots.json" with { type: "json" };
import results1 from "./snakes/duel/results.json" with { type: "json" };

export const STORED: Record<string, [bots: object[], results: object]> = {
  "autowar/open": [bots0, results0],
  "snakes/duel": [bots1, results1],
};
