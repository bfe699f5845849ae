import type { Debugger } from "../../services/autowar/debugger.ts";

/** What every panel of the AutoWar workshop is given. */
export interface PanelProps {
  debug: Debugger;
  /** The armies' names. */
  names: readonly string[];
}
