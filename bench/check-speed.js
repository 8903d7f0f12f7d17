// `check` against textlint with one trivial rule, whole process, and against itself on ten times the text.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPeer } from './support/peer.js';
import { essays, inScratch } from './support/prose.js';

const TEXTLINT = '15.8.0';
const MB = 1_000_000;
const RULE = `module.exports = ({ Syntax, RuleError, report, getSource }) => ({
  [Syntax.Str](node) {
    const index = getSource(node).indexOf('delve');
    if (index >= 0) report(node, new RuleError('delve', { index }));
  },
});`;

function timeOnce(args, cwd) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { HOME: cwd },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // A block ends `check` with 1 and says nothing on stderr.
  if (status !== 0 && (status !== 1 || stderr.length > 0))
    throw new Error(`${args.join(' ')} ended with ${status}: ${stderr}`);
  return performance.now() - start;
}

/** The median time of each command. They take turns, so that a busy machine slows them alike. */
function medians(commands, cwd, runs) {
  const rounds = Array.from({ length: runs + 1 }, () => commands.map((args) => timeOnce(args, cwd))).slice(1);
  return commands.map((_, i) => Math.round(rounds.map((round) => round[i]).sort((a, b) => a - b)[runs >> 1]));
}

function filled(texts, bytes) {
  const once = `${texts.map(({ text }) => text).join('\n\n')}\n\n`;
  return Buffer.from(once.repeat(Math.ceil(bytes / Buffer.byteLength(once))))
    .toString('utf8', 0, bytes)
    .replace(/\n[^\n]*$/, '\n');
}

export default async function ({ bin }) {
  const textlint = installPeer('textlint', TEXTLINT, 'bin/textlint.js');
  const all = essays();
  const ofLang = (lang) => all.filter(({ name }) => name.split(/[-.]/).includes(lang));
  console.log(`${all.length} essays, repeated to size; median of 5 after a warm-up`);
  await inScratch((dir) => {
    mkdirSync(join(dir, 'rules'));
    writeFileSync(join(dir, 'rules/delve.js'), RULE);
    const check = (file) => [bin, 'check', file, '--json'];
    for (const [name, texts] of Object.entries({ English: ofLang('en'), Chinese: ofLang('zh'), mixed: all })) {
      writeFileSync(join(dir, 'one.md'), filled(texts, MB));
      const theirs = textlint ? [[textlint, '--no-textlintrc', '--rulesdir', 'rules', '-f', 'json', 'one.md']] : [];
      const [ms, other] = medians([check('one.md'), ...theirs], dir, 5);
      const comparison = other ? `, textlint ${other} ms, ratio ${(ms / other).toFixed(2)} (aim: at most 0.50)` : '';
      console.log(`1 MB ${name}: check ${ms} ms${comparison}`);
    }
    const source = filled(all, MB);
    writeFileSync(join(dir, 'source.txt'), source);
    writeFileSync(join(dir, 'cited.md'), source.replace(/(?<=[a-z\d])\.(?=\s)|。/g, ' [@source]$&'));
    const [cited] = medians([[...check('cited.md'), '--source', 'source.txt']], dir, 3);
    console.log(`1 MB mixed, every sentence cited against a 1 MB source: check ${cited} ms`);
    writeFileSync(join(dir, 'ten.md'), filled(all, 10 * MB));
    const [one, ten] = medians([check('one.md'), check('ten.md')], dir, 1);
    console.log(`10 MB mixed: check ${ten} ms, ${(ten / one).toFixed(1)} times as long as 1 MB (aim: at most 12)`);
  });
}
