// What a rule would have caught in the writer's past pieces, to be seen before it is made.

import { style } from '../sensors/style.ts';
import type { StyleRule } from '../sensors/types.ts';
import type { PastPiece } from '../stats/pieces.ts';
import { locate } from '../text/manuscript.ts';
import { clip, type Say } from '../text/say.ts';
import { ruleOf } from './rules.ts';

export interface Hit {
  run: string;
  title: string;
  sentence: string;
  /** It is in the last draft, and not only the first. */
  stayed: boolean;
}

export interface Trial {
  phrases: readonly string[];
  pieces: number;
  hits: Hit[];
}

export function hitsIn({ facts, drafts }: PastPiece, rule: StyleRule): Hit[] {
  const { id: run, title, lang } = facts;
  const hits = drafts.flatMap((manuscript) =>
    style({ manuscript, lang, styleRules: [rule], author: 'writer', sources: new Map() }).map(({ from, text }) => ({
      run,
      title,
      sentence: locate(manuscript, from).sentence?.text ?? text,
      stayed: manuscript === drafts.at(-1),
    })),
  );
  return [...new Map(hits.map((hit) => [hit.sentence, hit])).values()];
}

export const tryPhrases = (phrases: readonly string[], pieces: readonly PastPiece[]): Trial => ({
  phrases,
  pieces: pieces.length,
  hits: pieces.flatMap((piece) => hitsIn(piece, ruleOf({ id: '', text: '', avoid: [...phrases] }, piece.facts.lang))),
});

/** The rule and its count, then the first hits. One that the writer let stand comes first, since it argues against the rule. */
export function describeTrial({ phrases, pieces, hits }: Trial, say: Say, most: number) {
  const named = phrases.map((phrase) => {
    const words = phrase.replace(/^\^/, '');
    return words === phrase ? `“${words}”` : say(`“${words}” at the start of a paragraph`, `段首的“${words}”`);
  });
  const stayed = hits.filter((hit) => hit.stayed);
  const count = pieces
    ? say(
        `Hits in your last ${pieces === 1 ? 'piece' : `${pieces} pieces`}: ${hits.length}, with ${stayed.length} in the final text.`,
        `在你最近的 ${pieces} 篇文章里命中 ${hits.length} 处，其中 ${stayed.length} 处留在了定稿里。`,
      )
    : say('There is no past piece to try it on.', '还没有旧稿可以试。');
  return [
    {
      who: say('As a rule', '作为规则'),
      text: say(`Code reports ${named.join(', ')}. ${count}`, `代码会指出${named.join('、')}。${count}`),
    },
    ...[...stayed, ...hits.filter((hit) => !hit.stayed)].slice(0, most).map((hit) => ({
      who: hit.stayed ? say('Final text', '定稿') : say('First draft', '初稿'),
      text: `${clip(hit.sentence, 160)} (${clip(hit.title, 40)})`,
    })),
  ];
}
