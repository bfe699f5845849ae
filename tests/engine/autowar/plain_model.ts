// The rules written the plain way, an object to a robot. It is the specification of
// `engine/autowar/machine/interpreter.ts` and the benchmark's baseline, so it is never tuned.
import { unitsOf } from "../../../engine/autowar/commands.ts";
import { autowarSyntax } from "../../../engine/autowar/syntax.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { Random } from "../../../engine/random.ts";

const FACINGS = ["N", "E", "S", "W"];
const STEPS = [{ x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }];

function compile(text) {
  const { commands, labels } = unwrap(autowarSyntax.parse(text));
  return {
    commands: commands.map((command) => ({ ...command, units: unitsOf(command) })),
    labels: new Map(labels.map(({ name, index }) => [name, index % commands.length])),
  };
}

export class PlainBattle {
  tick = 0;
  turns = 0;
  births = 0;
  robots = [];

  constructor({ size = 20, seed = 0, ticks = 2000, programs, robots }) {
    this.size = size;
    this.ticks = ticks;
    this.programs = programs.map(compile);
    this.random = new Random(seed);
    this.grid = Array.from({ length: size }, () => Array(size).fill(null));
    for (const robot of robots ?? this.startingRobots()) {
      const { team, x, y, facing, energy = 50, registers: [X, Y, Z] = [0, 0, 0] } = robot;
      this.add(team, x, y, FACINGS.indexOf(facing), energy, { X, Y, Z });
    }
  }

  startingRobots() {
    const a = Math.floor(this.size / 4);
    const b = a + Math.floor(this.size / 2);
    const points = [[a, a], [b, b], [b, a], [a, b]];
    const teams = this.programs.map((_, team) => team);
    this.random.shuffle(teams);
    return teams.map((team, k) => {
      const [x, y] = points[k];
      return { team, x, y, facing: FACINGS[this.random.below(4)] };
    });
  }

  add(team, x, y, facing, energy, registers) {
    // deno-fmt-ignore
    const robot = {
      id: this.births++, team, x, y, facing, energy, registers,
      pc: 0, stack: [], message: null, pointer: null, steering: false,
    };
    this.robots.push(robot);
    this.grid[y][x] = robot;
    return robot;
  }

  play() {
    while (this.tick < this.ticks) {
      for (const robot of [...this.robots]) if (robot.energy > 0) this.takeTurn(robot);
      this.robots = this.robots.filter((robot) => robot.energy > 0);
      this.tick++;
      const teamsLeft = new Set(this.robots.map((robot) => robot.team)).size;
      if (teamsLeft <= (this.programs.length > 1 ? 1 : 0)) break;
    }
    return this;
  }

  takeTurn(robot) {
    const { commands, labels } = this.programs[robot.team];
    let left = 20;
    this.turns++;
    while (robot.energy > 0 && commands[robot.pc].units <= left) {
      const command = commands[robot.pc];
      left -= command.units;
      robot.pc = (robot.pc + 1) % commands.length;
      if (this.execute(robot, command) && command.label) robot.pc = labels.get(command.label);
    }
  }

  /** Whether the command jumps. */
  execute(robot, command) {
    switch (command.letter) {
      case "F":
        return this.forward(robot);
      case "L":
        return this.turn(robot, 3);
      case "R":
        return this.turn(robot, 1);
      case "B":
        return this.turn(robot, 2);
      case "W":
        return this.turn(robot, this.whereTo(robot));
      case "A":
        return this.attack(robot);
      case "P":
        this.addEnergy(robot, 2);
        return this.enemyAhead(robot) !== null;
      case "I":
        return this.enemyAhead(robot) !== null;
      case "S":
        return this.send(robot, command.operand || 4, command.label);
      case "H":
        return this.hear(robot);
      case "T":
        return this.transfer(robot, command.operand);
      case "O":
        robot.pointer = { x: robot.x, y: robot.y };
        robot.steering = true;
        return this.neighbour(robot, robot.facing) !== null;
      case "G":
        return true;
      case "C":
        this.push(robot);
        return true;
      case "Q":
        if (robot.stack.length === 0) return true;
        robot.pc = robot.stack.pop();
        return false;
      case "K":
        return robot.stack.splice(-(command.operand || 1)).length === 0;
      default:
        return this.calculate(robot, command);
    }
  }

  wrap(coordinate) {
    return (coordinate + this.size) % this.size;
  }

  beside(robot, facing) {
    return { x: this.wrap(robot.x + STEPS[facing].x), y: this.wrap(robot.y + STEPS[facing].y) };
  }

  neighbour(robot, facing) {
    const { x, y } = this.beside(robot, facing);
    return this.grid[y][x];
  }

  enemyAhead(robot) {
    const other = this.neighbour(robot, robot.facing);
    return other && other.team !== robot.team ? other : null;
  }

