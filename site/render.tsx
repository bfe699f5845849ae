// The entry of the server bundle. Vite runs it, because Deno alone knows neither globs nor MDX.
import type { ComponentType, FunctionComponent } from "preact";
import { renderToString } from "preact-render-to-string";
import "../platform/ui/untranslated.ts";
import { markIslands } from "./island_markers.ts";
import { listPages, type Page, type RouteModule } from "./routes.ts";

markIslands(
  import.meta.glob<{ default: ComponentType<object> }>("/islands/*.tsx", { eager: true }),
);

export const pages: Page[] = listPages(
  import.meta.glob<RouteModule>("/routes/**/*.tsx", { eager: true }),
);

export function renderPage({ path, params, nesting }: Page, basePath: string): string {
  const props = { params, url: { pathname: basePath + path }, config: { basePath } };
  const Whole = nesting.reduce<FunctionComponent>(
    (Inner, Outer) => () => <Outer {...props} Component={Inner} />,
    () => null,
  );
  return `<!DOCTYPE html>${renderToString(<Whole />)}`;
}
