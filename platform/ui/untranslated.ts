// Keeps a browser's page translation off code. Importing this marks every element for code, and
// makes `translate={false}` work on any other.
import { options, type VNode } from "preact";

const CODE_ELEMENTS: unknown[] = ["code", "kbd", "pre", "samp", "textarea"];

/** Prerendering drops an attribute that is false, and a browser takes the property "no" for true. */
const NO = import.meta.env.SSR ? "no" : false;

const earlierHook = options.vnode;
options.vnode = (vnode: VNode<{ translate?: unknown }>): void => {
  const { type, props } = vnode;
  if (CODE_ELEMENTS.includes(type) || props?.translate === false) props.translate = NO;
  earlierHook?.(vnode);
};
