// Usage: node scripts/record-demo.js RUN_DIR. Makes the demo's recording from a finished run on demo/LANG's notes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const records = join(process.argv[2], '.creator');
const blob = (hash) => JSON.parse(readFileSync(join(records, 'blobs', hash), 'utf8'));
const lines = readFileSync(join(records, 'events.jsonl'), 'utf8').trim().split('\n');
const events = lines.flatMap((line) => JSON.parse(line).events);
const inDemo = (name) => new URL(`../demo/${events[0].brief.lang}/${name}`, import.meta.url);
const recording = { calls: {}, claims: {}, verdicts: {} };

let finished;
for (const event of events) {
  if (event.type === 'call-started') recording.calls[event.call] = [];
  else if (event.type === 'call-finished') finished = event.call;
  else if (event.type === 'replied') {
    const { text, toolCalls } = blob(event.reply);
    recording.calls[event.call].push({ text, toolCalls: toolCalls.map((call, n) => ({ ...call, id: `t${n + 1}` })) });
  } else if (event.type === 'verdicts-given') {
    recording.claims[finished] = event.verdicts.map(({ sentence }) => sentence);
    for (const { sentence, verdict, note, passages } of event.verdicts) {
      const evidence = passages.map(({ key, text }) => ({ source: `@${key}`, excerpt: text }));
      recording.verdicts[sentence] = { verdict, note, evidence };
    }
  }
}

/** Spoils one figure in a chapter that passed, and adds the turn that puts it back. The demo's notice says so. */
function plant({ right, wrong }) {
  const isChapter = ({ input }) => input.path?.includes('/') && input.content?.includes(right);
  const turns = Object.values(recording.calls).find((each) => each.at(-1).toolCalls.some(isChapter));
  if (!turns) throw new Error(`No chapter that passed as written holds "${right}". Change demo.yaml.`);
  const { toolCalls } = turns.at(-1);
  const { input } = toolCalls.find(isChapter);
  input.content = input.content.replace(right, wrong);
  const edit = { id: 't1', name: 'edit', input: { path: input.path, edits: [{ old: wrong, new: right }] } };
  turns.push({ text: '', toolCalls: [edit, { ...toolCalls.at(-1), id: 't2' }] });
}

plant(parse(readFileSync(inDemo('demo.yaml'), 'utf8')).planted);
writeFileSync(inDemo('recording.json'), `${JSON.stringify(recording, null, 1)}\n`);
