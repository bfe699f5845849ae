import type { Picture, RobotReport } from "../../../engine/autowar/types.ts";
import type { Context, Scene } from "../../../platform/arena/board_view.ts";
import { type Focus, paintCloseUp } from "./close_up.ts";
import { paintAboveRobots, paintBelowRobots } from "./effects.ts";
import { paintRobotOverlay } from "./robot_overlay.ts";
import { paintRobots, paintSelection } from "./robots.ts";

/** What the debugger adds to the board. */
export interface RobotOverlay {
  report?: Pick<RobotReport, "id" | "team" | "state">;
  focus?: Focus;
}

export function paintAutoWar(
  context: Context,
  scene: Scene<Picture>,
  { report, focus }: RobotOverlay = {},
): void {
  if (focus) {
    return paintCloseUp(context, scene, focus, (near) => paintAutoWar(context, near, { report }));
  }
  if (report) paintRobotOverlay(context, scene, report);
  for (const paint of [paintBelowRobots, paintRobots, paintAboveRobots, paintSelection]) {
    context.save();
    paint(context, scene);
    context.restore();
  }
}
