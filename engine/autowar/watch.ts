// Runs one command through the interpreter, and tells what happened by looking before and after.
import { type Command, COMMANDS, type JumpCondition, type Variable } from "./commands.ts";
import { playTurns } from "./machine/turns.ts";
import { addressOf, CODE, MARKS, ROBOT, unitsOfInstruction } from "./machine/layout.ts";
import { addressOfMessage, sourceOfMessage } from "./machine/radio.ts";
import { occupantAhead, valueOf, whatIsAhead } from "./machine/senses.ts";
import type { World } from "./machine/world.ts";
import { RULES } from "./rules.ts";
import type { Outcome, RobotState, Side, Step, Target } from "./types.ts";

const { ID, POSE, ENERGY, PC, MESSAGE, SENDER, DEPTH, OLDER } = ROBOT;
const { NOBODY, NONE, BADGE_BITS } = MARKS;

const SIDES: readonly Side[] = ["behind", "side", "front", "side"];

/** Runs the robot's next command. `waited` is left for the caller, who knows the time, to fill. */
export function watchCommand(world: World, robot: number): Step {
  const { memory, births } = world;
  const team = world.teamOf(robot);
  const pc = memory[PC + robot];
  const index = world.indexOf(pc);
  const units = unitsOfInstruction(pc);
  const command = world.programs[team].commands[index];
  const pose = memory[POSE + robot];
  const energy = memory[ENERGY + robot];
  const other = occupantAhead(memory, robot) >> BADGE_BITS;
  const otherEnergy = memory[ENERGY + other];
  const foreseen = foresee(world, robot, command);

  playTurns(world, robot, units, memory[ID + robot] + 1);

  const outcome = foreseen ?? hindsight(world, robot, command);
  const hasTarget = outcome.kind === "hit" || outcome.kind === "gave";
  const target = hasTarget ? targetOf(world, other, otherEnergy) : null;
  const child = world.births > births ? youngest(world) : null;
  const energyChange = memory[ENERGY + robot] - energy;
  const kept = outcome.kind === "gave" ? target!.energyChange : energyChange + (child?.energy ?? 0);
  const due = energyDue(command, outcome);
  return {
    team,
    actor: memory[ID + robot],
    command: index,
    letter: command.letter,
    units,
    waited: 0,
    fromCell: pose >> 2,
    fromFacing: pose & 3,
    cell: memory[POSE + robot] >> 2,
    facing: memory[POSE + robot] & 3,
    energy: memory[ENERGY + robot],
    energyChange,
    overflow: due > 0 ? due - kept : 0,
    outcome,
    jumpedTo: labelTaken(command, outcome),
    next: world.indexOf(memory[PC + robot]),
    target,
    child,
  };
}

export function unreadMessage(world: World, robot: number): RobotState["message"] {
  const message = world.memory[MESSAGE + robot];
  if (message === NONE) return null;
  const { commands } = world.programs[world.teamOf(robot)];
  return {
    label: commands[world.memory[CODE.INDEX + addressOfMessage(message)]].label!,
    sender: world.memory[SENDER + robot],
    source: sourceOfMessage(message),
  };
}

/** The outcome of a command that wipes out its own reason, or null if it shows afterwards. */
function foresee(world: World, robot: number, { letter, label }: Command): Outcome | null {
  const { memory } = world;
  const number = memory[CODE.NUMBER + addressOf(memory[PC + robot])];
  const ahead = whatIsAhead(world, robot);
  const depth = memory[DEPTH + robot];
  switch (letter) {
    case "F":
      return ahead === "nothing" ? { kind: "moved" } : { kind: "blocked", ahead };
    case "A": {
      if (ahead !== "enemy") return { kind: "missed", ahead };
      const victim = occupantAhead(memory, robot) >> BADGE_BITS;
      const side = SIDES[(memory[POSE + victim] - memory[POSE + robot]) & 3];
      return { kind: "hit", side, damage: RULES.damage[side] };
    }
    case "T":
      if (ahead !== "ally") return { kind: "missed", ahead };
      return { kind: "gave", amount: Math.min(number, memory[ENERGY + robot] - 1) };
    case "S":
      return { kind: "sent", label: label!, radius: number };
    case "H": {
      const message = unreadMessage(world, robot);
      return message ? { kind: "heard", ...message } : { kind: "no-message" };
    }
    case "G":
    case "C":
      return { kind: "went" };
    case "Q":
      return { kind: depth === 0 ? "stack-empty" : "returned" };
    case "K":
      if (depth === 0) return { kind: "stack-empty" };
      return { kind: "dropped", count: Math.min(number, depth) };
    default:
      return null;
  }
}

function hindsight(world: World, robot: number, { letter, operator, operand }: Command): Outcome {
  if (operator === null) return { kind: "looked", ahead: whatIsAhead(world, robot) };
  const left = valueOf(world, robot, letter as Variable);
  if (operator !== "<" && operator !== ">") return { kind: "computed", result: left };
  const right = typeof operand === "string" ? valueOf(world, robot, operand) : operand!;
  const holds = operator === "<" ? left < right : left > right;
  return { kind: "compared", left, operator, right, holds };
}

function labelTaken({ letter, label }: Command, outcome: Outcome): string | null {
  if (outcome.kind === "heard") return outcome.label;
  return callsForJump(COMMANDS[letter].jumps, outcome) ? label : null;
}

function callsForJump(condition: JumpCondition, outcome: Outcome): boolean {
  switch (outcome.kind) {
    case "looked":
      return condition === "enemy-ahead" ? outcome.ahead === "enemy" : outcome.ahead !== "nothing";
    case "compared":
      return outcome.holds;
    case "computed":
      return outcome.result < 0;
    case "blocked":
    case "missed":
    case "no-message":
    case "stack-empty":
    case "went":
      return true;
    default:
      return false;
  }
}

/** What the actor, or the ally that it gives to, would gain if there were no ceiling. */
function energyDue({ letter }: Command, outcome: Outcome): number {
  if (outcome.kind === "moved") return RULES.moveGain;
  if (outcome.kind === "hit") return outcome.damage;
  if (outcome.kind === "gave") return outcome.amount;
  return letter === "P" ? RULES.pauseGain : 0;
}

function targetOf(world: World, robot: number, energyBefore: number): Target {
  const { memory } = world;
  return {
    robot: memory[ID + robot],
    team: world.teamOf(robot),
    cell: memory[POSE + robot] >> 2,
    facing: memory[POSE + robot] & 3,
    energyChange: memory[ENERGY + robot] - energyBefore,
    died: memory[ENERGY + robot] === 0,
  };
}

function youngest({ memory }: World): Step["child"] {
  const robot = memory[OLDER + NOBODY];
  return { robot: memory[ID + robot], energy: memory[ENERGY + robot] };
}
