import { accept, type Parsed, unwrap } from "../diagnostic.ts";
import { readShape } from "../schema.ts";
import { cellOf, PROGRAM_CELLS } from "./address.ts";
import { advance, History } from "./history.ts";
import type { KeyName } from "./keys.ts";
import { stop } from "./machine/control.ts";
import { pressKey } from "./machine/keyboard.ts";
import { applySetup, machineWith, setupSchema } from "./machine/setup.ts";
import { type Machine, powerOn } from "./machine/state.ts";
import { viewMachine } from "./machine/view.ts";
import { readSaved, writeSaved } from "./saved.ts";
import type {
  Angle,
  Calculator,
  CalculatorView,
  SavedCalculator,
  Setup,
  Slice,
  Status,
} from "./types.ts";

const LONGEST_SLICE = 50_000;

export class CalculatorSession implements Calculator {
  #machine: Machine = machineWith({});
  #history = new History();
  #breakpoints: boolean[] = [];
  /** Has no meaning unless the machine is running. */
  #paused = false;

  view(): CalculatorView {
    return {
      ...viewMachine(this.#machine),
      status: this.#status,
      breakpoints: this.#breakpointCells,
      canStepBack: !this.#history.isEmpty,
    };
  }

  load(setup: Setup): CalculatorView {
    return this.#replace(machineWith(unwrap(readShape(setupSchema, setup))));
  }

  write(setup: Setup): CalculatorView {
    const checked = unwrap(readShape(setupSchema, setup));
    return this.#change((machine) => {
      machine.on = true;
      if (machine.running) stop(machine);
      applySetup(machine, checked);
    });
  }

  press(keys: readonly KeyName[]): CalculatorView {
    for (const key of keys) this.#pressOne(key);
    return this.view();
  }

  setAngle(angle: Angle): CalculatorView {
    return this.#change((machine) => machine.angle = angle);
  }

  setPower(on: boolean): CalculatorView {
    const { angle, rules } = this.#machine;
    if (on === this.#machine.on) return this.view();
    return this.#replace({ ...powerOn(angle, rules), on });
  }

  run({ instructions = LONGEST_SLICE, seconds = Infinity }: Slice = {}): CalculatorView {
    if (this.#status !== "running") return this.view();
    const machine = this.#machine;
    const deadline = machine.centiseconds + seconds * 100;
    let left = Math.min(instructions, LONGEST_SLICE);
    do {
      this.#advance();
      this.#paused = this.#atBreakpoint;
    } while (machine.running && !this.#paused && --left > 0 && machine.centiseconds < deadline);
    return this.view();
  }

  pause(): CalculatorView {
    this.#paused = true;
    return this.view();
  }

  stop(): CalculatorView {
    return this.#machine.running ? this.#change(stop) : this.view();
  }

  step(): CalculatorView {
    const { on, programming, pending } = this.#machine;
    if (!on) return this.view();
    if (programming || pending.length > 0) this.#change(cancelKeyboardInput);
    this.#advance();
    return this.pause();
  }

  stepBack(): CalculatorView {
    this.#machine = this.#history.takeBack() ?? this.#machine;
    return this.pause();
  }

  setBreakpoints(cells: readonly number[]): CalculatorView {
    this.#breakpoints = Array.from({ length: PROGRAM_CELLS }, (_, cell) => cells.includes(cell));
    return this.view();
  }

  clearNotes(): CalculatorView {
    this.#machine.notes = [];
    return this.view();
  }

  save(): SavedCalculator {
    return writeSaved(this.#machine, this.#breakpointCells);
  }

  restore(data: unknown): Parsed<CalculatorView> {
    const saved = readSaved(data);
    if (!saved.ok) return saved;
    this.#machine = saved.value.machine;
    this.#history = new History();
    this.#paused = true;
    return accept(this.setBreakpoints(saved.value.breakpoints));
  }

  get #status(): Status {
    if (!this.#machine.on) return "off";
    return !this.#machine.running ? "idle" : this.#paused ? "paused" : "running";
  }

  get #atBreakpoint(): boolean {
    return this.#breakpoints[cellOf(this.#machine.counter)] === true;
  }

  get #breakpointCells(): number[] {
    return this.#breakpoints.flatMap((set, cell) => set ? [cell] : []);
  }

  #pressOne(key: KeyName): void {
    const status = this.#status;
    if (status === "off") return;
    if (status === "paused" && key === "R/S") {
      this.#paused = false;
      return;
    }
    this.#history.beforeChange(this.#machine);
    if (status === "paused") stop(this.#machine);
    pressKey(this.#machine, key);
    if (status !== "running") this.#paused = this.#atBreakpoint;
  }

  #advance(): void {
    this.#history.beforeAdvance(this.#machine);
    advance(this.#machine);
  }

  #change(edit: (machine: Machine) => void): CalculatorView {
    this.#history.beforeChange(this.#machine);
    edit(this.#machine);
    return this.view();
  }

  #replace(machine: Machine): CalculatorView {
    this.#history.beforeChange(this.#machine);
    this.#machine = machine;
    return this.view();
  }
}

/** A program cannot run in programming mode, nor in the middle of a key sequence. */
function cancelKeyboardInput(machine: Machine): void {
  machine.programming = false;
  machine.pending = [];
}
