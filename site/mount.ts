import { type ComponentType, h, hydrate } from "preact";
import "../platform/ui/untranslated.ts";

export function mount(Island: ComponentType<object>, root: HTMLElement): void {
  hydrate(h(Island, JSON.parse(root.dataset.props!)), root);
  root.dataset.awake = "";
}
