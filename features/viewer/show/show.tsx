import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { checksum } from "../../../engine/checksum.ts";
import { END } from "../../../engine/contest/game.ts";
import type { Hill } from "../../../engine/contest/tournament/tournament.ts";
import type { Parsed } from "../../../engine/diagnostic.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import type { ViewerBoard } from "../../../platform/arena/board_view.ts";
import { arenaStrings } from "../../../platform/arena/strings.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { tabStorage } from "../../../platform/store/web_storage.ts";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { LEFT, PAUSE, PLAY, RESTART, RIGHT } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { ProblemText } from "../../links/problem_text.tsx";
import { paceOf, WATCHING } from "../pace.ts";
import type { Rehearsal } from "../rehearsal.ts";
import { viewerStrings } from "../strings.ts";
import { usePacedArena, Viewer } from "../viewer.tsx";
import { type Bracket, bracketOf, type Pairing } from "./bracket.ts";
import { representativeBattle } from "./representative.ts";
import { BracketView, MatchResult, Podium, stageName } from "./results.tsx";
import { showStrings } from "./strings.ts";

interface ShowProps {
  hill: Hill;
  board: ViewerBoard;
  onClose(): void;
}

/** Time to read the names before a battle starts. */
const HOLD_MILLISECONDS = 1200;
/** A second press this soon is a double tap, which would give a battle's end away. */
const DOUBLE_TAP_MILLISECONDS = 500;
const NEXT_KEYS = ["Space", "PageDown", "ArrowRight"];
const BACK_KEYS = ["PageUp", "ArrowLeft"];

export function Show(props: ShowProps): VNode {
  const t = useStrings(showStrings);
  const { syntax } = useGame(props.hill.plan.conditions.game);
  const bracket = useMemo(() => bracketOf(props.hill, syntax), []);
  return bracket ? <Knockout {...props} bracket={bracket} /> : (
    <div class="viewer-message">
      <Notice tone="warning">{t.unfinished}</Notice>
    </div>
  );
}

/** Step 2n is the bracket before pairing n, and the next step is its battle. The last is the podium. */
function Knockout({ hill, board, bracket, onClose }: ShowProps & { bracket: Bracket }): VNode {
  const t = useStrings(showStrings);
  const { preparing } = useStrings(viewerStrings);
  const { lang } = useSite();
  const { pairings } = bracket;
  const [step, setStep] = useKeptStep(hill, 2 * pairings.length);
  const pairing = pairings.at(step >> 1);
  const isBattle = step % 2 === 1;
  const battle = useBattle(hill, pairing);
  const [arena, setArena] = useState<Arena>();
  const nextButton = useRef<HTMLButtonElement>(null);
  const lastNext = useRef(performance.now());

  // The focus goes back to Next, so that Space does not press the last button again.
  const focusNext = (): void => nextButton.current!.focus();
  const go = (to: number): void => {
    setStep(Math.max(0, to));
    focusNext();
  };
  const next = (): void => {
    if (performance.now() - lastNext.current < DOUBLE_TAP_MILLISECONDS) return;
    lastNext.current = performance.now();
    const frame = arena?.frame.peek();
    if (!pairing) onClose();
    else if (!isBattle || frame?.ending || battle?.ok === false) go(step + 1);
    else if (frame) arena!.seek(END);
  };
  useLayoutEffect(focusNext, []);
  useKeys((event) => {
    if (BACK_KEYS.includes(event.code)) go(step - 1);
    else if (!NEXT_KEYS.includes(event.code)) return false;
    // A presenter's key never closes the show, which would put the table on the wall.
    else if (pairing) next();
    return true;
  }, nextButton);

  const title = pairing ? isBattle ? stageName(bracket, pairing, lang) : hill.plan.name : t.podium;
  return (
    <div class="show-body" data-step={step} data-battle={isBattle}>
      <h2 class="show-title">{title || t.upNext}</h2>
      <div class="show-stage">
        {!pairing && <Podium bracket={bracket} />}
        {pairing && !isBattle && <BracketView bracket={bracket} played={step >> 1} />}
        {isBattle && !battle && <p class="viewer-message" role="status">{preparing}</p>}
        {isBattle && battle?.ok === false && (
          <div class="viewer-message">
            <Notice tone="danger">
              <ProblemText diagnostics={battle.diagnostics} />
            </Notice>
          </div>
        )}
        {isBattle && battle?.ok && (
          <Battle
            key={step}
            board={board}
            pairing={pairing!}
            battle={battle.value}
            onArena={setArena}
          />
        )}
      </div>
      <div class="show-controls">
        {step > 0 && !isBattle && (
          <IconButton
            shape={RESTART}
            label={t.startOver}
            onClick={() => go(0)}
          />
        )}
        {isBattle && arena && <PauseButton arena={arena} onPressed={focusNext} />}
        <button type="button" class="button" disabled={step === 0} onClick={() => go(step - 1)}>
          <Icon shape={LEFT} />
          {t.back}
        </button>
        <button ref={nextButton} type="button" class="button primary" onClick={next}>
          {pairing ? t.next : t.finish}
          <Icon shape={RIGHT} />
        </button>
      </div>
    </div>
  );
}

