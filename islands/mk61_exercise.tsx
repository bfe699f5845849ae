import type { VNode } from "preact";
import {
  CalculatorExercise,
  type CalculatorExerciseData,
} from "../features/mk61/example/calculator_exercise.tsx";
import type { Site } from "../platform/site.ts";
import { SiteProvider } from "../platform/site_context.tsx";

export default function Mk61Exercise(
  props: { site: Site; exercise: CalculatorExerciseData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <CalculatorExercise exercise={props.exercise} />
    </SiteProvider>
  );
}
