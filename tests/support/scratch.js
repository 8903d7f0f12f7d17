import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A new folder holding `files` (path to content). */
export function scratch(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'dir-')));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

/** The bytes of every regular file below `dir`, by path. Links are not followed. */
export function filesIn(dir, folder = dir) {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(dir, path);
    return entry.isFile() ? { [relative(dir, path)]: readFileSync(path) } : {};
  });
  return Object.assign({}, ...entries);
}

/** A path in the optional folder of public data and tools beside the checkout, or undefined, with a notice. */
export function shared(path) {
  const full = fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
  if (existsSync(full)) return full;
  console.warn(`Skipping what needs ../shared/${path}: it is not there.`);
  return undefined;
}