  distance(a, b) {
    const dx = Math.abs(a.x - b.x);
    const dy = Math.abs(a.y - b.y);
    return Math.min(dx, this.size - dx) + Math.min(dy, this.size - dy);
  }

  addEnergy(robot, amount) {
    robot.energy = Math.min(200, robot.energy + amount);
    if (robot.energy <= 0) this.grid[robot.y][robot.x] = null;
  }

  forward(robot) {
    if (this.neighbour(robot, robot.facing)) {
      this.addEnergy(robot, -1);
      return true;
    }
    const { x, y } = robot;
    this.grid[y][x] = null;
    Object.assign(robot, this.beside(robot, robot.facing));
    this.grid[robot.y][robot.x] = robot;
    this.addEnergy(robot, 2);
    if (robot.energy >= 100) {
      const share = Math.floor(robot.energy / 2);
      robot.energy -= share;
      const child = this.add(robot.team, x, y, robot.facing, share, { ...robot.registers });
      child.message = robot.message;
      child.pointer = robot.pointer;
      child.steering = robot.steering;
    }
    return false;
  }

  turn(robot, quarters) {
    robot.facing = (robot.facing + quarters) % 4;
    return this.neighbour(robot, robot.facing) !== null;
  }

  whereTo(robot) {
    if (!robot.steering || this.distance(robot, robot.pointer) === 0) {
      return this.random.below(2) === 0 ? 3 : 1;
    }
    const turns = [0, 1, 3, 2];
    const steps = turns.map((quarters) => {
      const { x, y } = STEPS[(robot.facing + quarters) % 4];
      const count = this.wrap(x * (robot.pointer.x - robot.x) + y * (robot.pointer.y - robot.y));
      return count > this.size / 2 ? 0 : count;
    });
    return turns[steps.indexOf(Math.max(...steps))];
  }

  attack(robot) {
    const enemy = this.enemyAhead(robot);
    if (!enemy) {
      this.addEnergy(robot, -2);
      return true;
    }
    const damage = [20, 10, 5, 10][(enemy.facing - robot.facing + 4) % 4];
    this.addEnergy(enemy, -damage);
    this.addEnergy(robot, damage);
    return false;
  }

  send(robot, radius, label) {
    const message = { label, x: robot.x, y: robot.y };
    for (const other of this.robots) {
      if (other !== robot && other.team === robot.team && this.distance(robot, other) <= radius) {
        other.message = message;
      }
    }
    this.addEnergy(robot, -1);
    return false;
  }

  hear(robot) {
    const { message } = robot;
    robot.steering = message !== null;
    if (!message) return true;
    robot.message = null;
    robot.pointer = { x: message.x, y: message.y };
    this.push(robot);
    robot.pc = this.programs[robot.team].labels.get(message.label);
    return false;
  }

  transfer(robot, offer) {
    const other = this.neighbour(robot, robot.facing);
    if (other?.team !== robot.team) {
      this.addEnergy(robot, -Math.max(1, Math.floor(offer / 10)));
      return true;
    }
    const amount = Math.min(offer, robot.energy - 1);
    this.addEnergy(robot, -amount);
    this.addEnergy(other, amount);
    return false;
  }

  push(robot) {
    robot.stack.push(robot.pc);
    if (robot.stack.length > 32) robot.stack.shift();
  }

  value(robot, operand) {
    if (typeof operand === "number") return operand;
    if (operand === "E") return robot.energy;
    if (operand === "D") return robot.pointer ? this.distance(robot, robot.pointer) : 0;
    if (operand !== "M" && operand !== "N") return robot.registers[operand];
    return [0, 1, 2, 3].map((facing) => this.neighbour(robot, facing))
      .filter((other) => other && (other.team === robot.team) === (operand === "M")).length;
  }

  calculate(robot, { letter, operator, operand }) {
    const left = this.value(robot, letter);
    const right = this.value(robot, operand);
    if (operator === "<") return left < right;
    if (operator === ">") return left > right;
    const result = operator === "=" ? right : operator === "+" ? left + right : left - right;
    robot.registers[letter] = result | 0;
    return robot.registers[letter] < 0;
  }

  result() {
    const teams = this.programs.map((_, team) => {
      const army = this.robots.filter((robot) => robot.team === team);
      return { robots: army.length, energy: army.reduce((sum, { energy }) => sum + energy, 0) };
    });
    const [first, second] = teams.toSorted((a, b) => b.robots - a.robots || b.energy - a.energy);
    const isTie = first.robots === second?.robots && first.energy === second.energy;
    return {
      tick: this.tick,
      winner: first.robots === 0 || isTie ? null : teams.indexOf(first),
      teams,
      robots: this.robots.map(({ id, team, x, y, facing, energy, registers, pc, stack }) => {
        const { X, Y, Z } = registers;
        return { id, team, x, y, facing: FACINGS[facing], energy, registers: [X, Y, Z], pc, stack };
      }),
    };
  }
}
