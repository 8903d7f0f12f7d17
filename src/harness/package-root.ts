import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package, such as `knowledge`, whether we run bundled or from source. */
export function packagePath(...parts: string[]): string {
  let dir = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(dir, 'knowledge/rules.md')) && dir !== dirname(dir)) dir = dirname(dir);
  return join(dir, ...parts);
}
