// Usage: node tests/support/store-runs.js [CHECKOUT]
// Stores four workspaces in tests/fixtures/runs/, made by the built app and the stand-in of a checkout (default: this one).
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { commandLine } from './cli.js';
import { filesIn } from './scratch.js';

const checkout = resolve(process.argv[2] ?? fileURLToPath(new URL('../..', import.meta.url)));
const bin = process.env.CREATOR_BIN ?? join(checkout, 'dist/main.js');
const { startStandIn } = await import(pathToFileURL(join(checkout, 'tests/support/stand-in/server.js')));
const BRIEFS = {
  en: ['Are we stuck with the wrong keyboard?', '--length', '400-600'],
  zh: ['中国该不该恢复夏时制？', '--length', '800-1100'],
};

/** Each takes a new run to where it is stored. `killAt` has the driver killed in the first call of a step. */
const STAGES = {
  finished: ['en', (cli) => cli.finish()],
  gate: [
    'zh',
    async (cli, dir) => {
      await cli('run');
      fs.appendFileSync(join(dir, 'audience_profile.md'), '\n她是一名夜班护士。\n');
      await cli.finish('go-no-go');
    },
  ],
  'mid-call': [
    'en',
    async (cli, _, killAt) => {
      await cli.finish('go-no-go');
      await cli('approve');
      await killAt('narrative');
    },
  ],
  torn: [
    'zh',
    async (cli, dir) => {
      await cli('run');
      const journal = join(dir, '.creator/events.jsonl');
      const bytes = fs.readFileSync(journal);
      // Inside the last Chinese character.
      fs.truncateSync(journal, bytes.findLastIndex((byte) => byte >= 0xe0) + 1);
    },
  ],
};

for (const [stage, [lang, reach]] of Object.entries(STAGES)) {
  let script = () => {};
  const server = await startStandIn({ script: (request) => script(request) });
  const cli = commandLine(bin, { url: server.url });
  const killAt = (step) => {
    const { child, ended } = cli.start(['run']);
    script = ({ packet }) => packet.step === step && child.kill('SIGKILL') && { stream: 'stall' };
    return ended;
  };
  const { stdout } = await cli('new', ...BRIEFS[lang], '--source', join(checkout, 'demo', lang, 'sources'), '--no-web');
  const dir = join(cli.workspace, 'runs', stdout.trim());
  await reach(cli, dir, killAt).finally(server.close);

  // A lock names its computer.
  const files = Object.entries(filesIn(cli.workspace)).filter(([path]) => !path.includes('.creator/locks/'));
  for (const [path, bytes] of files)
    for (const local of [`${tmpdir()}/`, checkout, `"${hostname()}"`])
      assert(!bytes.includes(local), `${path}: ${local}`);
  const [, format] = /"format":(\d+)/.exec(fs.readFileSync(join(dir, '.creator/events.jsonl'), 'utf8'));
  const name = `format-${format}-${stage}.zip`;
  fs.writeFileSync(
    new URL(`../fixtures/runs/${name}`, import.meta.url),
    zipSync(Object.fromEntries(files), { level: 9 }),
  );
  fs.rmSync(cli.workspace, { recursive: true });
  console.log(name);
}
