import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import type { ExampleData, ExampleKit } from "./kit.ts";
import { Playground } from "./playground.tsx";
import { exampleStrings } from "./strings.ts";
import { useEdits } from "./use_edits.tsx";

export function BattleExample<T extends GameTypes>(
  { kit, id, example }: { kit: ExampleKit<T>; id: string; example: ExampleData },
): VNode {
  const t = useStrings(exampleStrings);
  const originals = example.sides.map(({ text }) => text);
  const { edits, edit, reset: resetEdits, wayBack } = useEdits(id, originals);
  const [options, setOptions] = useState(example.options);
  const [matching, setMatching] = useState(false);
  const match = useLazy(matching, () => import("./example_match.tsx"));
  const { rounds } = example;
  const sides = example.sides.map(({ name, text }, team) => ({ name, text: edits[team] ?? text }));

  const reset = (): void => {
    resetEdits();
    setOptions(example.options);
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
            setOptions({ ...options, seed });
            reveal();
          }}
        />
      )
      : null;

  return (
    <Playground
      kit={kit}
      data={{ ...example, sides, options }}
      editable={sides.length}
      originals={originals}
      onEdit={(team, text) => edit({ [team]: text })}
      onReset={reset}
      wayBack={wayBack}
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
