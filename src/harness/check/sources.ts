import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { InputError } from '../errors.ts';
import { sha256 } from '../hash.ts';
import { tell } from '../language.ts';
import type { CollectOptions } from '../sources/collect.ts';
import { keyFor } from '../sources/keys.ts';
import { ME, type Skipped, type Source } from '../sources/types.ts';

export interface CheckSources {
  sources: ReadonlyMap<string, Source>;
  skipped: Skipped[];
}

/** The sources under `paths`, leaving out the manuscripts. A file that was named must be readable. */
export async function readSources(
  paths: readonly string[],
  manuscripts: readonly string[],
  onProgress?: CollectOptions['onProgress'],
): Promise<CheckSources> {
  if (paths.length === 0) return { sources: new Map(), skipped: [] };
  const { collectSources } = await import('../sources/collect.ts');
  const exclude = manuscripts.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const { documents, skipped } = await collectSources(paths, { exclude, onProgress });
  for (const path of paths.filter((named) => statSync(named).isFile() && !exclude.includes(realpathSync(named)))) {
    const refusal = skipped.find(({ name }) => name === basename(path));
    const isRead = documents.some(({ name }) => name === basename(path));
    if (refusal && !isRead)
      throw new InputError(tell(`Cannot read ${path}: ${refusal.reason}`, `无法读取 ${path}：${refusal.reason}`));
  }
  const sources = new Map<string, Source>();
  const taken = new Set<string>();
  for (const document of documents) {
    const origin = parse(document.name).name === ME && !taken.has(ME) ? 'writer' : document.origin;
    const key = keyFor({ ...document, origin }, taken);
    taken.add(key);
    sources.set(key, { ...document, origin, key, hash: sha256(document.text) });
  }
  return { sources, skipped };
}
