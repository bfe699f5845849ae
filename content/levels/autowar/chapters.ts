import type { BattleLevelSource, Chapter } from "../level.ts";
import { armies } from "./armies.ts";
import { firstSteps } from "./first_steps.ts";
import { labels } from "./labels.ts";
import { memory } from "./memory.ts";
import { questions } from "./questions.ts";
import { sowing } from "./sowing.ts";
import { teamwork } from "./teamwork.ts";

export const chapters: Chapter<BattleLevelSource>[] = [
  firstSteps,
  labels,
  questions,
  memory,
  teamwork,
  armies,
  sowing,
];
