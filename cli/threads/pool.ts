import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type PoolWorker, WorkerPool } from "../../engine/contest/rounds/pool.ts";
import type { Job } from "../../engine/job.ts";
import type { Invocation } from "../command.ts";
import { type TaskName, TASKS } from "./tasks.ts";

type Task<Name extends TaskName> = Parameters<typeof TASKS[Name]>[0];
type Result<Name extends TaskName> = ReturnType<typeof TASKS[Name]> extends Job<infer T> ? T
  : never;

/** The main thread stops this often, to feed the others and to hear Ctrl-C. */
const SLICE_MILLISECONDS = 1;

/** The main thread is the first worker, so a short job is over before any other has loaded. */
export function openPool<Name extends TaskName>(
  name: Name,
  { flags, entry }: Pick<Invocation, "flags" | "entry">,
): WorkerPool<Task<Name>, Result<Name>> {
  const perform = TASKS[name] as (task: Task<Name>) => Job<Result<Name>>;
  return new WorkerPool(
    flags.jobs ?? availableParallelism(),
    (index) => index === 0 ? mainThread(perform) : workerThread(name, entry),
  );
}

function mainThread<T, R>(perform: (task: T) => Job<R>): PoolWorker<T, R> {
  let last: Promise<unknown> = Promise.resolve();
  let sliceEnd = 0;
  let isClosed = false;

  async function drive(job: Job<R>): Promise<R> {
    while (!isClosed) {
      if (performance.now() > sliceEnd) {
        await setImmediate();
        sliceEnd = performance.now() + SLICE_MILLISECONDS;
      }
      const slice = job.next();
      if (slice.done) return slice.value;
    }
    // Like a thread that was terminated, it never answers.
    return new Promise(() => {});
  }

  return {
    ready: last,
    play(task): Promise<R> {
      const result = last.then(() => drive(perform(task)));
      last = result;
      return result;
    },
    close: () => void (isClosed = true),
  };
}

/** Its input has been checked, so an error in it is a fault of ours, and is left to end the process. */
function workerThread<T, R>(name: TaskName, entry: URL): PoolWorker<T, R> {
  const thread = new Worker(entry, { workerData: name });
  const waiting: ((result: R) => void)[] = [];
  const nextMessage = (): Promise<R> => new Promise((resolve) => waiting.push(resolve));
  thread.on("message", (result: R) => waiting.shift()!(result));
  return {
    ready: nextMessage(),
    play(task): Promise<R> {
      thread.postMessage(task);
      return nextMessage();
    },
    close: () => void thread.terminate(),
  };
}
