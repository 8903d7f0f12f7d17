// A run as screens and commands see it.
import { newestOutline } from '../../kinds/outline-text.ts';
import { openComments } from '../../marks/comments.ts';
import { lockedSentences } from '../../marks/locks.ts';
import { parseManuscript } from '../../text/manuscript.ts';
import { HEAD, type Manuscript } from '../../text/types.ts';
import { writes } from '../../workflow/schema.ts';
import { joinChapters } from '../assemble.ts';
import { skippableCalls } from '../drive/skip.ts';
import { WHOLE_STEP } from '../log.ts';
import { chapterCounts, countOf } from '../measure.ts';
import type { Run } from '../run.ts';
import { type CallState, isCurrent, isDone, progressOf, type State, stepOf } from '../state.ts';
import { publishedPath } from '../workspace/out-folder.ts';
import type { CallView, ChapterView, RunStatus, RunView, StepView } from './types.ts';

/** The time in which any of these calls, given in the order that they began, was at work. */
export function busyTime(calls: readonly CallState[]): number {
  let [total, reached] = [0, 0];
  for (const { startedAt, activeAt } of calls) {
    total += Math.max(0, activeAt - Math.max(startedAt, reached));
    reached = Math.max(reached, activeAt);
  }
  return total;
}

function statusOf(state: State, driven: boolean): RunStatus {
  if (state.abandoned) return 'abandoned';
  if (isDone(state)) return 'done';
  if (state.gates.length) return 'waiting';
  if (state.halt) return state.halt.cause === 'fault' ? 'failed' : 'paused';
  return driven ? 'running' : 'ready';
}

function stepViews(run: Run, driven: boolean): StepView[] {
  const { state } = run;
  return state.workflow.steps.map(({ id, role, title, phase, stage, gate }) => {
    const { status, items } = progressOf(state, id);
    const calls = [...state.calls.values()].filter(({ step }) => step === id);
    const waiting = status === 'finished' || state.gates.some((open) => open.step === id && open.item);
    const active = status === 'started' && driven ? 'running' : 'pending';
    const counted = status === 'pending' ? [] : items;
    return {
      id,
      role: role ?? null,
      title,
      phase,
      stage,
      gate: gate ?? null,
      status: status === 'passed' ? 'done' : waiting ? 'waiting' : active,
      items: { done: counted.filter(({ result }) => result).length, total: counted.length },
      unchecked: counted.some(({ skipped }) => skipped) || undefined,
      ms: busyTime(calls),
      usd: calls.some(({ usd }) => usd === null) ? null : calls.reduce((sum, { usd }) => sum + (usd ?? 0), 0),
      files: run.filesOf(id).map(({ path }) => path),
    };
  });
}

function callView(run: Run, call: CallState): CallView {
  const { state } = run;
  const { id, item, startedAt, usd } = call;
  const step = stepOf(state, call.step);
  const status = call.status === 'running' && !isCurrent(state, call) ? 'failed' : call.status;
  return {
    id,
    step: step.id,
    role: run.roleTitle(step),
    status,
    startedAt,
    usd,
    label: item.id === WHOLE_STEP ? '' : item.title || item.id,
    chapter: writes(step, 'chapter') ? item.id : undefined,
    endedAt: status === 'running' ? undefined : call.activeAt,
    turns: call.turns.length,
    repairs: call.refusals.length,
  };
}

function chapterViews(run: Run, manuscript: Manuscript): ChapterView[] {
  const counts = chapterCounts(manuscript, run.state.brief.count);
  const chapters = run.draft() ? manuscript.chapters : (newestOutline(run)?.chapters ?? []);
  const marks = manuscript.paragraphs.flatMap(({ chapter, sentences }) =>
    sentences.flatMap((sentence) => sentence.marks.filter(({ kind }) => kind === 'unverified').map(() => chapter)),
  );
  return chapters
    .filter(({ id }) => id !== HEAD)
    .map(({ id, title }) => {
      const { min = null, max = null } = run.state.work.chapters[id] ?? {};
      return {
        id,
        title,
        min,
        max,
        count: counts.get(id) ?? 0,
        unverified: marks.filter((chapter) => chapter === id).length,
      };
    });
}

export function viewOf(run: Run, driven: boolean): RunView {
  const { state, id, dir, lang } = run;
  const { brief, work, spent, limits } = state;
  const draft = run.draft();
  const manuscript = draft ? run.manuscript() : parseManuscript(joinChapters(run));
  return {
    id,
    dir,
    lang,
    topic: brief.topic,
    workflow: state.workflow.name,
    demo: brief.demo,
    status: statusOf(state, driven),
    halt: state.halt,
    gate: state.gates[0] ?? null,
    steps: stepViews(run, driven),
    calls: [...state.calls.values()].map((call) => callView(run, call)),
    chapters: chapterViews(run, manuscript),
    length: { count: countOf(manuscript, brief.count), han: manuscript.han, budget: work.whole, unit: brief.count },
    cost: {
      usd: spent.unpricedTokens ? null : spent.usd,
      tokens: spent.tokens,
      capUsd: limits.usd,
      capTokens: limits.tokens,
    },
    draft: draft ? { path: draft.path, hash: draft.hash } : null,
    sources: [...state.sources].map(([key, snapshot]) => ({ ...snapshot, key })),
    skipped: [...state.skipped],
    notes: [...state.notes],
    locks: lockedSentences(run).map(({ text }) => text),
    comments: openComments(run),
    waivers: [...state.waivers],
    skippable: skippableCalls(state).map(({ id }) => id),
    versions: [...state.versions],
    log: [...state.log],
    createdAt: state.createdAt,
    output: publishedPath(run),
  };
}
