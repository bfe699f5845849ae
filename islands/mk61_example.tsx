import type { VNode } from "preact";
import {
  CalculatorExample,
  type CalculatorExampleData,
} from "../features/mk61/example/calculator_example.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Mk61Example(
  props: { site: Site; id: string; example: CalculatorExampleData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <CalculatorExample id={props.id} example={props.example} />
    </SiteProvider>
  );
}
