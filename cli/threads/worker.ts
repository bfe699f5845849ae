// A worker thread: it says that it has loaded, then answers each task in turn.
import { type MessagePort, workerData } from "node:worker_threads";
import { finish } from "../../engine/job.ts";
import { type TaskName, TASKS } from "./tasks.ts";

export interface Assignment {
  name: TaskName;
  port: MessagePort;
}

/** Numbered, because an answer that is polled for may overtake one that is being delivered. */
export interface Answer {
  number: number;
  /** As text, because Deno searches every object of a message for ports, which is slow. */
  json: string;
}

const { name, port } = workerData as Assignment;
let answered = 0;

function answer(result: unknown): void {
  port.postMessage({ number: answered++, json: JSON.stringify(result) } satisfies Answer);
}

port.on("message", (task) => answer(finish<unknown>(TASKS[name](task))));
answer("ready");
