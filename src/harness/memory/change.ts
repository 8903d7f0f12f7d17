// Everything that changes the memory. Each is the writer's act, and touches only the lines of the entry that it names.

import fs from 'node:fs';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { fileStamp, today } from '../local-time.ts';
import { ensureFolder, syncFolder } from '../sandbox/files.ts';
import { entryAt, inside } from '../sandbox/paths.ts';
import { detectLang } from '../text/lang.ts';
import { sayIn } from '../text/say.ts';
import {
  asEntryText,
  type Entry,
  entriesIn,
  hasWords,
  idOf,
  leadsIn,
  linesOf,
  type Wording,
  withWords,
} from './entries.ts';
import { ALL_FILES, COPIES_FOLDER, ENTRY_CHARS, MEMORY_FOLDER, type MemoryFile } from './files.ts';
import { checkedPhrases, phrasesIn } from './phrases.ts';
import { memoryPath, rewrite, withMemory } from './store.ts';

export interface Addition extends Wording {
  file: MemoryFile;
  /** The entry that gives way to it. */
  replaces?: Pick<Entry, 'file' | 'text'>;
}

function checkedText(typed: string, most: number): string {
  const text = asEntryText(typed);
  if (!hasWords(text)) throw new InputError(tell('The entry has no words.', '这一条没有内容。'));
  if (text.length <= most) return text;
  throw new InputError(
    tell(
      `An entry has at most ${most} characters, and this has ${text.length}. Split it.`,
      `一条最多 ${most} 个字符，这条有 ${text.length} 个，请拆开。`,
    ),
  );
}

/** A file may hold the same words twice, and they are one entry. */
function replaced(lines: string[], entries: Entry[], text: string, by: (entry: Entry) => string[]): string[] {
  const same = entries.filter((entry) => entry.text === text);
  return same.reduceRight(
    (left, entry, i) => left.toSpliced(entry.from, entry.to - entry.from, ...(i ? [] : by(entry))),
    lines,
  );
}

function appended(lines: string[], entries: Entry[], addition: Addition): string[] {
  const { text, avoid = [] } = addition;
  if (entries.some((entry) => entry.text === text))
    return avoid.length ? replaced(lines, entries, text, (entry) => linesOf({ ...entry, avoid })) : lines;
  const last = entries.at(-1);
  // Under the writer's own heading, such as "Never", it would seem to say something else.
  const apart = last?.section || (last && !last.lead && leadsIn(last.text));
  const gap = apart
    ? ['', `## ${sayIn(detectLang(text))('Added later', '后来记下的')}`, '']
    : last?.lead === ''
      ? ['']
      : [];
  const lead = /^[*+] $/.test(last?.lead ?? '') ? last?.lead : '- ';
  return [...lines, ...gap, ...linesOf({ ...addition, lead })];
}

/** Returns their ids. Adding the same again, as after a crash, changes nothing. */
export async function remember(workspace: string, additions: readonly Addition[]): Promise<string[]> {
  const checked = additions.map((one) => ({ date: today(), ...one, text: checkedText(one.text, ENTRY_CHARS) }));
  const files = ALL_FILES.filter((file) => checked.some((one) => one.file === file || one.replaces?.file === file));
  const add = (file: MemoryFile) => (lines: string[]) =>
    checked
      .filter((one) => one.file === file)
      .reduce((now, one) => appended(now, entriesIn(file, now.join('\n')), one), lines);
  if (files.length)
    await withMemory(workspace, async () => {
      for (const file of files) await rewrite(workspace, file, add(file));
      // Last, so that a crash leaves both entries and never neither.
      for (const { file, text, replaces: old } of checked)
        if (old && (old.file !== file || old.text !== text))
          await rewrite(workspace, old.file, (lines, entries) => replaced(lines, entries, old.text, () => []));
    });
  return checked.map(({ file, text }) => idOf(file, text));
}

function alter(workspace: string, { file, text }: Entry, by: (entry: Entry) => string[]): Promise<void> {
  const change = (lines: string[], entries: Entry[]) => {
    if (entries.some((entry) => entry.text === text)) return replaced(lines, entries, text, by);
    throw new InputError(
      tell('That entry has changed since it was listed. Look again.', '这一条在列出之后已有改动，请重新查看。'),
    );
  };
  return withMemory(workspace, () => rewrite(workspace, file, change));
}

/** A rule reports its entry's words, so it cannot stay under an entry that now bans something else. */
function stillBanned({ avoid, text: was }: Entry, text: string): string[] {
  const [before, now] = [phrasesIn(was), phrasesIn(text)];
  return avoid.filter((phrase) => !now.length || now.includes(phrase) || !before.includes(phrase));
}

/** Returns its new id. Its date and run stay. */
export async function reword(workspace: string, entry: Entry, typed: string): Promise<string> {
  const text = checkedText(typed, Math.max(ENTRY_CHARS, 2 * entry.text.length));
  await alter(workspace, entry, (now) => linesOf({ ...now, text, avoid: stillBanned(now, text) }));
  return idOf(entry.file, text);
}

/** Its rule is among its lines, and so goes with it. */
export const undo = (workspace: string, entry: Entry): Promise<void> => alter(workspace, entry, () => []);

export const harden = (workspace: string, entry: Entry, phrases: readonly string[]): Promise<void> =>
  alter(workspace, entry, (now) => linesOf({ ...now, avoid: checkedPhrases(phrases) }));

export const soften = (workspace: string, entry: Entry): Promise<void> =>
  alter(workspace, entry, (now) => linesOf({ ...now, avoid: [] }));

/** Moves the files into a new folder, and returns it; nothing where the memory is empty. Each file is always in one of the two. */
export async function reset(workspace: string): Promise<string | undefined> {
  const present = () => ALL_FILES.filter((file) => entryAt(memoryPath(workspace, file)));
  if (!present().length) return undefined;
  return withMemory(workspace, async () => {
    const name = `${COPIES_FOLDER}/${fileStamp(Date.now())}`;
    let copy = inside(workspace, name);
    for (let n = 2; entryAt(copy); n++) copy = inside(workspace, `${name}-${n}`);
    ensureFolder(copy);
    for (const file of present()) fs.renameSync(memoryPath(workspace, file), inside(copy, `${file}.md`));
    for (const folder of [copy, inside(workspace, MEMORY_FOLDER)]) syncFolder(folder);
    return copy;
  });
}

/** By its id, or by a start of the id or some of its words that no other entry has. */
export function entryNamed(entries: readonly Entry[], ref: string): Entry {
  const typed = ref.trim().toLowerCase();
  const byId = entries.filter(({ id }) => typed.length >= 4 && id.startsWith(typed));
  const found = byId.length ? byId : withWords(typed ? entries : [], typed);
  const [first] = found;
  if (!first)
    throw new InputError(
      tell(
        `No entry matches "${ref}". See them with: creator-tui memory`,
        `没有与“${ref}”相符的条目。查看全部：creator-tui memory`,
      ),
    );
  if (found.every(({ id }) => id === first.id)) return first;
  const head = tell(
    `"${ref}" matches ${found.length} entries. Give an id:`,
    `与“${ref}”相符的有 ${found.length} 条，请给出编号：`,
  );
  throw new InputError([head, ...found.slice(0, 10).map(({ id, text }) => `${id}  ${text}`)].join('\n'));
}
