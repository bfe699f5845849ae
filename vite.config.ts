import mdx from "@mdx-js/rollup";
import rehypeSlug from "rehype-slug";
import remarkGfm from "remark-gfm";
import type { UserConfig } from "vite";
import { normaliseBasePath } from "./site/base_path.ts";
import { renderOnRequest } from "./site/dev_plugin.ts";
import { programsAsText } from "./site/text_plugin.ts";
import { keepDashesWithWords } from "./site/typography.ts";

const BROWSERS = ["chrome123", "firefox128", "safari18"];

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
    worker: { format: "es", plugins: () => [programsAsText()] },
    build: {
      target: BROWSERS,
      assetsInlineLimit: 0,
      modulePreload: {
        polyfill: false,
        // A page's head names its islands' files, so no script needs a list of them all.
        resolveDependencies: (_, files, { hostId }) => hostId.includes("/client-") ? [] : files,
      },
      reportCompressedSize: false,
    },
  };
}

export default siteConfig(normaliseBasePath(Deno.env.get("BASE_PATH")));
