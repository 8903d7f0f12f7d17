// What the harness costs and catches, over all the runs of a workspace or over one.

import { grouped, sum } from '../lists.ts';
import { Run } from '../run/run.ts';
import { type VoiceComparison, voiceComparison } from '../voice/voice.ts';
import { allFacts, type Counted, factsOf } from './facts.ts';
import { type RuleUse, ruleUse } from './idle-rules.ts';

export interface Stats {
  runs: number;
  published: number;
  unreadable: string[];
  costUsd: number;
  roles: Counted['roles'];
  /** `calls` are all those that the model worked on. */
  repairs: (Counted['repairs'][number] & { calls: number })[];
  /** The newest first. `share` is the words that the writer changed, over the length of the last draft. */
  pieces: {
    run: string;
    title: string;
    date: string;
    length: number;
    changed: number;
    share: number;
    drafts: Counted['edits'];
  }[];
  rules: RuleUse[];
  /** Of one run, where it has style references. */
  voice: VoiceComparison | null;
}

export async function statsOf(workspace: string, dir?: string, warn?: (count: number) => void): Promise<Stats> {
  const { runs, unreadable } = dir ? { runs: [factsOf(dir)], unreadable: [] } : await allFacts(workspace, warn);
  const roles = grouped(
    runs.flatMap((run) => run.roles),
    ({ role }) => role,
  ).map((own) => ({
    role: own[0].role,
    title: own[0].title,
    calls: sum(own, ({ calls }) => calls),
    usd: sum(own, ({ usd }) => usd),
    unpriced: sum(own, ({ unpriced }) => unpriced),
    seconds: sum(own, ({ seconds }) => seconds),
  }));
  const repairs = grouped(
    runs.flatMap((run) => run.repairs),
    ({ sensor, model }) => `${sensor} ${model}`,
  ).map((own) => ({
    ...own[0],
    count: sum(own, ({ count }) => count),
    calls: sum(runs, ({ models }) => models[own[0].model] ?? 0),
  }));
  const pieces = runs
    .filter(({ length }) => length > 0)
    .map(({ id, title, date, length, edits }) => {
      const changed = sum(edits, (edit) => edit.changed);
      return { run: id, title, date, length, changed, share: changed / length, drafts: edits };
    });
  return {
    runs: runs.length,
    published: runs.filter(({ published }) => published).length,
    unreadable,
    costUsd: sum(roles, ({ usd }) => usd),
    roles: roles.sort((a, b) => b.usd - a.usd || b.seconds - a.seconds),
    repairs: repairs.sort((a, b) => b.count - a.count),
    pieces,
    rules: await ruleUse(workspace, runs),
    voice: (dir && voiceComparison(new Run(dir))) || null,
  };
}
