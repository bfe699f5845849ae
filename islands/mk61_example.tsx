import type { VNode } from "preact";
import {
  CalculatorExample,
  type CalculatorExampleData,
} from "../components/mk61/example/calculator_example.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function Mk61Example(
  props: { site: Site; id: string; example: CalculatorExampleData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <CalculatorExample id={props.id} example={props.example} />
    </SiteProvider>
  );
}
