import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { BattleLevel } from "../../engine/levels/level.ts";
import type { Arena } from "../../platform/arena/arena.ts";
import type { BoardProps } from "../../platform/arena/board.tsx";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import type { ExampleKit } from "../manual/example/kit.ts";
import { Sides } from "../manual/example/scene.tsx";

interface DebuggerTabProps<T extends GameTypes> {
  kit: ExampleKit<T>;
  arena: Arena<T>;
  names: string[];
  board: Signal<Partial<BoardProps<T["picture"]>>>;
  level: BattleLevel;
  text: string;
}

/** The small debugger of the manual's examples, on any side's program. */
export function DebuggerTab<T extends GameTypes>(props: DebuggerTabProps<T>): VNode {
  const { kit, arena, names, board, level } = props;
  const Source = useLazy(true, kit.loadSource);
  const [team, setTeam] = useState(0);
  useEffect(() => {
    arena.selected.value ??= 0;
    return () => {
      arena.selected.value = null;
      board.value = {};
    };
  }, []);
  const text = team === 0 ? props.text : level.opponents[team - 1].text;
  return (
    <div class="example-program">
      <Sides kit={kit} arena={arena} names={names} shown={team} onShow={setTeam} />
      {Source && (
        <Source
          key={team}
          {...{ arena, names, team, text, board }}
          editing={false}
          onShow={setTeam}
        />
      )}
    </div>
  );
}
