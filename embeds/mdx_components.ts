import { H2, H3, Link, Ours, Ruling, Table, Tip } from "../components/manual/prose.tsx";
import { Example, Exercise } from "./battle.tsx";
import { CodeBlock } from "./code_block.tsx";

/** All that a page of the manual can use without an import. */
export const MDX_COMPONENTS: object = {
  a: Link,
  h2: H2,
  h3: H3,
  pre: CodeBlock,
  table: Table,
  Example,
  Exercise,
  H2,
  H3,
  Ours,
  Ruling,
  Tip,
};
