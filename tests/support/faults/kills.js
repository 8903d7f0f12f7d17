// A whole essay at the command line, by a writer who edits it on the way and whose commands are killed.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandLine } from '../cli.js';
import { filesIn } from '../scratch.js';
import { startStandIn } from '../stand-in/server.js';

const PRELOAD = new URL('kill-preload.js', import.meta.url);
const NOTES = fileURLToPath(new URL('../../../demo/en/sources', import.meta.url));
const NEW = ['new', 'Are we stuck with the wrong keyboard?', '--source', NOTES, '--length', '400-600', '--no-web'];
const MINE = { 'audience_profile.md': '\nShe is a court stenographer.\n', draft: '\nI type this slowly.\n' };

/** About how many file operations each kind of command makes. */
const OPERATIONS = { imports: 30, calls: 120, gates: 30, publishing: 70, exports: 12, memory: 50 };

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

class Writer {
  constructor(bin, { random, tries, kills }) {
    Object.assign(this, { bin, random, tries, kills });
  }

  get dir() {
    const runs = join(this.cli.workspace, 'runs');
    const folders = fs.existsSync(runs) ? fs.readdirSync(runs).map((name) => join(runs, name)) : [];
    return folders.find((dir) => fs.existsSync(join(dir, '.creator/events.jsonl')));
  }

  /** Those of the journal's whole lines. */
  events(type) {
    const lines = fs.readFileSync(join(this.dir, '.creator/events.jsonl'), 'utf8').split('\n').slice(0, -1);
    return lines.flatMap((line) => JSON.parse(line).events).filter((event) => event.type === type);
  }

  /** Gives the command until it ends by itself or `isDone`. The first few times, a kill lies in wait. */
  async persist(kind, args, { input, isDone = () => false, codes = [0] } = {}) {
    for (let left = this.tries(kind); !isDone(); left--) {
      const n = 1 + Math.floor(this.random() * OPERATIONS[kind]);
      const ms = this.random() < 0.6 ? 0 : 1 + Math.floor(this.random() * 15);
      const env = left > 0 ? { NODE_OPTIONS: `--import ${PRELOAD}`, KILL_AT: `${n},${ms}` } : {};
      const { code, stdout, stderr } = await this.cli.start(args, input, env).ended;
      if (code === null) this.kills[kind] = (this.kills[kind] ?? 0) + 1;
      // A command that was killed after it was posted is carried out by the next one.
      else if (codes.includes(code) || isDone()) return stdout;
      else assert.fail(`${args.join(' ')} ended with ${code}: ${stderr}`);
    }
    return '';
  }

  async edit(name, text) {
    fs.appendFileSync(join(this.dir, name), text);
    const { state } = JSON.parse(await this.persist('gates', ['status', '--json']));
    // Killed between storing the edit and showing the gate again, the run is ready, and `run` opens the gate.
    if (state === 'ready') await this.persist('calls', ['run'], { codes: [3] });
  }

  async approve({ kind, step }) {
    const before = this.events('gate-decided').length;
    const isDone = () => this.events('gate-decided').length > before;
    if (step === 'audience') await this.edit('audience_profile.md', MINE['audience_profile.md']);
    if (kind === 'publish') {
      await this.edit(this.events('file-written').findLast(({ file }) => file.kind === 'draft').file.path, MINE.draft);
      for (const format of ['html', 'wechat']) await this.persist('exports', ['export', '--format', format]);
    }
    const doing = { publish: 'publishing', memory: 'memory' }[kind] ?? 'gates';
    await this.persist(doing, ['approve', '--recommended'], { isDone });
    assert.equal(this.events('gate-decided').length, before + 1);
  }

  async write() {
    await this.persist('imports', NEW, { isDone: () => this.dir });
    const [paste, input] = [['sources', 'add', '--paste', 'Tolls'], 'The toll was 2 pounds in 1994.'];
    const isDone = () => this.events('source-added').some(({ snapshot }) => snapshot.origin === 'pasted');
    await this.persist('imports', paste, { input, isDone });
    for (;;) {
      await this.persist('calls', ['run'], { codes: [0, 3] });
      const open = this.events('gate-opened').at(-1).gate;
      if (this.events('gate-decided').some(({ gate }) => gate === open.id)) return;
      await this.approve(open);
    }
  }
}

/** What must be the same however often it was killed. The run's id is in the memory, and differs after a killed `new`. */
function outcomeOf(writer) {
  const texts = (dir, wanted) =>
    Object.entries(filesIn(dir)).flatMap(([path, bytes]) =>
      wanted.test(path) ? [[path, bytes.toString().replace(/(keyboard)-\d+/g, '$1')]] : [],
    );
  return {
    run: Object.fromEntries(texts(writer.dir, /^(sections\/)?[^./][^/]*\.md$/)),
    workspace: Object.fromEntries(
      texts(writer.cli.workspace, /^(output|knowledge\/memory)\/[^./]+(\.wechat)?\.(md|html)$/),
    ),
    replies: writer.events('replied').length,
  };
}

/** `tries(kind)` is how many times a command may be killed, and `kills` counts those that were, by kind. */
export async function essayWithKills(bin, { seed = 1, tries = () => 0, kills = {} } = {}) {
  const writer = new Writer(bin, { random: seeded(seed), tries, kills });
  const repeated = [];
  const server = await startStandIn({
    keep: false,
    script({ packet, turn }) {
      const started = writer.events('call-started').filter(({ step }) => step === packet.step);
      const { call } = started.findLast(({ item }) => !packet.item || item === packet.item.id);
      if (writer.events('replied').filter((event) => event.call === call).length > turn) repeated.push(call);
    },
  });
  try {
    writer.cli = commandLine(bin, { url: server.url });
    await writer.write();
    const outcome = outcomeOf(writer);
    assert.deepEqual(repeated, []);
    assert.ok(outcome.run['audience_profile.md'].endsWith(MINE['audience_profile.md']));
    assert.ok(fs.readFileSync((await writer.cli.status()).output, 'utf8').includes(MINE.draft.trim()));
    fs.rmSync(writer.cli.workspace, { recursive: true });
    return outcome;
  } finally {
    await server.close();
  }
}
