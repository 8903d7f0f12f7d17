// A real run of one step in a scratch workspace, whose role makes the tool calls that it is handed.

import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tool } from '../calls/tool.ts';
import type { Answer, ToolCall, Worker } from '../calls/worker.ts';
import { noSpend } from '../calls/worker.ts';
import { tell } from '../language.ts';
import { driveRun } from '../run/drive/driver.ts';
import { Run } from '../run/run.ts';
import { createRun } from '../run/workspace/create.ts';
import { writeAtomic } from '../sandbox/files.ts';

export const OUTPUT = 'note.md';
export const FIGURE = 37;
export const TOPIC = `${FIGURE} quillwort herons`;
const NOTHING = noSpend('doctor');
const title = { en: 'Trial', zh: '试运行' };
const step = {
  id: 'trial',
  title,
  role: 'Trial',
  goal: 'Write a note.',
  grant: ['calculate', 'load_skill'],
  out: { [OUTPUT]: 'document' },
};

export const reinstall = (): string =>
  tell('Install creator-tui again before you use it.', '请重新安装 creator-tui，然后再用。');

export interface Trial {
  prompt: string;
  /** One for each of the tool calls. */
  results: Answer['results'];
  log: string[];
  /** What was written to the one allowed output. */
  output: string | undefined;
}

export type Use = Pick<ToolCall, 'name' | 'input'>;

export async function inScratchFolder<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'creator-doctor-')));
  try {
    return await work(dir);
  } finally {
    fs.rmSync(dir, { recursive: true, force: true });
  }
}

/** While `work` runs, the config folder is a scratch one too, so that nothing is added to the writer's. */
export const inScratch = <T>(work: (workspace: string) => Promise<T>): Promise<T> =>
  inScratchFolder(async (root) => {
    const workspace = join(root, 'workspace');
    writeAtomic(join(workspace, 'knowledge/roles', `${step.role}.md`), 'Take notes.');
    writeAtomic(join(workspace, 'knowledge/workflows/trial.yaml'), JSON.stringify({ title, steps: [step] }));
    const config = process.env.CREATOR_TUI_CONFIG;
    process.env.CREATOR_TUI_CONFIG = join(root, 'config.json');
    try {
      return await work(workspace);
    } finally {
      if (config === undefined) delete process.env.CREATOR_TUI_CONFIG;
      else process.env.CREATOR_TUI_CONFIG = config;
    }
  });

export async function runTrial(workspace: string, uses: readonly Use[], tools: readonly Tool[] = []): Promise<Trial> {
  const { dir } = await createRun({ workspace, topic: TOPIC, workflow: 'trial', sources: [], styles: [], web: false });
  const seen: Pick<Trial, 'prompt' | 'results'> = { prompt: '', results: [] };
  const ending: Use[] = [
    { name: 'write', input: { path: OUTPUT, content: `# ${TOPIC}\n\nThey wade at dusk.\n` } },
    { name: 'submit', input: { status: 'success', summary: TOPIC } },
  ];
  const worker: Worker = {
    estimate: () => NOTHING,
    async reply({ prompt, transcript: [first] }) {
      seen.prompt = [...prompt.system, ...prompt.task].map(({ text }) => text).join('\n');
      if (first) seen.results = first.answer.results;
      const toolCalls = (first || !uses.length ? ending : uses).map((use, n) => ({ ...use, id: `use${n}` }));
      return { stop: 'complete', text: '', toolCalls, raw: [], spend: NOTHING };
    },
  };
  await driveRun(dir, () => ({ worker: () => worker, tools }));
  const { state } = new Run(dir);
  if (state.halt) throw new Error(state.halt.message);
  const path = join(dir, OUTPUT);
  const output = fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined;
  return { ...seen, output, log: state.log.map(({ text }) => text) };
}
