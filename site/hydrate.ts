import type { ComponentType } from "preact";
import { isNetworkSlow, whenNetworkIsQuiet } from "../platform/network.ts";

const islands = import.meta.glob<{ default: ComponentType<object> }>("/islands/*.tsx");

/** Loads and hydrates the page's islands. A page without any never loads Preact. */
export function hydrateIslands(): void {
  document.querySelectorAll<HTMLElement>("[data-island]").forEach(async (root) => {
    if (isNetworkSlow() && root.closest("[data-can-wait]")) await whenNetworkIsQuiet();
    const [{ mount }, island] = await Promise.all([
      import("./mount.ts"),
      islands[root.dataset.island!](),
    ]);
    mount(island.default, root);
  });
}
