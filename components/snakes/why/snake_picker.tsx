import type { JSX } from "preact";
import type { Inquiry } from "../../../services/snakes/inquiry.ts";
import { Segmented } from "../../ui/segmented.tsx";
import { teamOptions } from "../../workshop/team_options.tsx";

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
