// A piece driven in this process, through the real SDK, against the stand-in.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createWorker } from '../../src/agents/worker.ts';
import { packagePath } from '../../src/harness/package-root.ts';
import { driveRun } from '../../src/harness/run/drive/driver.ts';
import { sendCommand } from '../../src/harness/run/drive/send.ts';
import { lineOf } from '../../src/harness/run/store/journal.ts';
import { journalPath } from '../../src/harness/run/store/layout.ts';
import { RunFollower } from '../../src/harness/run/view/follower.ts';
import { createRun } from '../../src/harness/run/workspace/create.ts';
import { scratch } from './scratch.js';
import { startStandIn } from './stand-in/server.js';

export const BRIEFS = {
  en: { topic: 'Are we stuck with the wrong keyboard?', length: { min: 800, max: 1000 } },
  zh: { topic: '中国该不该恢复夏时制？', length: { min: 1300, max: 1700 } },
};
export const notesIn = (lang) => packagePath('demo', lang, 'sources');

export function pieceAt(dir, server, { model, worker: given, tools = [] } = {}) {
  const worker = given ?? createWorker({ baseUrl: server.url, apiKey: 'dummy-key', origin: 'environment', model });
  const piece = {
    dir,
    requests: server.requests,
    calls: (step) => server.requests.filter(({ packet }) => packet.step === step),
    view: () => new RunFollower(dir).view(),
    gate: () => piece.view().gate,
    read: (path) => readFileSync(join(dir, path), 'utf8'),
    save: (path, text) => writeFileSync(join(dir, path), text),
    draft: () => piece.read(piece.view().draft.path),
    article: () => readFileSync(piece.view().output, 'utf8'),
    send: (command) => sendCommand(dir, { gate: piece.gate()?.id, ...command }),
    async run(options) {
      await driveRun(dir, () => ({ worker: () => worker, tools }), options);
      return piece.view();
    },
    /** Takes the recommendation for each item that `choices` leaves out. */
    approve(choices = {}, more = {}) {
      const given = piece.gate().items.flatMap(({ id, recommended }) => {
        const choice = choices[id] ?? recommended;
        return choice ? [[id, typeof choice === 'string' ? { choice } : choice]] : [];
      });
      return piece.send({ type: 'approve', decision: { choices: Object.fromEntries(given), ...more } });
    },
    /** Approves planned gates until the gate of `step`, an unplanned one, a pause or the end. */
    async until(step) {
      for (;;) {
        const view = await piece.run();
        if (!view.gate || view.gate.step === step || ['stuck', 'question', 'stale'].includes(view.gate.kind))
          return view;
        const { ok, message } = await piece.approve();
        if (!ok) throw new Error(message);
      }
    },
  };
  return piece;
}

export async function newPiece({ lang = 'en', script, files, model, ...options } = {}) {
  const server = await startStandIn({ script });
  onTestFinished(() => server.close());
  const workspace = options.workspace ?? scratch(files);
  const { dir } = await createRun({
    ...BRIEFS[lang],
    sources: [notesIn(lang)],
    styles: [],
    web: false,
    ...options,
    workspace,
  });
  return { ...pieceAt(dir, server, { model }), workspace, server };
}

/** Changes a run's entries and seals them again, as another version or a stranger could. */
export function rewriteJournal(dir, change) {
  const lines = readFileSync(journalPath(dir), 'utf8').trimEnd().split('\n');
  const entries = lines.map((line) => JSON.parse(line)).map(({ sum: _, ...entry }) => entry);
  change(entries);
  writeFileSync(journalPath(dir), entries.map(lineOf).join(''));
}

/** A turn's content with the input of each call of one tool changed. */
export const changing = (answer, name, change) =>
  answer.map((block) => (block.name === name ? { ...block, input: change(block.input) } : block));

export const promptOf = ({ body }) => [...body.system, ...body.messages[0].content].map(({ text }) => text).join('\n');

/** What the harness last said in a request, as text. */
export const lastAnswerIn = ({ body }) =>
  body.messages
    .at(-1)
    .content.map((block) => block.text ?? [block.content].flat().map((part) => part.text ?? part))
    .join('\n');
