// A worker thread: it says that it has loaded, then answers each task in turn.
import { type MessagePort, workerData } from "node:worker_threads";
import { finish } from "../../engine/job.ts";
import { type TaskName, TASKS } from "./tasks.ts";

export interface Assignment {
  name: TaskName;
  port: MessagePort;
}

/** Numbered, because an answer that is polled for may overtake one that is being delivered. */
export interface Answer<Result> {
  number: number;
  result: Result;
}

const { name, port } = workerData as Assignment;
let answered = 0;

function answer(result: unknown): void {
  port.postMessage({ number: answered++, result } satisfies Answer<unknown>);
}

port.on("message", (task) => answer(finish<unknown>(TASKS[name](task))));
answer("ready");
