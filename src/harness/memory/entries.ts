// Memory's Markdown as entries, however the writer typed it: list items, paragraphs or table rows, under any headings.

import { sha256 } from '../hash.ts';
import { clip } from '../text/say.ts';
import { wordsIn } from '../text/visible.ts';
import type { MemoryFile } from './files.ts';

export interface Entry {
  /** Made from its file and words, so it needs no mark in the file. */
  id: string;
  file: MemoryFile;
  text: string;
  /** The heading or lead-in that a typed entry stands under, such as "Words to avoid". */
  section?: string;
  date?: string;
  run?: string;
  /** The phrases that code reports, once the entry is hardened. */
  avoid: string[];
  /** Its lines in the file, counted from 0, `to` exclusive. */
  from: number;
  to: number;
  /** Its indent and bullet. */
  lead: string;
}

export type Wording = Pick<Entry, 'text'> & Partial<Pick<Entry, 'date' | 'run' | 'avoid' | 'lead'>>;

const BULLET = /^(\s*)(?:[-*+－]\s+|[-*](?=\p{sc=Han})|[•·●]\s*|\d{1,4}(?:[.)]\s+|[、）．]\s*|\.(?=\p{sc=Han})))/u;
const HEADING = /^ {0,3}#{1,6}(?:\s+|(?=\p{sc=Han})|$)/u;
const UNDERLINE = /^\s*(?:={3,}|-{3,})\s*$/;
/** A rule, a code fence, a table's dividing row, or a bullet with nothing after it. */
const FURNITURE = /^[\s|:=*_+-]*$|^\s*(?:```|~~~)/;
const RULE = /^\s+(?:[-*+]\s+)?rule\s?[:：]\s*`(.+)`\s*$/i;
const STAMP = /[(（](\d{4}-\d\d-\d\d)(?:[,，] ?((?:(?![(（]\d{4}-).){1,250}))?[)）]$/;
const SENTENCE_END = /[.!?。！？][”’"'」)）]?\s*$/;
const UNSEEN = /^---\n(?:[\w-]+:.*\n)+---(?=\n)|<!--(?:(?!<!--)[\s\S]){0,20000}?-->/g;

const LABEL_CHARS = 200;

interface Block extends Pick<Entry, 'from' | 'to' | 'lead' | 'avoid' | 'section'> {
  lines: string[];
}

const indentOf = (line: string): number =>
  line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length;
const asOneLine = (text: string): string => wordsIn(text, { from: 0, to: text.length });
const asLabel = (text: string): string => clip(asOneLine(text), LABEL_CHARS);
/** A short line such as "Never use:", which belongs to the list after it. */
export const leadsIn = (text: string): boolean => text.length <= LABEL_CHARS && /[:：]\**\s*$/.test(text);
const lastLine = (block: Block): string => block.lines.at(-1)?.trimEnd() ?? '';

/** Whether a line goes on with the block before it: wrapped, or nested in its list item. */
function continues(block: Block, line: string, at: number): boolean {
  const nested = block.lead.trim() !== '' && indentOf(line) > indentOf(block.lead) + 1;
  if (nested) return true;
  if (at > block.to || BULLET.test(line) || /^\s*\|/.test(line) || block.avoid.length > 0) return false;
  // A finished sentence or a date at the end of a line ends the entry, since people type one to a line.
  return !STAMP.test(lastLine(block)) && !SENTENCE_END.test(lastLine(block));
}

function blocksOf(markdown: string): Block[] {
  const lines = markdown.replace(UNSEEN, (unseen) => unseen.replace(/[^\n]/g, '')).split('\n');
  const blocks: Block[] = [];
  let heading: string | undefined;
  let leadIn: string | undefined;
  let open: Block | undefined;
  for (const [at, line] of lines.entries()) {
    if (FURNITURE.test(line)) continue;
    const lead = BULLET.exec(line)?.[0] ?? '';
    const rule = RULE.exec(line)?.[1]?.trim();
    if (HEADING.test(line) || (!lead && open?.to !== at && UNDERLINE.test(lines[at + 1] ?? ''))) {
      [heading, leadIn, open] = [asLabel(line.replace(HEADING, '')), undefined, undefined];
    } else if (open && rule) {
      open.avoid.push(rule);
      open.to = at + 1;
    } else if (open && continues(open, line, at)) {
      open.lines.push(line.trim());
      open.to = at + 1;
    } else {
      if (!lead) leadIn = undefined;
      else if (open && !open.lead && leadsIn(open.lines.join(' ')))
        leadIn = asLabel(blocks.pop()?.lines.join('\n') ?? '');
      const section = [heading, leadIn].filter(Boolean).join(' · ') || undefined;
      open = { from: at, to: at + 1, lead, section, avoid: [], lines: [line.slice(lead.length)] };
      blocks.push(open);
    }
  }
  return blocks;
}

export const idOf = (file: MemoryFile, text: string): string => sha256(`${file} ${text}`).slice(0, 8);

/** `markdown` has LF line ends. */
export function entriesIn(file: MemoryFile, markdown: string): Entry[] {
  return blocksOf(markdown).map(({ lines, section, ...place }) => {
    const whole = asOneLine(lines.join('\n'));
    const stamp = STAMP.exec(whole);
    const text = whole.slice(0, stamp?.index).trim() || whole;
    // A dated entry was worded to stand alone, and is under whichever heading came last.
    return {
      ...place,
      id: idOf(file, text),
      file,
      text,
      section: stamp ? undefined : section,
      date: stamp?.[1],
      run: stamp?.[2],
    };
  });
}

export function linesOf({ text, date, run, avoid = [], lead = '- ' }: Wording): string[] {
  const stamp = date ? ` (${[date, run].filter(Boolean).join(', ')})` : '';
  const indent = ' '.repeat(Math.max(2, lead.length));
  return [`${lead}${text}${stamp}`, ...avoid.map((phrase) => `${indent}- rule: \`${phrase}\``)];
}

/** Text that reads back as itself from one line of a list. */
export const asEntryText = (typed: string): string =>
  asOneLine(typed.toWellFormed().replace(/[^\P{Cc}\n\t]/gu, ''))
    .replace(/^[-*+] /, '')
    .replaceAll('<!--', '<!-')
    .replaceAll('-->', '->');

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export const withWords = (entries: readonly Entry[], words: string): Entry[] =>
  entries.filter(({ text }) => text.toLowerCase().includes(words.trim().toLowerCase()));
