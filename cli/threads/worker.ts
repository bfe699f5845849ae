// A worker thread: it says that it has loaded, then answers each task in turn.
import { parentPort, workerData } from "node:worker_threads";
import { finish } from "../../engine/job.ts";
import { type TaskName, TASKS } from "./tasks.ts";

const perform = TASKS[workerData as TaskName];

parentPort!.on("message", (task) => parentPort!.postMessage(finish<unknown>(perform(task))));
parentPort!.postMessage("ready");
