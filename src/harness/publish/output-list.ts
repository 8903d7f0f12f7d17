// An output folder lists the files that we wrote there, so that they never become sources and the writer's own still can.
import { basename, dirname, join, relative, sep } from 'node:path';
import { appendDurably, readPlain, syncFolder } from '../sandbox/files.ts';

const LIST = '.creator-output';

const listedIn = (dir: string): string[] => readPlain(join(dir, LIST))?.toString().normalize().split(/\r?\n/) ?? [];

export function listAsOutput(dir: string, paths: readonly string[]): void {
  const listed = listedIn(dir);
  const names = paths.map((path) => relative(dir, path).replaceAll(sep, '/').normalize());
  const fresh = names.filter((name) => !name.startsWith('../') && !listed.includes(name));
  if (!fresh.length) return;
  // A full disk may have left the last line open.
  appendDurably(join(dir, LIST), `${listed.at(-1) ? '\n' : ''}${fresh.join('\n')}\n`);
  syncFolder(dir);
}

export function isOutput(path: string): boolean {
  const [dir, name] = [dirname(path), basename(path).normalize()];
  return listedIn(dir).includes(name) || listedIn(dirname(dir)).includes(`${basename(dir)}/${name}`);
}