interface BattleProps {
  board: ViewerBoard;
  pairing: Pairing;
  battle: Rehearsal;
  onArena(arena: Arena | undefined): void;
}

function Battle({ board, pairing, battle: { scenario, summary }, onArena }: BattleProps): VNode {
  const { speed } = useGame(scenario.game).firstVisit;
  const pace = useMemo(() => paceOf(summary, speed, WATCHING), []);
  const arena = usePacedArena(pace);
  useLayoutEffect(() => {
    arena.load(scenario);
    const isUntouched = (): boolean => !arena.frame.peek()?.moment.tick;
    const timer = setTimeout(() => isUntouched() && arena.play(), HOLD_MILLISECONDS);
    onArena(arena);
    return () => {
      clearTimeout(timer);
      onArena(undefined);
    };
  }, []);
  const sides = pairing.slots.map(({ bot }) => ({ ...bot, seat: pairing.seats.indexOf(bot) }));
  return (
    <Viewer arena={arena} board={board} sides={sides}>
      <MatchResult pairing={pairing} />
    </Viewer>
  );
}

function PauseButton({ arena, onPressed }: { arena: Arena; onPressed(): void }): VNode | null {
  const t = useStrings(arenaStrings);
  const playing = arena.playing.value;
  if (arena.frame.value?.ending) return null;
  return (
    <IconButton
      shape={playing ? PAUSE : PLAY}
      label={playing ? t.pause : t.play}
      onClick={(event) => {
        arena.toggle();
        if (event.detail > 0) onPressed();
      }}
    />
  );
}

/** A pairing's battle, which is chosen while the bracket is on the screen. */
function useBattle(hill: Hill, pairing: Pairing | undefined): Parsed<Rehearsal> | undefined {
  const [battles, setBattles] = useState(new Map<Pairing, Parsed<Rehearsal>>());
  useEffect(() => {
    if (!pairing || battles.get(pairing)?.ok) return;
    let isWanted = true;
    representativeBattle(pairing, hill.plan.conditions, { wanted: () => isWanted })
      .then((battle) => battle && setBattles((known) => new Map(known).set(pairing, battle)));
    return () => isWanted = false;
  }, [pairing]);
  return pairing && battles.get(pairing);
}

/** A show that was closed or reloaded half way opens at the bracket that it had reached. */
function useKeptStep({ plan }: Hill, last: number): [number, (step: number) => void] {
  const id = useMemo(() => checksum(JSON.stringify(plan)), []);
  const [step, setStep] = useState(() => {
    const [keptId, kept] = tabStorage.get("show")?.split(" ") ?? [];
    return keptId === id && Number(kept) < last ? Number(kept) & ~1 : 0;
  });
  useLayoutEffect(() => void tabStorage.set("show", `${id} ${step}`), [step]);
  return [step, setStep];
}

/** Keys come here before the board or the page. Space is left to any button but `main`. */
function useKeys(handle: (event: KeyboardEvent) => boolean, main: { current: unknown }): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target, code, repeat, ctrlKey, metaKey, altKey } = event;
      const isOtherButton = target instanceof HTMLButtonElement && target !== main.current;
      if (ctrlKey || metaKey || altKey || (code === "Space" && isOtherButton)) return;
      const isOurs = repeat ? [...NEXT_KEYS, ...BACK_KEYS].includes(code) : handle(event);
      if (!isOurs) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  });
}
