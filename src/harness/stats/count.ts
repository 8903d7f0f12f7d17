// Counting one run's facts from its journal.
import { InputError } from '../errors.ts';
import { grouped, sum } from '../lists.ts';
import type { Entry } from '../run/events.ts';
import { fold } from '../run/fold.ts';
import { type State, stepOf, WRITER } from '../run/state.ts';
import { Blobs } from '../run/store/blobs.ts';
import { Journal } from '../run/store/journal.ts';
import { countWords } from '../text/count.ts';
import { diffWords } from '../text/diff.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { clip } from '../text/say.ts';
import { HEAD } from '../text/types.ts';
import { knowledgeSchema } from '../workflow/knowledge-schema.ts';
import { writes } from '../workflow/schema.ts';
import type { Counted } from './facts.ts';

/** A longer silence inside a call is a process that was killed, or a computer asleep. */
const LONGEST_TURN_MS = 20 * 60_000;
/** What a refusal counts under where no sensor made it: a missing output, a bad field, an excerpt not found. */
const CONTRACT = 'contract';
const KEPT_CLAIMS = 5;

function callFacts(
  state: State,
  entries: readonly Entry[],
  blobs: Blobs,
): Pick<Counted, 'roles' | 'models' | 'repairs'> {
  const calls = new Map(
    [...state.calls].map(([id, { step }]) => [
      id,
      { role: stepOf(state, step).role ?? step, model: '', usd: 0, unpriced: 0, ms: 0, at: 0 },
    ]),
  );
  const refusals: { sensor: string; model: string }[] = [];
  let haltedAt = 0;
  for (const { at, events } of entries) {
    for (const event of events) {
      if (event.type === 'halted' || event.type === 'resumed') haltedAt = at;
      const call = 'call' in event ? calls.get(event.call) : undefined;
      if (!call) continue;
      if (call.at > haltedAt && at - call.at < LONGEST_TURN_MS) call.ms += Math.max(0, at - call.at);
      call.at = at;
      if (event.type === 'spent') {
        const { model, usd, inputTokens, outputTokens } = event.spend;
        call.model = model;
        if (usd === null) call.unpriced += inputTokens + outputTokens;
        else call.usd += usd;
      } else if (event.type === 'answered' && event.refusal) {
        const sensors = new Set(event.refusal.map((problem) => /^\[([a-z]+)\]/.exec(problem)?.[1] ?? CONTRACT));
        refusals.push(...[...sensors].map((sensor) => ({ sensor, model: call.model })));
      }
    }
  }
  const all = [...calls.values()];
  const { roles } = blobs.json(state.knowledge, knowledgeSchema);
  return {
    roles: grouped(all, ({ role }) => role).map((own) => ({
      role: own[0].role,
      title: roles[own[0].role]?.title,
      calls: own.length,
      usd: sum(own, ({ usd }) => usd),
      unpriced: sum(own, ({ unpriced }) => unpriced),
      seconds: sum(own, ({ ms }) => ms) / 1000,
    })),
    models: Object.fromEntries(grouped(all, ({ model }) => model).map((own) => [own[0].model, own.length])),
    repairs: grouped(refusals, ({ sensor, model }) => `${sensor} ${model}`).map((own) => ({
      ...own[0],
      count: own.length,
    })),
  };
}

function rulesWarnedOf(state: State, blobs: Blobs): string[] {
  const answers = [...state.calls.values()]
    .filter(
      ({ step, turns }) =>
        turns.length > 1 && (writes(stepOf(state, step), 'chapter') || writes(stepOf(state, step), 'edits')),
    )
    .flatMap(({ turns }) => turns.flatMap(({ answer }) => (answer ? [blobs.text(answer)] : [])));
  const warnings = answers.flatMap((answer) => [...answer.matchAll(/\[style\] .{0,700}? \(([^()\s]+)\)(?:\\n|")/g)]);
  return [...new Set(warnings.map(([, id = '']) => id))];
}

/** In what a reader sees. A word put in place of another counts once. */
export function wordsChanged(before: string, after: string): number {
  const seen = (text: string) => parseManuscript(text).visible.replaceAll('\0', '');
  let total = 0;
  let run = { added: 0, removed: 0 };
  for (const { kind, text } of [...diffWords(seen(before), seen(after)), { kind: 'same' as const, text: '.' }]) {
    if (kind !== 'same') run[kind] += countWords(text).length;
    else if (text.trim()) [total, run] = [total + Math.max(run.added, run.removed), { added: 0, removed: 0 }];
  }
  return total;
}

function editFacts({ versions }: State, blobs: Blobs): Counted['edits'] {
  const prose = versions.filter(({ kind }) => kind === 'draft' || kind === 'chapter');
  return grouped(prose, ({ path }) => path).flatMap((own) => {
    // Several saves in a row are one sitting, in which a word changed twice counts once.
    const turns = own.filter(({ by }, i) => i === 0 || by !== WRITER || own[i + 1]?.by !== WRITER);
    const edits = turns.flatMap(({ by, hash }, i) => {
      const before = turns[i - 1];
      return by === WRITER && before ? [[blobs.text(before.hash), blobs.text(hash)] as const] : [];
    });
    const [first] = edits;
    const changed = sum(edits, ([before, after]) => wordsChanged(before, after));
    return first && changed ? [{ path: own[0].path, length: parseManuscript(first[0]).length, changed }] : [];
  });
}

function verifiedSources({ verdicts, sources }: State): Counted['verified'] {
  const supported = [...verdicts.values()].filter(({ verdict }) => verdict === 'supported');
  return [...sources].flatMap(([key, snapshot]) => {
    const claims = supported.filter(({ passages }) => passages.some((passage) => passage.key === key));
    if (!claims.length || snapshot.origin === 'calculation' || snapshot.origin === 'writer') return [];
    return [
      {
        key,
        snapshot,
        count: claims.length,
        claims: claims.slice(0, KEPT_CLAIMS).map(({ sentence }) => clip(sentence, 160)),
      },
    ];
  });
}

export function countFacts(dir: string): Counted {
  const entries = [...new Journal(dir).read()];
  const state = entries.reduce<State | undefined>(fold, undefined);
  if (!state) throw new InputError(dir);
  const blobs = new Blobs(dir);
  const { brief, work, versions, createdAt } = state;
  const last = work.draft === null ? undefined : work.files[work.draft]?.hash;
  const draft = parseManuscript(last ? blobs.text(last) : '');
  return {
    topic: clip(brief.topic, 400),
    title: draft.chapters.find(({ id }) => id === HEAD)?.title || clip(brief.topic, 120),
    lang: brief.lang,
    date: brief.date,
    createdAt,
    published: work.output !== null,
    drafts: last ? [...new Set([versions.find(({ kind }) => kind === 'draft')?.hash ?? last, last])] : [],
    ...callFacts(state, entries, blobs),
    warned: rulesWarnedOf(state, blobs),
    edits: editFacts(state, blobs),
    length: draft.length,
    verified: verifiedSources(state),
  };
}
