import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_IDS, type GameId } from "../../../engine/descriptors.ts";
import { useGames, useGameWords } from "../../../platform/game_views.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { savedPrograms } from "../library.ts";
import { useShowMore } from "../long_list.tsx";
import { SearchField, searchPrograms } from "../search.tsx";
import { libraryStrings } from "../strings.ts";
import { GameMark } from "./game_mark.tsx";
import { ProgramRow } from "./program_row.tsx";
import { libraryPageStrings } from "./strings.ts";

const FILTERS = ["all", ...GAME_IDS] as const;

export function ProgramList(): VNode {
  const t = useStrings(libraryPageStrings);
  const { nothingFound } = useStrings(libraryStrings);
  const games = useGames();
  const wordsOf = useGameWords();
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<GameId | "all">("all");
  const programs = savedPrograms(filter === "all" ? undefined : filter);
  const [found, more] = useShowMore(searchPrograms(programs, query, games), `${filter} ${query}`);
  if (savedPrograms().length === 0) return <Empty />;

  const options = FILTERS.map((value) => ({
    value,
    label: value === "all" ? t.allGames : wordsOf(value).shortName,
  }));
  return (
    <section class="panel stack" aria-label={t.programs}>
      <div class="library-filters">
        <SearchField query={query} onChange={setQuery} />
        <Segmented<GameId | "all">
          label={t.game}
          hideLabel
          options={options}
          value={filter}
          onChange={setFilter}
        />
      </div>
      {found.length === 0
        ? <p class="muted" role="status">{nothingFound}</p>
        : (
          <ul class="program-list">
            {found.map((program) => <ProgramRow key={program.id} program={program} />)}
          </ul>
        )}
      {more}
    </section>
  );
}

function Empty(): VNode {
  const site = useSite();
  const wordsOf = useGameWords();
  const t = useStrings(libraryPageStrings);
  return (
    <section class="panel stack library-empty">
      <h2>{t.empty}</h2>
      <p class="muted">{t.emptyHint}</p>
      <div class="library-starts">
        {GAME_IDS.map((game) => (
          <a key={game} class="button" href={pageUrl(site, `/${game}`)}>
            <GameMark game={game} />
            {wordsOf(game).start}
          </a>
        ))}
      </div>
    </section>
  );
}
