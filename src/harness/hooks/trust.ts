// Trust is in exact content, for one workspace, and is kept beside the user's own config file.
import fs from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import * as z from 'zod';
import { InputError } from '../errors.ts';
import { sha256 } from '../hash.ts';
import { tell } from '../language.ts';
import { readRebuildable } from '../run/store/rebuildable.ts';
import { writeAtomic } from '../sandbox/files.ts';
import { isWithin } from '../sandbox/paths.ts';
import { configPath } from '../settings/config-path.ts';
import type { Declared } from './declared.ts';
import { HOOKS_FILE } from './hooks.ts';

const SCRIPTS = 'knowledge/hooks';
const MOST_FILES = 2000;
const MOST_BYTES = 100_000_000;
const CODE = /^\.(?:(?:ba|z|fi)?sh|pyc?|[cm]?[jt]s|rb|p[lm]|php|lua|r|awk|sed|jq|psm?1|bat|cmd|so|node)$/i;
const WORD = /(>>?\s*)?((?:"[^"]*"|'[^']*'|\\.|[^\s;&|()<>`"'\\])+)/g;

/** The hash of each file that trust covers, by its path in the workspace. */
export type Fingerprint = Record<string, string>;
const recordSchema = z.object({ workspace: z.string(), files: z.record(z.string(), z.string()) });

/** Whatever in a command could be a path, but for where its output goes. */
function wordsOf(command: string): string[] {
  return [...command.matchAll(WORD)].flatMap(([, redirected, word = '']) => {
    if (redirected) return [];
    const plain = word.replace(/["']|\\(?= )/g, '').replace(/\$\{?PWD\}?|%CD%/g, '.');
    const parts = plain.split(/[\s=,;&|()<`]+/);
    // A quoted word may be a command of its own, as after `sh -c`.
    return [plain, ...parts, ...(/^["'].*["']$/s.test(word) ? wordsOf(word.slice(1, -1)) : [])];
  });
}

function realOf(path: string): string | undefined {
  try {
    return fs.realpathSync(path);
  } catch {
    // Most words of a command are no path at all.
    return undefined;
  }
}

function* filesBelow(path: string, root: string, seen = new Set<string>()): Generator<string> {
  const real = realOf(path);
  if (!real || !isWithin(real, root) || !fs.statSync(real).isDirectory()) yield path;
  else if (!seen.has(real))
    for (const name of fs.readdirSync(path))
      if (name !== '.DS_Store') yield* filesBelow(join(path, name), root, seen.add(real));
}

function isCode(path: string): boolean {
  const stats = realOf(path) ? fs.statSync(path) : undefined;
  if (!stats?.isFile()) return false;
  return extname(path) ? CODE.test(extname(path)) : (stats.mode & 0o111) !== 0;
}

/** What a script may import or source without the command naming it. Its logs and data may change freely. */
function* codeBeside(scripts: readonly string[], workspace: string, root: string): Generator<string> {
  const reals = scripts.filter(isCode).map((path) => fs.realpathSync(path));
  for (const real of new Set(reals.filter((path) => isWithin(path, root)).map((path) => dirname(path)))) {
    const folder = join(workspace, relative(root, real));
    // Below the workspace itself lie the runs and the writer's sources, too many to look through at each firing.
    const paths = real === root ? fs.readdirSync(folder).map((name) => join(folder, name)) : filesBelow(folder, root);
    for (const path of paths) if (isCode(path)) yield path;
  }
}

export function fingerprintOf(workspace: string, { hooks, bytes }: Declared): Fingerprint {
  const named = hooks
    .flatMap(({ run }) => wordsOf(run))
    .map((word) => resolve(workspace, word))
    .filter((path) => isWithin(path, workspace));
  const files: Fingerprint = { [HOOKS_FILE]: sha256(bytes) };
  const root = fs.realpathSync(workspace);
  let [count, total] = [0, 0];
  for (const paths of [named, filesBelow(join(workspace, SCRIPTS), root), codeBeside(named, workspace, root)])
    for (const path of paths) {
      const [name, real] = [relative(workspace, path).replaceAll(sep, '/'), realOf(path)];
      if (!real || Object.hasOwn(files, name)) continue;
      // What lies outside is the writer's own and is not read, but the link must keep pointing there.
      if (!isWithin(real, root)) files[name] = sha256(`link to ${real}`);
      const stats = isWithin(real, root) ? fs.statSync(real) : undefined;
      if (!stats?.isFile()) continue;
      total += stats.size;
      if (++count > MOST_FILES || total > MOST_BYTES)
        throw new InputError(
          tell(
            `The hooks' files are over ${MOST_FILES} or 100 MB, too much to check each time. Install large programs outside the workspace.`,
            `钩子的文件超过 ${MOST_FILES} 个或 100 MB，无法每次核对。请把大型程序装在工作区之外。`,
          ),
        );
      files[name] = sha256(fs.readFileSync(real));
    }
  return files;
}

const recordPathOf = (workspace: string): string =>
  join(dirname(configPath()), 'trusted-hooks', `${sha256(fs.realpathSync(workspace))}.json`);

/** The files that are not as the writer trusted them: all of them, where nothing was trusted. */
export function untrustedIn(workspace: string, now: Fingerprint): string[] {
  const trusted = readRebuildable(recordPathOf(workspace), recordSchema)?.files ?? {};
  return Object.keys({ ...now, ...trusted }).filter((path) => now[path] !== trusted[path]);
}

export const trust = (workspace: string, files: Fingerprint): void =>
  writeAtomic(recordPathOf(workspace), `${JSON.stringify({ workspace, files }, null, 2)}\n`, 0o600);

export const distrust = (workspace: string): void => fs.rmSync(recordPathOf(workspace), { force: true });
