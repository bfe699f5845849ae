import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import { keepPlace, keepSetup, restorePlace } from "../../services/workshop/place.ts";
import { Workshop, type WorkshopConfig } from "../../services/workshop/workshop.ts";

/** Makes a page's workshop, and opens it where it was left. */
export function useWorkshop<T extends GameTypes>(config: () => WorkshopConfig<T>): Workshop<T> {
  const [workshop] = useState(() => new Workshop(config()));
  useEffect(() => {
    const stops = restorePlace(workshop).then(() => {
      workshop.ready.value = true;
      return [workshop.followDraft(), keepSetup(workshop), keepPlace(workshop)];
    });
    return () => {
      stops.then((all) => all.forEach((stop) => stop()));
      workshop.arena.close();
    };
  }, []);
  return workshop;
}
