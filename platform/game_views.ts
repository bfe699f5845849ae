// How a game looks and what it is called, for the features that serve several games. Each game
// fills this in as `features/<game>/views.ts`, which the command line reads too.
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Syntax } from "../engine/contest/game.ts";
import type { SettingValue } from "../engine/descriptor.ts";
import type { AnySettings, BattleGameId, GameId } from "../engine/descriptors.ts";
import type { NamedText } from "../engine/program.ts";
import type { ViewerBoard } from "./arena/board_view.ts";
import type { Bilingual } from "./language.ts";
import { useSite } from "./site_context.tsx";
import type { Wording } from "./wording.ts";

/** A bot or a calculator program that ships with the site. */
export interface BuiltIn {
  /** Its file's name without the ending. Saved progress refers to it, so it never changes. */
  id: string;
  name: Bilingual<string>;
  /** Absent for our own. */
  author?: string;
  summary: Bilingual<string>;
  /** The same program, commented in each language. */
  text: Bilingual<string>;
}

export interface GameWords {
  shortName: string;
  /** The name of a program that has none yet. */
  newProgram: string;
  chooseProgram: string;
  thisProgram: string;
  /** Invites a player with an empty library. */
  start: string;
  /** What whoever opens a program's link will see. */
  aboutLink(name: string): string;
}

export interface SettingWords {
  label: string;
  /** For a setting that is one of a list. */
  option?(value: SettingValue): string;
  explain?(value: SettingValue): string;
  /** For the command line's help. */
  flag: string;
}

/** What the figures that tell a near miss from a rout are called. */
export interface MarginWords {
  /** A team's mean size at the end. */
  size: string;
  /** The share of rounds in which a team was out. */
  wipedOut: string;
  /** For a game whose teams grow before they meet. */
  contactShare?: string;
  /** The title of the curves of mean size. */
  growth: string;
}

export interface BattleWords<Settings = unknown> extends GameWords {
  settings: Record<keyof Settings, SettingWords> & Record<string, SettingWords>;
  /** The switch that turns a cap on, and the cap's own label. */
  capped: string;
  cap: string;
  margins: MarginWords;
  /** The slugs and names of the manual's pages that one reaches for while writing a bot. */
  reference: Record<string, string>;
}

/** For someone who may know nothing of the game. Backticks mark code, except in `about`. */
export interface ChallengeWords {
  /** The game in one sentence. */
  about: string;
  /** For a player with no bot. It has one flaw, which `suggestion` mends in a few taps. */
  starter: NamedText;
  suggestion: string;
  /** They suit any bot. */
  hints: readonly string[];
}

export interface GameViews<Words extends GameWords = GameWords> {
  id: GameId;
  words: Bilingual<Words>;
  /** An SVG path on a 24-unit grid, and the team whose colour it takes. */
  icon: { shape: string; team: number };
  /** The words for the game's diagnostics. */
  wording: Wording;
  /** For a game whose programs can be hidden behind a password. */
  passwords?: {
    hides(text: string): boolean;
    /** An earlier text, under the password that the program has been given since. */
    carryOver(present: string, earlier: string): string;
  };
}

export interface BattleViews<Program = unknown, Settings = unknown>
  extends GameViews<BattleWords<Settings>> {
  id: BattleGameId;
  syntax: Syntax<Program>;
  /** The viewer opens on request, from pages that may have no board. */
  loadBoard(): Promise<ViewerBoard>;
  /** Weakest first. */
  builtIns: readonly BuiltIn[];
  /** A first visit: the ids of the visitor's own bot and its opponents, and ticks a second. */
  firstVisit: { starter: string; opponents: readonly string[]; speed: number };
  /** The level that a friend's link makes of a bot. */
  challenge: {
    /** Enough for a small lead to be sure. */
    battles: number;
    /** The level's `tools`, while the player has the starter. */
    tools?: readonly string[];
    /** The manual's page to read first. */
    manual: string;
    words: Bilingual<ChallengeWords>;
  };
  /** Settings that some bots were made for, and how to say so. */
  advice?: {
    settings: AnySettings;
    suits(text: string): boolean;
    onPage: Bilingual<(name: string) => string>;
    inTerminal: Bilingual<(name: string) => string>;
  };
}

/** An island provides the games that its page shows. */
export const Games: Context<readonly GameViews[]> = createContext<readonly GameViews[]>([]);

export function useGames(): readonly GameViews[] {
  return useContext(Games);
}

export function useGame(id: BattleGameId): BattleViews;
export function useGame(id: GameId): GameViews;
export function useGame(id: GameId): GameViews {
  return useGames().find((game) => game.id === id)!;
}

/** Gives any of the page's games' words, in the page's language. */
export function useGameWords(): (id: GameId) => GameWords {
  const [games, { lang }] = [useGames(), useSite()];
  return (id) => games.find((game) => game.id === id)!.words[lang];
}
