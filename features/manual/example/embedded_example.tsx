import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { UNDO } from "../../../platform/ui/icons.ts";
import type { ExampleProps } from "../../viewer/embed/embed_page.tsx";
import type { ExampleKit } from "./kit.ts";
import { Playground } from "./playground.tsx";
import { exampleStrings } from "./strings.ts";

/** A game's example for another site's frame. Its edits last only as long as the frame. */
export function embeddedExample<T extends GameTypes>(
  kit: ExampleKit<T>,
): FunctionComponent<ExampleProps> {
  return function EmbeddedExample({ battle: { scenario, names }, originals, onChange }) {
    const t = useStrings(exampleStrings);
    const { speed } = useGame(kit.game).firstVisit;
    const { programs } = scenario;
    const [replaced, setReplaced] = useState<string[] | null>(null);
    const replace = (next: string[]): void => {
      if (programs.some((text, team) => text !== originals[team])) setReplaced(programs);
      else if (next === replaced) setReplaced(null);
      onChange(next);
    };
    const sides = programs.map((text, team) => ({ name: names[team], text }));
    return (
      <div class="example">
        <Playground
          kit={kit}
          data={{ sides, options: scenario, speed, follow: null, rounds: null }}
          editable={sides.length}
          originals={originals}
          onEdit={(team, text) => onChange(programs.with(team, text))}
          onReset={() => replace(originals)}
          wayBack={replaced && (
            <button
              type="button"
              class="button quiet"
              onClick={() => replace(replaced)}
            >
              <Icon shape={UNDO} />
              {t.bringBack}
            </button>
          )}
          isEmbedded
        />
      </div>
    );
  };
}
