interface MarkdownNode {
  type: string;
  value?: string;
  children?: MarkdownNode[];
}

/** A remark plugin. In Russian a line must not begin with a dash. */
export function keepDashesWithWords(): (node: MarkdownNode) => void {
  return function visit(node): void {
    if (node.type === "text") node.value = node.value!.replaceAll(" —", "\u00A0—");
    node.children?.forEach(visit);
  };
}
