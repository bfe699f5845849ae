import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { exampleStrings } from "../../../content/strings/example.ts";
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { Arena } from "../../../services/arena/arena.ts";
import { useStrings } from "../../site.tsx";
import { useLazy } from "../../ui/use_lazy.ts";
import type { ExampleData, ExampleKit } from "./kit.ts";
import { Playground } from "./playground.tsx";

export function BattleExample<T extends GameTypes>(
  { kit, example }: { kit: ExampleKit<T>; example: ExampleData },
): VNode {
  const t = useStrings(exampleStrings);
  const [data, setData] = useState(example);
  const [matching, setMatching] = useState(false);
  const match = useLazy(matching, () => import("./example_match.tsx"));
  const { rounds, sides, options } = data;

  const edit = (team: number, text: string): void =>
    setData({ ...data, sides: sides.with(team, { ...sides[team], text }) });
  const reset = (): void => {
    setData(example);
    setMatching(false);
  };
  const below = ({ scenario }: Arena<T>, reveal: () => void): VNode | null =>
    matching && match && scenario.value
      ? (
        <match.ExampleMatch
          scenario={scenario.value}
          names={sides.map(({ name }) => name)}
          rounds={rounds!}
          onWatch={(seed) => {
            setData({ ...data, options: { ...options, seed } });
            reveal();
          }}
        />
      )
      : null;

  return (
    <Playground
      kit={kit}
      data={data}
      editable={sides.length}
      onEdit={edit}
      onReset={reset}
      below={below}
    >
      {rounds !== null && !matching && (
        <button
          type="button"
          class="button primary"
          onClick={() => setMatching(true)}
        >
          {t.playMatch(rounds)}
        </button>
      )}
    </Playground>
  );
}
