import type { JSX } from "preact";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { teamOptions } from "../../workshop/team_options.tsx";
import type { Inquiry } from "./inquiry.ts";

export function SnakePicker({ inquiry, label }: { inquiry: Inquiry; label: string }): JSX.Element {
  return (
    <div class="snake-picker">
      <Segmented
        label={label}
        hideLabel
        options={teamOptions(inquiry.workshop.names.value)}
        value={inquiry.subject.value}
        onChange={(snake) => inquiry.select(snake)}
      />
    </div>
  );
}
