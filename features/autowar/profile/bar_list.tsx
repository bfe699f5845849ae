import type { ComponentChildren, VNode } from "preact";

export interface Bar {
  name: ComponentChildren;
  value: number;
  text: string;
}

/** Named amounts, each with a bar against `max`. */
export function BarList({ bars, max }: { bars: readonly Bar[]; max: number }): VNode {
  return (
    <dl class="bar-list">
      {bars.map(({ name, value, text }, index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>
            <progress aria-hidden="true" value={value} max={max || 1} />
            <span>{text}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
