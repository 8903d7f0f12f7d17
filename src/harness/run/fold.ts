// State as a fold over the journal. It reads no file and no clock.

import type { Spend } from '../calls/worker.ts';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import type { Entry, RunEvent } from './events.ts';
import { foldWork } from './fold-work.ts';
import { logLineFor } from './log.ts';
import { callOf, itemOf, type State, type StepState } from './state.ts';

const DEFAULT_LIMITS = { usd: 10, tokens: 5_000_000, web: true };

function initial({ at, events: [event] }: Entry): State {
  if (event?.type !== 'created')
    throw new InputError(
      tell("The run's journal does not start with its brief.", '运行记录的开头不是选题，无法打开。'),
    );
  const { brief, workflow, knowledge } = event;
  const pending = (): StepState => ({ status: 'pending', round: 0, items: [], notes: [], files: [], inputs: {} });
  return {
    brief,
    workflow,
    knowledge,
    limits: { ...DEFAULT_LIMITS },
    spent: { usd: 0, tokens: 0, unpricedTokens: 0, models: [] },
    sources: new Map(),
    skipped: [],
    found: new Map(),
    work: {
      steps: Object.fromEntries(workflow.steps.map((step) => [step.id, pending()])),
      files: {},
      draft: null,
      whole: brief.length,
      chapters: {},
      orders: [],
      made: [],
      settled: [],
      reports: [],
      output: null,
    },
    checkpoints: new Map(),
    rounds: new Map(),
    calls: new Map(),
    gates: [],
    lastShown: new Map(),
    decisions: [],
    verdicts: new Map(),
    waivers: [],
    notes: [],
    locks: [],
    comments: [],
    disk: new Map(),
    replaced: new Map(),
    versions: [],
    commands: new Set(),
    halt: null,
    abandoned: false,
    log: [],
    createdAt: at,
    updatedAt: at,
  };
}

function addSpend({ spent }: State, { usd, model, inputTokens, outputTokens }: Spend): void {
  spent.tokens += inputTokens + outputTokens;
  if (usd === null) spent.unpricedTokens += inputTokens + outputTokens;
  else spent.usd += usd;
  if (!spent.models.includes(model)) spent.models.push(model);
}

function foldCall(state: State, event: Extract<RunEvent, { call: string }>, at: number): void {
  if (event.type === 'call-started') {
    const { call: id, step, prompt, parts, staged, shown } = event;
    const owner = itemOf(state, step, event.item);
    owner.calls.push(id);
    const fresh = { turns: [], refusals: [], usd: 0, startedAt: at, activeAt: at };
    state.calls.set(id, {
      id,
      step,
      item: owner.item,
      prompt,
      parts,
      staged,
      shown: [...shown],
      status: 'running',
      ...fresh,
    });
    return;
  }
  const call = callOf(state, event.call);
  call.activeAt = at;
  if (event.type === 'replied') call.turns.push({ reply: event.reply });
  else if (event.type === 'answered') {
    Object.assign(call.turns.at(-1) ?? {}, { answer: event.answer });
    call.staged = event.staged;
    call.shown.push(...event.shown);
    if (event.refusal) call.refusals.push(event.refusal);
  } else if (event.type === 'spent') {
    const { usd } = event.spend;
    addSpend(state, event.spend);
    call.usd = usd === null || call.usd === null ? null : call.usd + usd;
  } else if (event.type === 'call-finished') {
    Object.assign(call, { status: 'done', report: event.report });
    state.work.reports.push(event.report);
  } else Object.assign(call, { status: 'failed', failure: event.failure });
}

function foldEvent(state: State, event: RunEvent, at: number): void {
  if ('call' in event) {
    foldCall(state, event, at);
    return;
  }
  switch (event.type) {
    case 'limits-set': {
      const { usd, tokens, web } = state.limits;
      state.limits = { usd: event.usd ?? usd, tokens: event.tokens ?? tokens, web: event.web ?? web };
      break;
    }
    case 'spent-before':
      addSpend(state, event.spend);
      break;
    case 'source-added':
      state.sources.set(event.key, event.snapshot);
      state.skipped = state.skipped.filter(({ name }) => name !== event.snapshot.meta.url);
      break;
    case 'source-skipped':
      state.skipped.push({ name: event.name, reason: event.reason });
      break;
    case 'source-corrected': {
      const source = state.sources.get(event.key);
      if (source) state.sources.set(event.key, { ...source, meta: event.meta });
      break;
    }
    case 'urls-found':
      for (const { url, meta } of event.results) state.found.set(url, meta);
      break;
    case 'verdicts-given':
      for (const verdict of event.verdicts) state.verdicts.set(verdict.claim, verdict);
      break;
    case 'waived':
      state.waivers.push(event.waiver);
      break;
    case 'noted':
      state.notes.push({ text: event.text, intent: event.intent });
      break;
    case 'unnoted':
      state.notes = state.notes.filter(({ text }) => text !== event.text);
      break;
    case 'commented':
      state.comments.push(event.comment);
      break;
    case 'uncommented':
      state.comments = state.comments.filter(({ id }) => id !== event.id);
      break;
    case 'locked':
      state.locks.push(event.sentence);
      break;
    case 'unlocked':
      state.locks = state.locks.filter((sentence) => sentence !== event.sentence);
      break;
    case 'halted':
      state.halt = { cause: event.cause, message: event.message };
      break;
    case 'resumed':
      state.halt = null;
      break;
    case 'abandoned':
      Object.assign(state, { abandoned: true, gates: [], halt: null });
      break;
    default:
      foldWork(state, event, at);
  }
}

/** Changes `before` in place, and returns it. */
export function fold(before: State | undefined, entry: Entry): State {
  const state = before ?? initial(entry);
  state.updatedAt = entry.at;
  state.replaced = new Map();
  if (entry.command) state.commands.add(entry.command);
  for (const event of entry.events) {
    const line = logLineFor(state, event);
    if (line) state.log.push({ at: entry.at, ...line });
    foldEvent(state, event, entry.at);
  }
  return state;
}
