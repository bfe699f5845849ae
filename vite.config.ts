import mdx from "@mdx-js/rollup";
import rehypeSlug from "rehype-slug";
import remarkGfm from "remark-gfm";
import type { UserConfig } from "vite";
import { OLDEST_BROWSERS } from "./platform/browser_support.ts";
import { siteAddress } from "./site/address.ts";
import { WORKER_CHUNKS } from "./site/chunks.ts";
import { renderOnRequest } from "./site/dev_plugin.ts";
import { programsAsText } from "./site/text_plugin.ts";

export const SCRIPT_TARGETS: string[] = Object.entries(OLDEST_BROWSERS).map((pair) =>
  pair.join("")
);

/** Older than the script's, so that the manual keeps its layout where the games cannot run. */
const STYLE_TARGETS = ["chrome99", "firefox97", "safari15.4"];

export function siteConfig(basePath: string): UserConfig {
  return {
    base: `${basePath}/`,
    appType: "custom",
    publicDir: "static",
    plugins: [
      programsAsText(),
      mdx({
        jsxImportSource: "preact",
        remarkPlugins: [remarkGfm, keepDashesWithWords],
        rehypePlugins: [rehypeSlug],
        tableCellAlignToStyle: false,
      }),
      renderOnRequest(basePath),
    ],
    oxc: { jsx: { importSource: "preact" } },
    optimizeDeps: { noDiscovery: true },
    worker: {
      format: "es",
      plugins: () => [programsAsText()],
      rolldownOptions: { output: WORKER_CHUNKS },
    },
    build: {
      target: SCRIPT_TARGETS,
      cssTarget: STYLE_TARGETS,
      assetsInlineLimit: 0,
      modulePreload: {
        polyfill: false,
        // A page's head names its islands' files, so the entry script needs no list of them.
        resolveDependencies: (_, files, { hostId }) => /\/client-/.test(hostId) ? [] : files,
      },
      reportCompressedSize: false,
      // In kB. The encoding detector is this large, and is loaded only to open a file.
      chunkSizeWarningLimit: 1200,
    },
  };
}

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

export default siteConfig(siteAddress(Deno.env.toObject()).basePath);
