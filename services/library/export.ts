import { EXTENSIONS } from "../../engine/game_id.ts";
import type { Program } from "../../engine/program.ts";
import { downloadText } from "../download.ts";

export function downloadProgram({ game, name, text }: Program): void {
  downloadText((name || game) + EXTENSIONS[game], text);
}
