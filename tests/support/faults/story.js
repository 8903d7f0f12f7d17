// A short piece that uses the disk in every way that a run does, as acts that a writer would try again after a fault.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorker } from '../../../src/agents/worker.ts';
import { exportPiece } from '../../../src/harness/publish/export.ts';
import { driveRun } from '../../../src/harness/run/drive/driver.ts';
import { sendCommand } from '../../../src/harness/run/drive/send.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { RunFollower } from '../../../src/harness/run/view/follower.ts';
import { createRun } from '../../../src/harness/run/workspace/create.ts';
import { addSources } from '../../../src/harness/run/workspace/import-sources.ts';
import { filesIn } from '../scratch.js';
import { unwatched } from './disk.js';

const PROFILE = 'audience_profile.md';
const WORDS = '{ en: Step, zh: 步骤 }';

export const FILES = {
  'ferry.md': '# The ferry\n\nThe ferry carried 4,000 people in 1990. The bridge opened in 1994.\n',
  'draft.md':
    '# The last ferry\n\n## Before\n\nThe ferry carried 4,000 people in 1990 [@ferry].\n\n## After\n\nThe bridge opened in 1994 [@ferry].\n',
  'knowledge/memory/style_guidelines.md': '- Short sentences.\n',
  'knowledge/workflows/short.yaml': `title: ${WORDS}
steps:
  - { id: audience, title: ${WORDS}, phase: ${WORDS}, role: AudienceAnalyst, goal: Describe the reader., out: { ${PROFILE}: document }, gate: document }
  - { id: import, title: ${WORDS}, phase: ${WORDS}, do: import-draft }
  - { id: facts, title: ${WORDS}, phase: ${WORDS}, role: FactChecker, goal: Check., each: unchecked-chapter, in: [manuscript], out: { facts.md: verdicts } }
  - { id: publish, title: ${WORDS}, phase: ${WORDS}, do: publish, gate: publish }
  - { id: reflect, title: ${WORDS}, phase: ${WORDS}, role: ReflectionAgent, goal: Learn., in: [manuscript, record], out: { lessons.md: memory }, gate: memory }
`,
};

/** Asks the stand-in once for each turn, and gives that reply ever after. */
export function rememberingWorker(url) {
  const real = createWorker({ baseUrl: url, apiKey: 'dummy-key', origin: 'environment' });
  const replies = new Map();
  return {
    estimate: (...args) => real.estimate(...args),
    async reply(request) {
      const key = `${request.callId} ${request.transcript.length}`;
      if (!replies.has(key)) replies.set(key, await real.reply(request));
      request.onDelta({ type: 'prose', text: 'Words.' });
      return replies.get(key);
    },
  };
}

export class Story {
  /** Turns that were asked for although the journal held their reply. */
  repeated = [];

  constructor(workspace, worker) {
    Object.assign(this, { workspace, worker });
  }

  get dir() {
    const runs = join(this.workspace, 'runs');
    const [name] = unwatched(() => (fs.existsSync(runs) ? fs.readdirSync(runs) : [])).filter((each) =>
      fs.existsSync(join(runs, each, '.creator/events.jsonl')),
    );
    return name && join(runs, name);
  }

  get state() {
    return unwatched(() => new Run(this.dir).state);
  }

  save(path, text) {
    unwatched(() => fs.writeFileSync(join(this.dir, path), text));
  }

  async drive(duringCall = () => {}) {
    const reply = async (request) => {
      if (this.state.calls.get(request.callId).turns.length > request.transcript.length)
        this.repeated.push(request.callId);
      await duringCall();
      return this.worker.reply(request);
    };
    await driveRun(this.dir, () => ({ worker: () => ({ ...this.worker, reply }), tools: [] }));
    const { halt } = this.state;
    if (halt) throw Object.assign(new Error(halt.message), { reason: halt.cause });
  }

  /** Decides the gate of `step`, unless that has been done. */
  async decide(step, command) {
    const [gate] = this.state.gates;
    if (gate?.step !== step) return;
    const choices = Object.fromEntries(gate.items.map(({ id, recommended }) => [id, { choice: recommended }]));
    const { ok, message } = await sendCommand(this.dir, { gate: gate.id, decision: { choices }, ...command });
    // A disk that refused everything may have kept the first command, which has now acted.
    if (!ok && this.state.gates.length) throw new Error(message);
  }

  sync() {
    return sendCommand(this.dir, { type: 'sync' });
  }

  /** All that the writer can see and that later steps rest on, but for what depends on the clock. */
  async outcome() {
    await this.sync();
    const { calls, gates, sources, decisions, work, halt } = this.state;
    const files = Object.entries(filesIn(this.workspace))
      .filter(([path]) => !/(^|\/)\.|\/history\/|\.record(-\d+)?\.md$/.test(path))
      .map(([path, bytes]) => [
        path.replace(/^runs\/[^/]+/, 'run'),
        bytes.toString().replaceAll(basename(this.dir), 'run'),
      ]);
    const turns = Object.fromEntries([...calls].map(([id, call]) => [id, [call.status, call.turns.length]]));
    const open = gates.map(({ kind, step }) => [kind, step]);
    // Calls side by side may finish in either order.
    const reports = work.reports.toSorted((a, b) => a.role.localeCompare(b.role));
    const state = { sources: [...sources.keys()], decisions, work: { ...work, reports }, halt };
    return { files: Object.fromEntries(files), turns, open, ...state };
  }
}

export const ACTS = {
  async create(story) {
    const { workspace } = story;
    const inputs = { draft: join(workspace, 'draft.md'), sources: [join(workspace, 'ferry.md')], styles: [] };
    if (!story.dir) await createRun({ workspace, topic: 'The last ferry', workflow: 'short', web: false, ...inputs });
  },
  call: (story) => story.drive(),
  async import(story) {
    const pasted = { title: 'Tolls', text: 'The toll was 2 pounds in 1994.' };
    if (story.state.sources.size < 2) await addSources(story.dir, { pasted });
  },
  async edit(story) {
    if (!story.edited) story.save(PROFILE, '# Reader\n\nAn islander.\n');
    story.edited = true;
    await story.sync();
  },
  'send back': (story) => story.decide('audience', { type: 'reject', note: 'Once more.' }),
  'save during a call': (story) =>
    story.drive(async () => {
      if (story.saved) return;
      story.save(PROFILE, '# Reader\n\nA ferryman.\n');
      story.saved = true;
      await sleep(25);
    }),
  approve: (story) => story.decide('audience', { type: 'approve' }),
  'calls side by side': (story) => story.drive(),
  publish: (story) => story.decide('publish', { type: 'approve' }),
  async export(story) {
    const follower = new RunFollower(story.dir);
    await exportPiece(follower.piece(), 'html', { dir: follower.outFolder });
  },
  reflect: (story) => story.drive(),
  async remember(story) {
    await story.decide('reflect', { type: 'approve' });
    assert.equal(story.state.gates.length, 0);
  },
};
