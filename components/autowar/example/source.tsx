import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Arena } from "../../../services/arena/arena.ts";
import { Debugger } from "../../../services/autowar/debugger.ts";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { ArmySource } from "../army_source.tsx";
import { ReportKeeper } from "../debugger/report_keeper.tsx";
import { useRobotView } from "../debugger/use_robot_view.ts";
import { FollowedRobot } from "./followed_robot.tsx";

/** An example's debugger outlives the pane, which is made anew for each side. */
const debuggers = new WeakMap<Arena<AutoWarTypes>, Debugger>();

/** A small debugger: the program, edited in place, above what the followed robot makes of it. */
export function ExampleSource(props: ExampleSourceProps<AutoWarTypes>): VNode {
  const { arena, names, team, text, onChange, editing, board, onShow } = props;
  const isAnotherSide = debuggers.has(arena);
  if (!isAnotherSide) debuggers.set(arena, new Debugger(arena));
  const debug = debuggers.get(arena)!;
  const opened = useRef(false);

  const followedTeam = useComputed(() => debug.report.value?.team).value;
  // The text and the followed robot stay on one side, whichever of the two the reader changes.
  useEffect(() => {
    if (followedTeam === undefined || followedTeam === team) return;
    if (isAnotherSide && !opened.current) debug.choose(team);
    else onShow(followedTeam);
  }, [followedTeam]);
  useEffect(() => void (opened.current = true), []);

  const view = useRobotView(debug, null);
  useEffect(() => {
    board.value = { view };
    return () => board.value = {};
  }, [view]);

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
