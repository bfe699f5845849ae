// The page that a bot's link opens. The link stays in its address.
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BattleGameId } from "../../engine/descriptors.ts";
import { accept, type Parsed } from "../../engine/diagnostic.ts";
import { hasLink, programsOf } from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { type BattleViews, useGame } from "../../platform/game_views.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { lazyComponent } from "../../platform/ui/use_lazy.ts";
import { WithCode } from "../../platform/ui/with_code.tsx";
import type { LevelProps } from "../levels/level_screen.tsx";
import { loadLibrary, savedPrograms } from "../library/library.ts";
import { linkUrl, watchLinks } from "../links/links.ts";
import { AnswerButtons, ChallengeMenu, TheirBotButtons } from "./actions.tsx";
import { answerOf, challengeId, challengeLevel, challengerOf, ownBot } from "./challenge.ts";
import { challengeStrings } from "./strings.ts";

const NoChallenge = lazyComponent(async () => (await import("./no_challenge.tsx")).NoChallenge);

interface ChallengePageProps {
  game: BattleGameId;
  /** The game's level screen. */
  Screen: FunctionComponent<LevelProps>;
}

export function ChallengePage({ game: id, Screen }: ChallengePageProps): VNode {
  const game = useGame(id);
  const link = useChallenger(game);
  const t = useStrings(challengeStrings);
  if (!link?.ok) {
    return (
      <div class="challenge-none stack">
        <h1>{t.title}</h1>
        {link !== undefined && <NoChallenge link={link} />}
      </div>
    );
  }
  return (
    <Challenge key={JSON.stringify(link.value)} {...{ game, Screen }} challenger={link.value} />
  );
}

/** The bot in the address: null if there is none, and undefined until that is known. */
function useChallenger({ syntax }: BattleViews): Parsed<Program> | null | undefined {
  const site = useSite();
  const [link, setLink] = useState<Parsed<Program> | null>();
  useLayoutEffect(() => {
    if (!hasLink(location.hash)) setLink(null);
    return watchLinks(async (link) => {
      // The level's start depends on the library.
      await loadLibrary();
      if (!link.ok) return setLink(link);
      const [bot] = programsOf(link.value);
      if (syntax.parse(bot.text).ok) setLink(accept(challengerOf(bot)));
      else location.replace(linkUrl(site, link.value));
    });
  }, []);
  return link;
}

interface ChallengeProps extends Pick<ChallengePageProps, "Screen"> {
  game: BattleViews;
  challenger: Program;
}

function Challenge({ game, challenger, Screen }: ChallengeProps): VNode {
  const { lang } = useSite();
  const t = useStrings(challengeStrings);
  const { about, starter, suggestion } = game.challenge.words[lang];
  const [own] = useState(() => ownBot(savedPrograms(game.id), challenger, game));
  const [picked, setPicked] = useState<NamedText>();
  const level = useMemo(() => challengeLevel(game, challenger, own, lang), []);
  const answer = (text: string): Program =>
    answerOf(
      { game: game.id, name: (picked ?? own ?? starter).name, text },
      savedPrograms(game.id),
    );
  return (
    <Screen
      id={challengeId(challenger)}
      level={level}
      manual={game.challenge.manual}
      autoplay
      intro={({ text }) => (
        <>
          <p class="challenge-about" data-begun={text !== level.start}>{about} {t.inBlue}</p>
          {!own && !picked && (
            <p class="challenge-suggestion">
              <WithCode text={suggestion} />
            </p>
          )}
        </>
      )}
      actions={({ text, trial, replace }) => (
        <ChallengeMenu
          {...{ game, challenger, level, trial }}
          answer={() => answer(text)}
          onPick={(bot) => {
            setPicked(bot);
            replace(bot.text);
          }}
        />
      )}
      idle={({ text, trial }) => (
        <TheirBotButtons
          {...{ challenger, level, trial }}
          answer={() => answer(text)}
        />
      )}
      next={({ text }) => <AnswerButtons game={game} answer={() => answer(text)} />}
    />
  );
}
