import type { BattleLevelSource, Chapter } from "../level.ts";
import { bodies } from "./bodies.ts";
import { duels } from "./duels.ts";
import { firstCards } from "./first_cards.ts";
import { groups } from "./groups.ts";
import { tactics } from "./tactics.ts";
import { walls } from "./walls.ts";

export const chapters: Chapter<BattleLevelSource>[] = [
  firstCards,
  walls,
  bodies,
  groups,
  tactics,
  duels,
];
