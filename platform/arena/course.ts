import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Course } from "../../engine/contest/timeline/types.ts";
import { whenVisible } from "../visibility.ts";
import type { Arena } from "./arena.ts";

const TICKS_AT_A_TIME = 2000;

/** Keeps the course of whatever battle the arena has, by playing it ahead in the worker. */
export function followCourse<T extends GameTypes>(arena: Arena<T>): ReadonlySignal<Course | null> {
  const course = signal<Course | null>(null);

  async function survey(wanted: () => boolean): Promise<void> {
    while (wanted()) {
      const further = await arena.connection.run<Course>(
        (session) => session.survey(TICKS_AT_A_TIME),
        { wanted },
      );
      if (!further || !wanted()) return;
      course.value = further;
      if (further.complete) return;
      await whenVisible();
    }
  }

  effect(() => {
    const scenario = arena.scenario.value;
    // A failure of the worker shows in the arena's own problems.
    if (scenario) survey(() => arena.scenario.peek() === scenario).catch(() => {});
  });
  return course;
}
