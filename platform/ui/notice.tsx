import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";
import { CHECK, INFO, WARNING } from "./icons.ts";

const SHAPES = { info: INFO, good: CHECK, warning: WARNING, danger: WARNING };

interface NoticeProps {
  tone?: keyof typeof SHAPES;
  children: ComponentChildren;
}

export function Notice({ tone = "info", children }: NoticeProps): VNode {
  return (
    <div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      <Icon shape={SHAPES[tone]} />
      <div>{children}</div>
    </div>
  );
}
