import { isDeepStrictEqual } from "node:util";
import {
  type ComponentChild,
  type ComponentType,
  createContext,
  h,
  options,
  type VNode,
} from "preact";
import { useContext } from "preact/hooks";

const InsideIsland = createContext(false);

let creatingIsland = false;
let markers = new Map<unknown, ComponentType<object>>();

const earlierHook = options.vnode;
options.vnode = (vnode: VNode): void => {
  const marker = creatingIsland ? undefined : markers.get(vnode.type);
  if (marker) vnode.type = marker;
  earlierHook?.(vnode);
};

/** From now on these components render inside an element that `hydrate.ts` can hydrate. */
export function markIslands(modules: Record<string, { default: ComponentType<object> }>): void {
  markers = new Map(
    Object.entries(modules).map(([file, module]) => [module.default, marker(file, module.default)]),
  );
}

function marker(file: string, Island: ComponentType<object>): ComponentType<object> {
  return function IslandMarker(props: object): ComponentChild {
    const nested = useContext(InsideIsland);
    creatingIsland = true;
    const island = h(Island, props);
    creatingIsland = false;
    if (nested) return island;
    return h(
      "div",
      { "data-island": file, "data-props": serialise(file, props) },
      h(InsideIsland.Provider, { value: true }, island),
    );
  };
}

function serialise(file: string, props: object): string {
  const given = Object.fromEntries(Object.entries(props).filter(([, prop]) => prop !== undefined));
  const json = JSON.stringify(given);
  if (!isDeepStrictEqual(JSON.parse(json), given)) {
    throw new Error(`The props of ${file} must be plain JSON`);
  }
  return json;
}
