import type { VNode } from "preact";
import { Icon } from "../../platform/ui/icon.tsx";

export interface Choice {
  label: string;
  detail?: string;
  shape?: string;
  choose(): void;
}

/** A dialog's list of large buttons: bots to pick, or things to do. */
export function ChoiceList({ choices }: { choices: readonly Choice[] }): VNode {
  return (
    <ul class="choice-list">
      {choices.map(({ label, detail, shape, choose }, index) => (
        <li key={index}>
          <button type="button" onClick={choose}>
            {shape && <Icon shape={shape} />}
            <span>
              <strong>{label}</strong>
              {detail && <span class="muted">{detail}</span>}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
