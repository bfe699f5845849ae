import type { Debugger } from "../../services/autowar/debugger.ts";
import type { Draft } from "../../services/library/draft.ts";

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
