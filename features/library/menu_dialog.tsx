import type { VNode } from "preact";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { type Choice, ChoiceList } from "./choice_list.tsx";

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
