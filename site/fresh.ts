import type { FunctionComponent } from "preact";

/** The part of Fresh's `PageProps` that our routes read. */
export interface PageProps {
  params: Record<string, string>;
  url: { pathname: string };
  config: { basePath: string };
  Component: FunctionComponent;
}
