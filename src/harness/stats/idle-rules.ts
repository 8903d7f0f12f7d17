// Style rules that no longer catch anything, and their retirement.
import { ruleFilesOf } from '../check/style.ts';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { sum } from '../lists.ts';
import { remember, soften } from '../memory/change.ts';
import type { Entry } from '../memory/entries.ts';
import { hitsIn } from '../memory/hits.ts';
import { hardenedAmong, notRetired, ruleIdOf, ruleName, ruleOf } from '../memory/rules.ts';
import { loadMemory } from '../memory/store.ts';
import type { StyleRule } from '../sensors/types.ts';
import { langsOf } from '../text/lang.ts';
import type { Lang } from '../text/types.ts';
import type { Facts } from './facts.ts';
import { piecesAmong } from './pieces.ts';

/** A rule is judged on this many pieces at most, and called idle on no fewer than that. */
export const JUDGED = { most: 10, fewest: 5 };

export interface RuleUse {
  name: string;
  message: string;
  /** The recent pieces that it applied to, and its hits in them. */
  pieces: number;
  hits: number;
  idle: boolean;
}

interface Named {
  name: string;
  rules: StyleRule[];
  entry?: Entry;
}

async function rulesOf(workspace: string): Promise<Named[]> {
  const entries = await loadMemory(workspace);
  const langs = ({ avoid }: Entry): Lang[] => (/\p{L}/u.test(avoid.join('')) ? langsOf(avoid.join(' ')) : ['en', 'zh']);
  return [
    ...hardenedAmong(entries).map((entry) => ({
      name: ruleIdOf(entry),
      entry,
      rules: langs(entry).map((lang) => ruleOf(entry, lang)),
    })),
    ...notRetired(await ruleFilesOf(workspace), entries).map((rule) => ({ name: ruleName(rule), rules: [rule] })),
  ];
}

/** The idle first. A rule is left out until there is a piece in its language. */
export async function ruleUse(workspace: string, runs: readonly Facts[]): Promise<RuleUse[]> {
  const recent = (wanted: Lang) =>
    piecesAmong(
      runs.filter(({ lang }) => lang === wanted),
      JUDGED.most,
    );
  const pieces = { en: recent('en'), zh: recent('zh') };
  const uses = (await rulesOf(workspace)).map(({ name, rules, entry }) => {
    const counts = rules.flatMap((rule) =>
      pieces[rule.lang]
        .filter(({ facts }) => facts.date >= (entry?.date ?? ''))
        .map((piece) => hitsIn(piece, rule).length || Number(piece.facts.warned.includes(rule.id))),
    );
    const hits = sum(counts, (count) => count);
    return {
      name,
      message: rules[0]?.message ?? '',
      pieces: counts.length,
      hits,
      idle: !hits && counts.length >= JUDGED.fewest,
    };
  });
  return uses.filter((use) => use.pieces > 0).sort((a, b) => a.hits - b.hits || b.pieces - a.pieces);
}

/** Returns what was done, and the way back. A hardened entry stays as a preference. */
export async function retireRule(workspace: string, name: string): Promise<string> {
  const { entry, rules } = (await rulesOf(workspace)).find((rule) => rule.name === name) ?? {};
  if (!rules)
    throw new InputError(
      tell(
        `No rule in force is named "${name}". See them with: creator-tui stats`,
        `现行规则里没有“${name}”。查看全部：creator-tui stats`,
      ),
    );
  if (entry) await soften(workspace, entry);
  else await remember(workspace, [{ file: 'retired_rules', text: name }]);
  return entry
    ? tell(
        `Code no longer checks ${entry.id}. It stays in memory as a preference.`,
        `代码不再检查 ${entry.id}，它仍作为偏好留在记忆里。`,
      )
    : tell(
        `Retired ${name}. Undo its entry in the memory to bring it back.`,
        `已停用 ${name}。在记忆里撤销这一条即可恢复。`,
      );
}
