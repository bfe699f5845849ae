import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo } from "preact/hooks";

interface SegmentedProps<T> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  options: readonly { value: T; label: ComponentChildren }[];
  value: T;
  onChange: NoInfer<(value: T) => void>;
}

/** One choice out of a few, all in view. */
export function Segmented<T extends string | number>(
  { label, hideLabel, options, value, onChange }: SegmentedProps<T>,
): VNode {
  const name = useGroupName();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

let groups = 0;

/** In the browser `useId` starts again in each island, and radios of one name would be one group. */
function useGroupName(): string {
  const id = useId();
  return useMemo(() => typeof document === "undefined" ? id : `group-${groups++}`, []);
}
