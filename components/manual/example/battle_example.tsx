import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { ExampleData, ExampleKit } from "./kit.ts";
import { Playground } from "./playground.tsx";

export function BattleExample<T extends GameTypes>(
  { kit, example }: { kit: ExampleKit<T>; example: ExampleData },
): VNode {
  const [data, setData] = useState(example);
  const edit = (team: number, text: string): void =>
    setData({ ...data, sides: data.sides.with(team, { ...data.sides[team], text }) });
  return (
    <Playground
      kit={kit}
      data={data}
      editable={data.sides.length}
      onEdit={edit}
      onReset={() => setData(example)}
    />
  );
}
