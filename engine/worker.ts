// The engine's one door for the browser. `services/engine.ts` is the other side.
import { expose } from "comlink";

const api = {
  ping: (): void => {},
};

export type EngineApi = typeof api;

expose(api);
