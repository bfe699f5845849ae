import type { Draft } from "../library/draft.ts";
import type { Debugger } from "./debugger/debugger.ts";

/** What every panel of the AutoWar workshop is given. */
export interface PanelProps {
  debug: Debugger;
  /** The armies' names. */
  names: readonly string[];
}

export interface DraftPanelProps extends PanelProps {
  /** The visitor's own bot, which is army 0. */
  draft: Draft;
}
