import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { ArmySource } from "../army_source.tsx";
import { paintRobotOverlay } from "../board/robot_overlay.ts";
import { Debugger } from "../debugger/debugger.ts";
import { ReportKeeper } from "../debugger/report_keeper.tsx";
import { FollowedRobot } from "./followed_robot.tsx";

/** An example's debugger outlives the pane, which is made anew for each side. */
const debuggers = new WeakMap<Arena<AutoWarTypes>, Debugger>();

/** A small debugger: the program, edited in place, above what the followed robot makes of it. */
export function ExampleSource(props: ExampleSourceProps<AutoWarTypes>): VNode {
  const { arena, names, team, text, onChange, editing, board, onShow } = props;
  const [known] = useState(() => debuggers.get(arena));
  const [debug] = useState(() => known ?? new Debugger(arena));
  debuggers.set(arena, debug);

  // The text and the followed robot stay on one side, whichever of the two the reader changes.
  const followedTeam = useComputed(() => debug.report.value?.team).value;
  const sideWasPicked = useRef(known !== undefined);
  useEffect(() => {
    if (followedTeam !== undefined && followedTeam !== team) {
      if (sideWasPicked.current) debug.choose(team);
      else onShow(followedTeam);
    }
    sideWasPicked.current = false;
  }, [followedTeam]);

  // A playing board is redrawn anyway. A paused one needs a new painter for each new report.
  const resting = debug.restingReport.value;
  useEffect(() => {
    board.value = {
      overlay: (context, scene) => paintRobotOverlay(context, scene, debug.report.peek()),
    };
  }, [resting]);

  return (
    <div class="autowar-example">
      <ArmySource
        debug={debug}
        team={team}
        label={names[team]}
        text={text}
        onChange={onChange}
        focus={editing && onChange !== undefined}
        live
      />
      <FollowedRobot debug={debug} names={names} />
      <ReportKeeper debug={debug} />
    </div>
  );
}
