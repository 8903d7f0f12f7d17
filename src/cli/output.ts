import { tell } from '../harness/language.ts';
import type { OnProgress } from '../harness/sources/types.ts';
import { inert } from '../harness/text/inert.ts';
import { snippet } from '../harness/text/say.ts';
import { pasteable } from './hints.ts';

export const EXIT = { done: 0, failed: 1, usage: 2, waiting: 3 } as const;

export const print = (text: string): void => void process.stdout.write(`${inert(text)}\n`);

/** For our own words, where they may name a command. */
export const advise = (text: string): void => print(pasteable(text));

export const printError = (text: string): void => void process.stderr.write(`${inert(pasteable(text))}\n`);

/** JSON escapes the C0 controls itself, but not the C1 ones, which a terminal also obeys. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, 2);
  process.stdout.write(`${json.replace(/[\u007f-\u009f]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`)}\n`);
}

/** On a terminal, one line that is written over while `work` reads sources, and gone when it ends. */
export async function withProgress<T>(work: (show: OnProgress) => Promise<T>): Promise<T> {
  const write = (text: string) => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${inert(text)}`));
  try {
    return await work(({ name, done, total }) => {
      if (done < total) write(`${tell('Reading', '正在读取')} ${done + 1}/${total} ${snippet(name, 24)}`);
    });
  } finally {
    write('');
  }
}
