// Written by `deno task hills`.
import bots0 from "./autowar/open/bots.json" with { type: "json" };
import results0 from "./autowar/open/results.json" with { type: "json" };
import bots1 from "./autowar/tiny/bots.json" with { type: "json" };
import results1 from "./autowar/tiny/results.json" with { type: "json" };
import bots2 from "./autowar/cramped/bots.json" with { type: "json" };
import results2 from "./autowar/cramped/results.json" with { type: "json" };
import bots3 from "./autowar/melee/bots.json" with { type: "json" };
import results3 from "./autowar/melee/results.json" with { type: "json" };
import bots4 from "./snakes/duel/bots.json" with { type: "json" };
import results4 from "./snakes/duel/results.json" with { type: "json" };
import bots5 from "./snakes/three-cards/bots.json" with { type: "json" };
import results5 from "./snakes/three-cards/results.json" with { type: "json" };
import bots6 from "./snakes/melee/bots.json" with { type: "json" };
import results6 from "./snakes/melee/results.json" with { type: "json" };

export const STORED: Record<string, [bots: object[], results: object]> = {
  "autowar/open": [bots0, results0],
  "autowar/tiny": [bots1, results1],
  "autowar/cramped": [bots2, results2],
  "autowar/melee": [bots3, results3],
  "snakes/duel": [bots4, results4],
  "snakes/three-cards": [bots5, results5],
  "snakes/melee": [bots6, results6],
};
