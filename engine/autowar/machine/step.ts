// Runs one command through the interpreter, and describes it from the state before and after.
import { type Command, COMMANDS, type JumpCondition, type Variable } from "../commands.ts";
import { RULES } from "../rules.ts";
import type { AttackSide, CommandOutcome, RobotState, Step, Target } from "../types.ts";
import { playTurns } from "./interpreter.ts";
import {
  addressOf,
  addressOfMessage,
  CODE,
  costOf,
  NOBODY,
  NONE,
  ROBOT,
  sourceOfMessage,
} from "./layout.ts";
import type { World } from "./world.ts";

const { ID, CELL, FACING, ENERGY, PC, MESSAGE, SENDER, DEPTH, OLDER } = ROBOT;

/** By the quarter turns from the attacker's facing to the victim's. */
const ATTACK_SIDES: readonly AttackSide[] = ["behind", "side", "front", "side"];

/** Runs the robot's next command. The caller fills in `waited`. */
export function recordStep(world: World, robot: number): Step {
  const { memory, births } = world;
  const team = world.teamOf(robot);
  const pc = memory[PC + robot];
  const index = world.indexOf(pc);
  const units = costOf(pc);
  const command = world.programs[team].commands[index];
  const fromCell = memory[CELL + robot];
  const fromFacing = memory[FACING + robot];
  const energy = memory[ENERGY + robot];
  const other = world.robotAhead(robot);
  const otherEnergy = memory[ENERGY + other];
  const knownOutcome = outcomeBefore(world, robot, command);

  playTurns(world, robot, units, memory[ID + robot] + 1);

  const outcome = knownOutcome ?? outcomeAfter(world, robot, command);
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
    fromCell,
    fromFacing,
    cell: memory[CELL + robot],
    facing: memory[FACING + robot],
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

/** The outcome if it must be read before the command runs, else null. */
function outcomeBefore(
  world: World,
  robot: number,
  { letter, label }: Command,
): CommandOutcome | null {
  const { memory } = world;
  const number = memory[CODE.NUMBER + addressOf(memory[PC + robot])];
  const ahead = world.whatIsAhead(robot);
  const depth = memory[DEPTH + robot];
  switch (letter) {
    case "F":
      return ahead === "nothing" ? { kind: "moved" } : { kind: "blocked", ahead };
    case "A": {
      if (ahead !== "enemy") return { kind: "missed", ahead };
      const victim = world.robotAhead(robot);
      const side = ATTACK_SIDES[(memory[FACING + victim] - memory[FACING + robot] + 4) % 4];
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

function outcomeAfter(
  world: World,
  robot: number,
  { letter, operator, operand }: Command,
): CommandOutcome {
  if (operator === null) return { kind: "looked", ahead: world.whatIsAhead(robot) };
  const left = world.read(robot, letter as Variable);
  if (operator !== "<" && operator !== ">") return { kind: "computed", result: left };
  const right = typeof operand === "string" ? world.read(robot, operand) : operand!;
  const holds = operator === "<" ? left < right : left > right;
  return { kind: "compared", left, operator, right, holds };
}

function labelTaken({ letter, label }: Command, outcome: CommandOutcome): string | null {
  if (outcome.kind === "heard") return outcome.label;
  return meetsJumpCondition(COMMANDS[letter].jumps, outcome) ? label : null;
}

function meetsJumpCondition(condition: JumpCondition, outcome: CommandOutcome): boolean {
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

/** What the actor, or the ally that it gives to, would gain without the energy cap. */
function energyDue({ letter }: Command, outcome: CommandOutcome): number {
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
    cell: memory[CELL + robot],
    facing: memory[FACING + robot],
    energyChange: memory[ENERGY + robot] - energyBefore,
    died: memory[ENERGY + robot] === 0,
  };
}

function youngest({ memory }: World): Step["child"] {
  const robot = memory[OLDER + NOBODY];
  return { robot: memory[ID + robot], energy: memory[ENERGY + robot] };
}
