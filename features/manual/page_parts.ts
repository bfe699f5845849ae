// Reads a page of the manual in prerendering, heading by heading.
import { type ComponentChild, isValidElement, toChildArray, type VNode } from "preact";
import type { ManualPage } from "../../content/manual/contents.ts";
import { type Entry, findTerms } from "../../content/manual/glossary/mod.ts";
import { H2, H3 } from "./prose.tsx";

/** A heading with the blocks under it. A page's opening has no heading. */
interface Part {
  anchor?: string;
  heading?: string;
  blocks: ComponentChild[];
  /** The page's own terms that are in bold here. */
  explained: Entry[];
}

/** A compiled page is a plain function, so its blocks can be read without rendering them. */
export function partsOf(page: ManualPage, components: object): Part[] {
  const content = page.Content({ components }) as VNode;
  const parts: Part[] = [{ blocks: [], explained: [] }];
  for (const block of content.type === "p" ? [content] : childrenOf(content)) {
    if (isValidElement(block) && (block.type === H2 || block.type === H3)) {
      const anchor = (block.props as { id?: string }).id;
      parts.push({ anchor, heading: textOf(block), blocks: [], explained: [] });
    }
    const { blocks, explained } = parts.at(-1)!;
    blocks.push(block);
    explained.push(
      ...boldIn(block).flatMap((text) => findTerms(text, page.lang, page.section))
        .map(({ entry }) => entry).filter((entry) => `/manual/${entry.page}` === page.path),
    );
  }
  return parts;
}

export function childrenOf(node: ComponentChild): ComponentChild[] {
  return isValidElement(node) ? toChildArray(node.props.children) : [];
}

function boldIn(node: ComponentChild): string[] {
  const isBold = isValidElement(node) && node.type === "strong";
  return isBold ? [textOf(node)] : childrenOf(node).flatMap(boldIn);
}

function textOf(node: ComponentChild): string {
  return typeof node === "string" ? node : childrenOf(node).map(textOf).join("");
}
