import type { VNode } from "preact";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";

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

interface MenuDialogProps {
  title: string;
  choices: readonly Choice[];
  /** Also called just before a choice is acted on. */
  onClose(): void;
}

export function MenuDialog({ title, choices, onClose }: MenuDialogProps): VNode {
  const closing = choices.map((choice) => ({
    ...choice,
    choose() {
      onClose();
      choice.choose();
    },
  }));
  return (
    <Dialog title={title} onClose={onClose}>
      <ChoiceList choices={closing} />
    </Dialog>
  );
}
