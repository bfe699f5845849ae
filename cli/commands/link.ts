import { battleLink } from "../../engine/contest/match/match.ts";
import { MAX_TEAMS, readBattleScenario } from "../../engine/contest/scenario.ts";
import { isError } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import {
  CHAT_LIMIT,
  encodeLink,
  linkPath,
  type LinkPayload,
  oversizeLinkError,
} from "../../engine/links/mod.ts";
import { withoutCaseFields } from "../../engine/run_scenario.ts";
import { readJson } from "../../engine/schema.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import { contestStrings } from "../../features/contests/report_strings.ts";
import type { Language } from "../../platform/language.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { CONDITION_FLAGS } from "../flags.ts";
import { cliHelp } from "../help_strings.ts";
import { battleGameOf, conditionsFor, loadAll, requireValid } from "../input/bots.ts";
import { labelOf } from "../input/bytes.ts";
import { jsonIn, type Loaded, readOperands } from "../input/programs.ts";
import { describeAll } from "../terminal.ts";

export default async function link(invocation: Invocation): Promise<void> {
  const { operands, flags, terminal } = invocation;
  if (!flags.base) throw new UsageFailure(terminal.words.needsBase);
  if (operands.length === 0) throw new UsageFailure(terminal.words.needsFile);
  const whole = await payloadOf(invocation);
  if (flags.author && whole.kind === "battle") {
    throw new UsageFailure(`--author: ${cliHelp[terminal.lang].flags.author}.`);
  }
  const payload = flags.strip ? stripped(whole) : whole;
  const tooLarge = oversizeLinkError(payload);
  if (tooLarge) throw new Failure(terminal.word(tooLarge));
  const address = addressOf(payload, flags.base, terminal.lang);
  terminal.print(address);
  if (address.length > CHAT_LIMIT) {
    terminal.say(terminal.words.longLink(address.length, CHAT_LIMIT));
  }
}

async function payloadOf(invocation: Invocation): Promise<LinkPayload> {
  const operands = await readOperands(invocation.operands, invocation);
  const json = operands.length === 1 && jsonIn(operands[0]);
  if (json) return scenarioPayload(json, labelOf(operands[0].text), invocation);
  const programs = loadAll(operands, invocation);
  const isBattle = programs.length > 1 || CONDITION_FLAGS.some((name) => name in invocation.flags);
  return isBattle ? battlePayload(programs, invocation) : programPayload(programs[0], invocation);
}

function programPayload(program: Loaded, { flags, terminal }: Invocation): LinkPayload {
  const { game, name, text } = program;
  const author = flags.author ?? program.author;
  const errors = SYNTAXES[game].parse(text).diagnostics.filter(isError);
  if (errors.length === 0) return { kind: "program", game, name, text, ...author && { author } };
  terminal.say(...describeAll(errors, program, terminal));
  throw new Failure();
}

function battlePayload(bots: Loaded[], invocation: Invocation): LinkPayload {
  if (bots.length > MAX_TEAMS) {
    throw new UsageFailure(invocation.terminal.words.botCount(1, MAX_TEAMS, bots.length));
  }
  requireValid(bots, invocation);
  const conditions = conditionsFor(battleGameOf(bots[0].game, invocation), invocation);
  const programs = bots.map(({ text }) => text);
  return battleLink({ ...conditions, programs }, bots.map(({ name }) => name));
}

function scenarioPayload(json: string, source: string, { terminal }: Invocation): LinkPayload {
  const data = withoutCaseFields(terminal.expect(readJson(json), source) as object);
  const scenario = terminal.expect(readBattleScenario(BATTLE_GAMES, data), source);
  const names = scenario.programs.map((_, team) =>
    `${contestStrings[terminal.lang].bot} ${team + 1}`
  );
  return battleLink(scenario, names);
}

function stripped(payload: LinkPayload): LinkPayload {
  if (payload.kind === "program") {
    return { ...payload, text: SYNTAXES[payload.game].strip(payload.text) };
  }
  const { game, programs } = payload.scenario;
  const scenario = { ...payload.scenario, programs: programs.map(SYNTAXES[game].strip) };
  return { ...payload, scenario };
}

/** A link below a site's root. The address of any of its pages will do for the root. */
export function addressOf(payload: LinkPayload, base: URL, language: Language): string {
  return pageAddress(`${linkPath(payload)}#${encodeLink(payload)}`, base, language);
}

export function pageAddress(path: string, base: URL, language: Language): string {
  const [, root, baseLanguage] = /^(.*?)(?:\/(en|ru)(?:\/.*)?)?\/*$/.exec(base.pathname)!;
  return `${base.origin}${root}/${baseLanguage ?? language}${path}`;
}
