import type { ButtonHTMLAttributes, VNode } from "preact";

/** `shape` is an SVG path on a 24-unit grid. The common ones are in `icons.ts`. */
export function Icon({ shape }: { shape: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  shape: string;
  label: string;
  /** Shown in the tooltip. */
  shortcut?: string;
  class?: string;
}

export function IconButton(
  { shape, label, shortcut, class: extra = "", ...button }: IconButtonProps,
): VNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button
      type="button"
      class={`icon-button ${extra}`}
      aria-label={label}
      title={title}
      {...button}
    >
      <Icon shape={shape} />
    </button>
  );
}
