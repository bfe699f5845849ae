import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type PoolWorker, WorkerPool } from "../../engine/contest/rounds/pool.ts";
import type { Job } from "../../engine/job.ts";
import type { Invocation } from "../command.ts";
import { type TaskName, TASKS } from "./tasks.ts";
import type { Answer, Assignment } from "./worker.ts";

type Task<Name extends TaskName> = Parameters<typeof TASKS[Name]>[0];
type Result<Name extends TaskName> = ReturnType<typeof TASKS[Name]> extends Job<infer T> ? T
  : never;

interface Thread<T, R> extends PoolWorker<T, R> {
  /**
   * Takes in the answers that have come. While the main thread is busy, Deno would deliver them
   * only every 30 ms or so, and the thread would stand idle.
   */
  poll(): void;
}

/** The main thread stops this often, to send the others tasks and to handle Ctrl-C. */
const SLICE_MILLISECONDS = 1;

/** The main thread is the first worker, so a short job is over before any other has loaded. */
export function openPool<Name extends TaskName>(
  name: Name,
  { flags, entry }: Pick<Invocation, "flags" | "entry">,
): WorkerPool<Task<Name>, Result<Name>> {
  const perform = TASKS[name] as (task: Task<Name>) => Job<Result<Name>>;
  const others: Thread<Task<Name>, Result<Name>>[] = [];
  return new WorkerPool(flags.jobs ?? availableParallelism(), (index) => {
    if (index === 0) return mainThread(perform, others);
    others.push(workerThread(name, entry));
    return others.at(-1)!;
  });
}

function mainThread<T, R>(perform: (task: T) => Job<R>, others: Thread<T, R>[]): PoolWorker<T, R> {
  let last: Promise<unknown> = Promise.resolve();
  let sliceEnd = 0;
  let isClosed = false;

  async function drive(job: Job<R>): Promise<R> {
    while (!isClosed) {
      if (performance.now() > sliceEnd) {
        others.forEach((thread) => thread.poll());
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
function workerThread<T, R>(name: TaskName, entry: URL): Thread<T, R> {
  const { port1: port, port2 } = new MessageChannel();
  const workerData: Assignment = { name, port: port2 };
  const thread = new Worker(entry, { workerData, transferList: [port2] });
  const waiting = new Map<number, (result: R) => void>();
  let asked = 0;
  const nextAnswer = (): Promise<R> => new Promise((resolve) => waiting.set(asked++, resolve));

  function receive({ number, json }: Answer): void {
    waiting.get(number)!(JSON.parse(json));
    waiting.delete(number);
  }

  port.on("message", receive);
  return {
    ready: nextAnswer(),
    play(task): Promise<R> {
      port.postMessage(task);
      return nextAnswer();
    },
    poll(): void {
      for (let next; (next = receiveMessageOnPort(port));) receive(next.message);
    },
    close(): void {
      port.close();
      thread.terminate();
    },
  };
}
