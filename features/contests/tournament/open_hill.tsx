// Putting another hill on the page: a new one, a built-in one, an earlier one, or a link's.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decodeHillLink } from "../../../engine/contest/tournament/files.ts";
import type { Hill } from "../../../engine/contest/tournament/tournament.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../../../engine/diagnostic.ts";
import { decodeLink } from "../../../engine/links/mod.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { inSlices } from "../../../platform/slices.ts";
import { MenuDialog } from "../../../platform/ui/choice_list.tsx";
import { Icon, IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE, PLUS, TROPHY } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import { WayBack } from "../../../platform/ui/way_back.tsx";
import { tidyName } from "../../library/names.ts";
import { forwardLink, isLevelLink } from "../../links/links.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import { linkStrings } from "../../links/strings.ts";
import { contestWording } from "../diagnostics.ts";
import { contestStrings } from "../report_strings.ts";
import { contestPageStrings } from "../strings.ts";
import {
  emptyHill,
  hillOfSetup,
  type HillResult,
  isWork,
  roundsIn,
  type Seat,
} from "./kept_hill.ts";
import { tournamentStrings } from "./strings.ts";
import type { TournamentModel } from "./tournament_model.ts";

const loadCatalog = (): Promise<typeof import("../../../content/hills/catalog.ts")> =>
  import("../../../content/hills/catalog.ts");

/** Opens a hill in place of the present one, and says that that one is kept. */
export function useOpenHill(model: TournamentModel): (result: HillResult) => Promise<void> {
  const t = useStrings(tournamentStrings);
  return async (result) => {
    await model.store.parseAll(result.plan.entrants);
    const hill = await inSlices(model.hillFor(result));
    const hadWork = isWork(model.hill.peek());
    const run = model.undoable(() => model.open(hill));
    if (hadWork) toast(t.opened, { action: { label: t.undo, run } });
    scrollTo(0, 0);
  };
}

/** Opens the hill that the page's address holds or names, or says what is wrong with it. */
export function HillInAddress({ model }: { model: TournamentModel }): VNode | null {
  const { lang } = useSite();
  const t = useStrings(linkStrings);
  const openHill = useOpenHill(model);
  const [problem, setProblem] = useState<Diagnostic[] | null>(null);
  const { game } = model.store;

  async function builtIn(id: string): Promise<Parsed<Hill>> {
    const { findHill, hillIn } = await loadCatalog();
    const hill = findHill(id.includes("/") ? id : `${game}/${id}`);
    return hill?.conditions.game === game
      ? accept(hillIn(hill, lang))
      : refuse(error("hill.not-built-in", { id: tidyName(id) }));
  }

  async function check(): Promise<void> {
    const { hash, pathname } = location;
    const id = new URLSearchParams(hash.slice(1)).get("hill");
    const link = decodeLink(hash);
    if (id === null && !link.ok && link.diagnostics[0].code === "link.missing") return;
    if (link.ok || isLevelLink(link)) return forwardLink();
    const hill = id === null ? decodeHillLink(hash) : await builtIn(id);
    if (hill.ok && hill.value.plan.conditions.game !== game) return forwardLink();
    await model.store.load();
    setProblem(hill.ok ? null : hill.diagnostics);
    if (!hill.ok) return;
    await openHill({ ...hill.value, ...id === null && { isUnverified: true } });
    // So that a reload does not undo later work.
    history.replaceState(history.state, "", pathname);
  }

  useEffect(() => {
    addEventListener("hashchange", check);
    check();
    return () => removeEventListener("hashchange", check);
  }, []);

  return problem && (
    <Notice tone="danger">
      <div class="link-problem">
        <p>
          <strong>{t.cannotOpen}</strong>{" "}
          <ProblemText diagnostics={problem} wording={contestWording} />
        </p>
        <IconButton shape={CLOSE} label={t.dismiss} onClick={() => setProblem(null)} />
      </div>
    </Notice>
  );
}

/** Starts an empty hill or a copy of a built-in one, and brings back whatever was replaced. */
export function OtherHills({ model }: { model: TournamentModel }): VNode {
  const { lang } = useSite();
  const t = useStrings(tournamentStrings);
  const shared = useStrings(contestPageStrings);
  const { someNames, rounds } = useStrings(contestStrings);
  const openHill = useOpenHill(model);
  const [isChoosing, setChoosing] = useState(false);
  const catalog = useLazy(isChoosing, loadCatalog);
  const { store } = model;
  const present = model.hill.value;

  const builtIn = catalog?.HILLS.filter(({ conditions }) => conditions.game === store.game)
    .map((hill) => ({
      label: t.builtInHill(hill.name[lang]),
      detail: hill.about[lang],
      shape: TROPHY,
      choose: () => openHill(catalog.hillIn(hill, lang)),
    })) ?? [];
  const empty = {
    label: t.emptyHill,
    detail: t.emptyHillNote,
    shape: PLUS,
    choose: () => model.open(emptyHill(store.game)),
  };
  const title = isWork(present) ? t.newHill : t.fromBuiltIn;
  const describe = (name: string | undefined, bots: readonly { name: string }[]): string =>
    [tidyName(name ?? ""), someNames(bots.map(({ name }) => tidyName(name)))].filter(Boolean)
      .join(": ") || t.entrants(0);
  const nameOf = ({ name, bot }: Seat): { name: string } => name ? { name } : store.resolve(bot);

  return (
    <div class="row">
      <button type="button" class="button" onClick={() => setChoosing(true)}>
        <Icon shape={TROPHY} />
        {title}
      </button>
      <WayBack
        replaced={model.stored.kept}
        label={t.earlierHill}
        describe={(hill) => describe(hill?.settings.name, hill?.seats.map(nameOf) ?? [])}
        present={present}
        onRestore={(hill) => hill && model.open(hill)}
      />
      <WayBack
        replaced={model.earlierResults}
        label={shared.earlierResult}
        describe={(result) =>
          `${describe(result.plan.name, result.plan.entrants)}: ${rounds(roundsIn(result))}`}
        present={present.result}
        onRestore={openHill}
      />
      <WayBack
        replaced={model.oldSetups}
        label={t.earlierEntrants}
        describe={({ seats }) => describe("", store.resolveAll(seats))}
        onRestore={(setup) => model.open(hillOfSetup(setup))}
      />
      {isChoosing && (
        <MenuDialog
          title={title}
          choices={isWork(present) ? [empty, ...builtIn] : builtIn}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
