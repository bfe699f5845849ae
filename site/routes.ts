import type { FunctionComponent } from "preact";
import type { PageProps } from "./fresh.ts";

type Params = PageProps["params"];

export interface RouteModule {
  default: FunctionComponent<PageProps>;
  staticParams?(): Params[];
}

export interface Page {
  /** Without the base path. */
  path: string;
  params: Params;
  /** The route, then its layouts from the inside out, then the app. */
  nesting: FunctionComponent<PageProps>[];
}

/** Every page of the site, from the files in `routes/` keyed like `/routes/[lang]/index.tsx`. */
export function listPages(modules: Record<string, RouteModule>): Page[] {
  const routes = Object.entries(modules).filter(([file]) => !/\/\(?_/.test(file));
  return routes.flatMap(([file, route]) => {
    if (file.includes("[") && !route.staticParams) throw new Error(`${file} needs staticParams()`);
    const nesting = [file, ...wrappersOf(file)].flatMap((name) => modules[name]?.default ?? []);
    const variants = route.staticParams?.() ?? [{}];
    return variants.map((params) => ({ path: pathOf(file, params), params, nesting }));
  });
}

function wrappersOf(file: string): string[] {
  const folder = file.slice(0, file.lastIndexOf("/"));
  return folder ? [`${folder}/_layout.tsx`, ...wrappersOf(folder)] : ["/routes/_app.tsx"];
}

function pathOf(file: string, params: Params): string {
  const pattern = file.replace(/^\/routes|(\/index)?\.tsx$/g, "") || "/";
  return pattern.replace(/\[(\w+)\]/g, (_, name: string) => params[name]);
}
