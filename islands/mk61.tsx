import type { VNode } from "preact";
import { CalculatorPage } from "../components/mk61/calculator_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function Mk61({ site }: { site: Site }): VNode {
  return (
    <SiteProvider site={site}>
      <CalculatorPage />
    </SiteProvider>
  );
}
