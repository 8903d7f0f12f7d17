// Drives a piece with a real llama-server and a model far too small for the job. It must end, in a bounded number of
// turns, with the writer told why and nothing published. Needs micromamba, python3 and a network; not part of CI.
//
//   node scripts/weak-model.js [--dir CACHE] [--bin BIN] [--context TOKENS]... [--lang en|zh] [--threads N]
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, readFileSync, renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { commandLine, DUMMY_KEY } from '../tests/support/cli.js';

const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const TOPICS = { en: 'Are we stuck with the wrong keyboard?', zh: '中国该不该恢复夏时制？' };
/** Two attempts and three smaller prompts, of three turns each, and the prompt that is refused last. */
const MOST_TURNS = 18;

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { values: options } = parseArgs({
  options: {
    dir: { type: 'string', default: join(tmpdir(), 'creator-tui-weak-model') },
    bin: { type: 'string', default: inRepo('dist/main.js') },
    context: { type: 'string', multiple: true, default: ['1024', '3584'] },
    lang: { type: 'string', default: 'en' },
    threads: { type: 'string', default: '1' },
  },
});
const cached = (path) => resolve(options.dir, path);
const [SERVER, GGUF] = [cached('llama/bin/llama-server'), cached('model.gguf')];

function install() {
  const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
  mkdirSync(options.dir, { recursive: true });
  if (!existsSync(SERVER))
    run('micromamba', 'create', '-qy', '-p', cached('llama'), '--override-channels', '-c', 'conda-forge', 'llama.cpp');
  if (existsSync(GGUF)) return;
  run('python3', '-m', 'venv', cached('venv'));
  run(cached('venv/bin/pip'), 'install', '-q', 'gguf', 'huggingface_hub');
  run(cached('venv/bin/python'), inRepo('scripts/weak-model-gguf.py'), MODEL, `${GGUF}.part`);
  renameSync(`${GGUF}.part`, GGUF);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function serve(context) {
  const port = await freePort();
  const logPath = cached(`llama-${context}.log`);
  const log = openSync(logPath, 'w');
  const flags = ['-m', GGUF, '--port', port, '--api-key', DUMMY_KEY, '--jinja', '-c', context, '-np', 1, '--seed', 1];
  const child = spawn(SERVER, [...flags, '-t', options.threads].map(String), {
    stdio: ['ignore', log, log],
    env: { OMP_NUM_THREADS: options.threads, MKL_NUM_THREADS: options.threads },
  });
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    assert.equal(child.exitCode, null, `llama-server stopped: see ${logPath}`);
    await sleep(200);
  }
  return { url, stop: () => child.kill('SIGKILL') };
}

async function drive(url, context) {
  const cli = commandLine(resolve(options.bin), { url, env: { ANTHROPIC_MODEL: 'smollm2' } });
  const notes = inRepo(`demo/${options.lang}/sources`);
  await cli('new', TOPICS[options.lang], '--source', notes, '--no-web');
  console.log(`\nContext of ${context} tokens, in ${cli.workspace}`);
  const { code, stdout, stderr } = await cli('run');
  console.log(stdout + stderr);

  const { dir, gate, output } = await cli.status();
  const journal = readFileSync(join(dir, '.creator/events.jsonl'), 'utf8');
  const turns = journal.split('"type":"replied"').length - 1;
  assert.equal(code, 3, 'It waits for the writer.');
  assert.ok(gate, 'A gate says why.');
  assert.equal(output, null, 'Nothing is published.');
  assert.ok(turns <= MOST_TURNS, `It took ${turns} turns.`);
  assert.doesNotMatch(stdout + stderr, /^\s+at .*:\d+/m, 'No stack is shown.');
  assert.ok(!(journal + stdout + stderr).includes(DUMMY_KEY), 'The key is nowhere.');
  console.log(`Handed over at a "${gate.kind}" gate. Turns: ${turns}. Nothing is published.`);
}

install();
for (const context of options.context) {
  const server = await serve(context);
  await drive(server.url, context).finally(server.stop);
}
