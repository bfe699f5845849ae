import * as v from "valibot";
import ownListing from "../../content/programs/sea_battle.mk61" with { type: "text" };
import { unwrap } from "../../engine/diagnostic.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { PROGRAM_IDS, type ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { findInLibrary, publishedProgram } from "./published.tsx";
import { storedListing } from "./stored_listing.ts";

export const MODES = ["boards", "classic"] as const;

/** How long a key press takes, and how many times faster than the real machine the program runs. */
export const GAME_SPEEDS = {
  instant: { keyMs: 0, speed: Infinity },
  keys: { keyMs: 140, speed: Infinity },
  steps: { keyMs: 300, speed: 10 },
  real: { keyMs: 450, speed: 1 },
} as const;

export type GameSpeed = keyof typeof GAME_SPEEDS;

export const GAME_SPEED_NAMES = Object.keys(GAME_SPEEDS) as GameSpeed[];

export const mode = storedSignal("sea-battle/mode", v.picklist(MODES), "boards");
export const gameSpeed = storedSignal(
  "sea-battle/pace",
  v.picklist(GAME_SPEED_NAMES),
  "keys",
  "settings",
);
export const chosenProgram = storedSignal("sea-battle/program", v.picklist(PROGRAM_IDS), "own");

export const OWN_PROGRAM: number[] = unwrap(mk61Syntax.parse(ownListing)).program;

/** The program for the next game: the chosen one, if this device has it. */
export function nextProgram(): { id: ProgramId; bytes: number[] } {
  const published = chosenProgram.value === "published" && publishedProgram.value;
  return published ? { id: "published", bytes: published } : { id: "own", bytes: OWN_PROGRAM };
}

/** The published program can search for ever. No search that ends takes as long as this. */
export const INSTRUCTION_LIMIT = 1_000_000;

/** Waits for what was stored. The calculator page links here with `?published` to choose it. */
export async function openSettings(): Promise<void> {
  await Promise.all(
    [mode, gameSpeed, chosenProgram, storedListing].map((setting) => setting.ready),
  );
  if (!storedListing.peek()) findInLibrary();
  if (location.search !== "?published") return;
  chosenProgram.value = "published";
  history.replaceState(history.state, "", location.pathname);
}
