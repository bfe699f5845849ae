import { executeNext } from "./machine/execute.ts";
import { copyMachine, type Machine } from "./machine/state.ts";

/** A change such as a key, or a run of instructions, with the machine as it was before. */
interface Entry {
  before: Machine;
  /** 0 for a change. */
  instructions: number;
}

const MAX_ENTRIES = 2048;
const MAX_INSTRUCTIONS_PER_ENTRY = 2048;

/** One instruction as a running program does it, whether or not one was running. */
export function advance(machine: Machine): void {
  machine.running = true;
  executeNext(machine);
}

/** The history for stepping back. It forgets the oldest entries, so memory stays bounded however long the run. */
export class History {
  readonly #entries: Entry[] = [];

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  beforeChange(machine: Machine): void {
    this.#add(machine, 0);
  }

  beforeAdvance(machine: Machine): void {
    const last = this.#entries.at(-1);
    if (last && last.instructions > 0 && last.instructions < MAX_INSTRUCTIONS_PER_ENTRY) {
      last.instructions++;
    } else this.#add(machine, 1);
  }

  /** The machine one change or instruction ago, if that is remembered. */
  takeBack(): Machine | undefined {
    const last = this.#entries.at(-1);
    if (!last || last.instructions <= 1) return this.#entries.pop()?.before;
    const machine = copyMachine(last.before);
    for (let left = --last.instructions; left > 0; left--) advance(machine);
    return machine;
  }

  #add(machine: Machine, instructions: number): void {
    this.#entries.push({ before: copyMachine(machine), instructions });
    if (this.#entries.length > MAX_ENTRIES) this.#entries.shift();
  }
}
