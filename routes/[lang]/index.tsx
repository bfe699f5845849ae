import type { VNode } from "preact";
import { eachLanguage } from "../../content/site.ts";

export const staticParams = eachLanguage;

export default function Home(): VNode {
  return <h1>Poligon</h1>;
}
