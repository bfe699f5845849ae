import type { Job } from "../../job.ts";
import type { AutoWarBattle } from "../battle.ts";
import type { Program, Sensor } from "../commands.ts";
import { numberOf } from "../machine/assemble.ts";
import { NONE, ROBOT } from "../machine/layout.ts";
import { unreadMessage } from "../machine/step.ts";
import { registersOf } from "../result.ts";
import type { Address, RobotReport, RobotState, TraceEntry } from "../types.ts";
import { type AutoWarHistory, battleAt, findDeath, replaySteps } from "./replay.ts";

const { ID, CELL, FACING, ENERGY, PC, POINTER, STEERING, PARENT, BORN_AT, DIVISIONS } = ROBOT;

export function* reportRobot(
  { robot: id }: { robot: number },
  history: AutoWarHistory,
): Job<RobotReport | null> {
  const present = yield* battleAt(history, history.now);
  if (id < 0 || id >= present.world.births) return null;
  const children = childrenOf(present, id);
  const death = yield* findDeath(history, present, id);

  const battle = death ? yield* battleAt(history, death.moment) : present;
  const { world } = battle;
  const robot = world.find(id);
  return {
    id,
    team: world.teamOf(robot),
    parent: orNull(world.memory[PARENT + robot]),
    bornAt: world.memory[BORN_AT + robot],
    children,
    divisions: world.memory[DIVISIONS + robot],
    state: stateOf(battle, robot),
    death,
  };
}

function orNull(value: number): number | null {
  return value === NONE ? null : value;
}

function childrenOf({ world }: AutoWarBattle, id: number): number[] {
  const { memory } = world;
  return world.living().filter((robot) => memory[PARENT + robot] === id)
    .map((robot) => memory[ID + robot]);
}

function stateOf(battle: AutoWarBattle, robot: number): RobotState {
  const { world } = battle;
  const { memory } = world;
  const program = world.programs[world.teamOf(robot)];
  const locate = (address: number): Address => addressIn(program, world.indexOf(address));
  const sense = (sensor: Sensor): number => world.read(robot, sensor);
  const current = locate(memory[PC + robot]);
  return {
    cell: memory[CELL + robot],
    facing: memory[FACING + robot],
    energy: memory[ENERGY + robot],
    registers: registersOf(world, robot),
    sensors: { D: sense("D"), E: sense("E"), M: sense("M"), N: sense("N") },
    ahead: world.whatIsAhead(robot),
    unitsLeft: battle.unitsLeftTo(robot),
    current,
    stack: world.stackOf(robot).map(locate),
    message: unreadMessage(world, robot),
    pointer: orNull(memory[POINTER + robot]),
    steering: memory[STEERING + robot] !== 0,
    radioRange: radioRange(program, current.command),
  };
}

function addressIn({ labels }: Program, command: number): Address {
  const label = labels.findLast(({ index }) => index <= command);
  return { command, label: label?.name ?? null, offset: command - (label?.index ?? 0) };
}

function radioRange({ commands }: Program, current: number): number | null {
  if (commands[current].letter === "S") return numberOf(commands[current]);
  const ranges = commands.filter(({ letter }) => letter === "S").map(numberOf);
  return ranges.length > 0 ? Math.max(...ranges) : null;
}

const TRACE_TICKS = 16;
const TRACE_ENTRIES = 40;

export function* traceRobot(
  { robot }: { robot: number },
  history: AutoWarHistory,
): Job<TraceEntry[]> {
  const present = yield* battleAt(history, history.now);
  const death = yield* findDeath(history, present, robot);
  const until = death ? { tick: death.moment.tick, step: death.moment.step + 1 } : history.now;

  const battle = yield* battleAt(history, { tick: Math.max(0, until.tick - TRACE_TICKS), step: 0 });
  const entries: TraceEntry[] = [];
  yield* replaySteps(battle, until, (step, moment) => {
    if (step.actor === robot || step.target?.robot === robot) entries.push({ moment, step });
  });
  return entries.slice(-TRACE_ENTRIES);
}
