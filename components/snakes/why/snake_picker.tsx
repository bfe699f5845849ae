import type { JSX } from "preact";
import type { Inquiry } from "../../../services/snakes/inquiry.ts";
import { Segmented } from "../../ui/segmented.tsx";
import { TeamMark } from "../../ui/team_mark.tsx";

export function SnakePicker({ inquiry, label }: { inquiry: Inquiry; label: string }): JSX.Element {
  const options = inquiry.workshop.names.value.map((name, snake) => ({
    value: snake,
    label: (
      <>
        <TeamMark team={snake} />
        <span>{name}</span>
      </>
    ),
  }));
  return (
    <div class="snake-picker">
      <Segmented
        label={label}
        hideLabel
        options={options}
        value={inquiry.subject.value}
        onChange={(snake) => inquiry.select(snake)}
      />
    </div>
  );
}
