import type { VNode } from "preact";

interface RegisterRowProps {
  name: string;
  text: string;
  /** What the name means. */
  title?: string;
  /** Every digit as it is stored. */
  exact?: string;
}

/** One register in a `<dl class="mk61-values">`. A new value gets a new element, which flashes. */
export function RegisterRow({ name, text, title, exact }: RegisterRowProps): VNode {
  return (
    <div data-register={name} translate={false} data-zero={text === "0"}>
      <dt title={title}>{name}</dt>
      <dd key={text} title={exact}>{text}</dd>
    </div>
  );
}
