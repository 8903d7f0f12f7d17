// The files, folders and URLs that a note names among its other words.
import fs from 'node:fs';
import { homedir } from 'node:os';
import { splitPaths } from '../desktop/paths.ts';
import { isWithin } from '../sandbox/paths.ts';

const READ_CHARS = 2000;
const URL = /https?:\/\/[^\s<>"，。；：！？、（）“”‘’《》【】]+/gi;
const FILE_END = /\.(?:pdf|docx?|md|txt|csv|tsv|html?|mhtml|xlsx?|pptx?|srt|vtt|rtf|epub)(?![a-z\d])/gi;
const QUOTED = /["“「《‘]([^"”」》’\n]+)["”」》’]|(?<!\w)'([^'\n]+)'/g;
/** A plain word is a folder only where the note says so: `notes` and `output` are also English. */
const FOLDER =
  /(?:\\ |\S)*[\\/](?:\\ |\S)*|\S+(?= (?:folder|directory)\b| ?(?:这个)?(?:文件夹|目录))|(?<=\b(?:folder|directory) )\S+/g;
const LONGEST_NAME = 200;

/** A bracket that closes nothing, or a last stop, belongs to the sentence. */
function urlIn(typed: string): string {
  const url = typed.replace(/[.,;:!?']+$/, '');
  return url.includes('(') ? url : url.replace(/\)+$/, '');
}

function existing(typed: string, base: string): string | undefined {
  const [path, more] = splitPaths(typed, base);
  // A stray slash or dot must not bring in all that the writer has.
  if (!path || more || [base, homedir()].some((own) => isWithin(own, path))) return undefined;
  return fs.existsSync(path) ? path : undefined;
}

/** Chinese sets no space before a name, and a name may hold spaces, so the longest ending that exists is taken. */
function endingOf(text: string, base: string): string | undefined {
  const tail = text.slice(-LONGEST_NAME).split('\n').at(-1) ?? '';
  for (let at = 0; at < tail.length; at++) {
    const midWord = /[\w./\\~-]/.test(tail[at - 1] ?? '') && /[\w./\\~-]/.test(tail[at] ?? '');
    const path = midWord || /\s/.test(tail[at] ?? '') ? undefined : existing(tail.slice(at), base);
    if (path) return path;
  }
  return undefined;
}

/** `missing` are names of files that are not there. */
export function refsIn(note: string, base: string): { found: string[]; missing: string[] } {
  const start = note.slice(0, READ_CHARS);
  const found = [...start.matchAll(URL)].map(([url]) => urlIn(url));
  const missing: string[] = [];
  const text = start.replace(URL, ' ').replace(QUOTED, (all, double, single) => {
    const name: string = double ?? single;
    const path = /[./\\]/.test(name) && existing(name, base);
    if (path) found.push(path);
    return path ? ' ' : all;
  });
  let from = 0;
  let rest = '';
  for (const { 0: end, index } of text.matchAll(FILE_END)) {
    const before = text.slice(from, index + end.length);
    const path = endingOf(before, base);
    const [name = ''] = /[^\s"'“「《：，、]*$/.exec(before.slice(-LONGEST_NAME)) ?? [];
    if (path) found.push(path);
    else missing.push(name);
    // The folders on the way to a file are not offered with it.
    rest += `${path && /\s/.test(path) ? '' : before.slice(0, -name.length)} `;
    from = index + end.length;
  }
  for (const [word] of `${rest}${text.slice(from)}`.matchAll(FOLDER)) {
    const name = word.replace(/[,.;!?，。；！？].*$/u, (tail) => (/[\\/]/.test(tail) ? tail : ''));
    const path = endingOf(name, base) ?? endingOf(name.replace(/(?<=[\w/])\p{Script=Han}+$/u, ''), base);
    if (path) found.push(path);
    else if (/^(?:~|\.{1,2})?\/\S+\/|^~\//.test(name)) missing.push(name);
  }
  return { found: [...new Set(found)], missing };
}
