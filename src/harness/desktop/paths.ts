// Paths as people really enter them: typed, dragged into the terminal, quoted, or from `~`.

import fs from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isUrl } from '../text/url.ts';

const WINDOWS = process.platform === 'win32';
/** A quote opens only at the start of a word or after another quote, so that `it's.md` needs none. */
const QUOTED = WINDOWS ? /"([^"]*)"|^'([^']*)'/g : /"([^"]*)"|(?<=^|')'([^']*)'|\\(.)/g;
const WORD = WINDOWS ? /(?:"[^"]*"|(?<!\S)'[^']*'|\S)+/g : /(?:"[^"]*"|(?<=^|[\s'])'[^']*'|\\.|\S)+/g;

const unquote = (word: string): string =>
  word.replace(QUOTED, (_, double, single, escaped) => double ?? single ?? (WINDOWS ? '' : escaped));

const quote = (path: string): string =>
  WINDOWS ? path.replace(/^.*\s.*$/, '"$&"') : path.replace(/[\s'"\\]/g, '\\$&');

function absolute(path: string, base: string): string {
  if (path.startsWith('file://')) return fileURLToPath(path);
  return resolve(base, path.replace(/^[~～](?=$|[\\/])/, homedir));
}

/** The absolute paths and URLs in what was typed. Words that together name a file need no quotes. */
export function splitPaths(typed: string, base: string): string[] {
  return typed.split('\n').flatMap((row) => {
    const words = [...row.matchAll(WORD)];
    const found: string[] = [];
    for (let i = 0; i < words.length; i++) {
      const { 0: word, index } = words[i] as RegExpExecArray;
      const through = (last: RegExpExecArray) => absolute(row.slice(index, last.index + last[0].length), base);
      const end = words.slice(i, i + 32).findLastIndex((last) => fs.existsSync(through(last)));
      if (end >= 0) found.push(through(words[i + end] as RegExpExecArray));
      else found.push(isUrl(unquote(word)) ? unquote(word) : absolute(unquote(word), base));
      i += Math.max(0, end);
    }
    return found;
  });
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function commonStart(names: string[]): string {
  const letters = [...(names[0] ?? '')];
  while (!names.every((name) => name.startsWith(letters.join('')))) letters.pop();
  return letters.join('');
}

/** Completes the last path in `typed` as far as it is certain. A finished file's name ends with a space. */
export function completePath(typed: string, base: string): { text: string; candidates: string[] } {
  const last = /\s$/.test(typed) && !typed.endsWith('\\ ') ? undefined : [...typed.matchAll(WORD)].at(-1);
  const path = unquote(last?.[0] ?? '').replace(/^~$/, '~/');
  const folder = path.slice(0, Math.max(path.lastIndexOf('/'), WINDOWS ? path.lastIndexOf('\\') : -1) + 1);
  const start = path.slice(folder.length);
  const candidates = namesIn(absolute(folder, base))
    .filter((name) => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
    .map((name) => (fs.existsSync(`${absolute(folder + name, base)}/.`) ? `${name}/` : name));
  if (candidates.length === 0) return { text: typed, candidates };
  const completed = folder + commonStart(candidates);
  const finished = candidates.length === 1 && !completed.endsWith('/');
  return { text: typed.slice(0, last?.index) + quote(completed) + (finished ? ' ' : ''), candidates };
}
