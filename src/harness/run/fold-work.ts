// The events that move the work itself: steps, files, gates, and going back.
import type { RunEvent, RunFile } from './events.ts';
import { CODE, itemOf, progressOf, type State, stepOf, UNDO, WRITER } from './state.ts';

function addVersion(state: State, file: Pick<RunFile, 'path' | 'hash' | 'kind'>, by: string, why: string, at: number) {
  const { path, hash, kind } = file;
  state.versions.push({ n: state.versions.length + 1, path, hash, kind, at, by, why });
}

function place(state: State, file: RunFile, by: string, why: string, at: number): void {
  if (state.disk.get(file.path) === file.hash) return;
  if (!state.replaced.has(file.path)) state.replaced.set(file.path, state.disk.get(file.path));
  state.disk.set(file.path, file.hash);
  addVersion(state, file, by, why, at);
}

/** Side-by-side steps share one checkpoint, taken when the last of them is through. */
function checkpoint(state: State, id: string): void {
  const stage = state.workflow.steps.filter((step) => step.stage === stepOf(state, id).stage);
  if (stage.some((step) => ['pending', 'started'].includes(progressOf(state, step.id).status))) return;
  const copy = structuredClone(state.work);
  for (const step of stage) state.checkpoints.set(step.id, copy);
}

function reopen(state: State, { step: id, note, add }: Extract<RunEvent, { type: 'reopened' }>): void {
  const { stage } = stepOf(state, id);
  const again = state.workflow.steps.filter((step) => step.stage > stage || (step.stage === stage && !add));
  for (const step of again) {
    progressOf(state, step.id).status = 'pending';
    if (step.id !== id) progressOf(state, step.id).notes = [];
    if (step.do === 'join') state.work.draft = null;
  }
  const progress = progressOf(state, id);
  if (note) progress.notes.push(note);
  if (add) progress.status = 'started';
  if (add) progress.items.push({ item: add, calls: [], notes: [] });
  state.gates = state.gates.filter((gate) => stepOf(state, gate.step).stage < stage);
  Object.assign(state.work, { reports: [], output: null });
}

/** Going back undoes the work of steps. What the writer has said or edited since stays as they left it. */
function onlyWriterSince({ versions }: State, { path, hash, kind }: RunFile): boolean {
  const own = versions.filter((version) => version.path === path);
  return (
    kind !== 'view' &&
    own.slice(own.findLastIndex((version) => version.hash === hash) + 1).every(({ by }) => by === WRITER)
  );
}

function rollBack(state: State, to: string, at: number): void {
  const target = state.checkpoints.get(to);
  if (!target) return;
  const now = state.work;
  state.checkpoints.set(UNDO, now);
  state.work = structuredClone(target);
  for (const file of Object.values(state.work.files)) {
    const newer = now.files[file.path];
    if (newer && onlyWriterSince(state, file)) state.work.files[file.path] = newer;
  }
  state.gates = [];
  for (const file of Object.values(state.work.files)) {
    const last = state.versions.findLast((version) => version.path === file.path);
    if (last?.hash !== file.hash) place(state, file, CODE, `rollback to ${to}`, at);
  }
}

export function foldWork(state: State, event: RunEvent, at: number): void {
  const { work } = state;
  switch (event.type) {
    case 'step-started': {
      const round = (state.rounds.get(event.step) ?? 0) + 1;
      state.rounds.set(event.step, round);
      const items = event.items.map((item) => ({ item, calls: [], notes: [] }));
      const { inputs, draft } = event;
      Object.assign(progressOf(state, event.step), { status: 'started', round, items, files: [], inputs, draft });
      break;
    }
    case 'step-finished':
      progressOf(state, event.step).status = stepOf(state, event.step).gate ? 'finished' : 'passed';
      checkpoint(state, event.step);
      break;
    case 'item-finished':
      itemOf(state, event.step, event.item).result = event.result;
      break;
    case 'item-skipped':
      itemOf(state, event.step, event.item).skipped = true;
      break;
    case 'item-confirmed':
      itemOf(state, event.step, event.item).confirmed = true;
      break;
    case 'item-retried': {
      const item = itemOf(state, event.step, event.item);
      Object.assign(item, { calls: [], result: undefined, skipped: false, confirmed: false });
      if (event.note) item.notes.push(event.note);
      break;
    }
    case 'file-written': {
      const { file } = event;
      work.files[file.path] = file;
      if (file.kind === 'draft') work.draft = file.path;
      const owned = file.step && file.kind !== 'attempt' ? progressOf(state, file.step).files : [];
      if (!owned.includes(file.path)) owned.push(file.path);
      place(state, file, event.by, event.why, at);
      break;
    }
    case 'file-edited': {
      const { path, hash } = event;
      const file = work.files[path];
      state.disk.set(path, event.raw);
      if (file && event.taken) work.files[path] = { ...file, hash };
      addVersion(
        state,
        { path, hash, kind: file?.kind ?? 'view' },
        WRITER,
        event.taken ? 'edited' : 'edited, kept',
        at,
      );
      state.gates = state.gates.filter((gate) => !gate.files.some((shown) => shown.path === path));
      break;
    }
    case 'file-kept':
      addVersion(state, { path: event.as, hash: event.hash, kind: 'view' }, WRITER, `edit of ${event.path}, kept`, at);
      break;
    case 'budgets-set':
      work.whole = event.whole ?? work.whole;
      work.chapters = event.chapters ?? work.chapters;
      break;
    case 'ordered':
      Object.assign(work, { orders: event.orders, made: [] });
      break;
    case 'edits-made':
      work.made.push(...event.edits);
      break;
    case 'comments-settled':
      work.settled.push(...event.ids);
      break;
    case 'published':
      work.output = event.path;
      break;
    case 'gate-opened':
      // What the writer must hear first goes before a planned gate that is already open.
      state.gates.splice(event.gate.item ? state.gates.length : 0, 0, event.gate);
      for (const { path, hash } of event.gate.files) state.lastShown.set(path, hash);
      break;
    case 'gate-decided':
    case 'gate-withdrawn': {
      const gate = state.gates.find(({ id }) => id === event.gate);
      state.gates = state.gates.filter((other) => other !== gate);
      if (!gate || event.type === 'gate-withdrawn') break;
      state.decisions.push({ step: gate.step, summary: event.summary });
      if (!event.passed) break;
      checkpoint(state, gate.step);
      progressOf(state, gate.step).status = 'passed';
      work.reports = [];
      break;
    }
    case 'reopened':
      reopen(state, event);
      break;
    case 'rolled-back':
      rollBack(state, event.to, at);
      break;
  }
}
