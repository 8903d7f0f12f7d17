// The package's knowledge/ folder, with the workspace's files in place of those at the same path.
import fs from 'node:fs';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { packagePath } from '../package-root.ts';
import { inside } from '../sandbox/paths.ts';

export function knowledgeFile(workspace: string, name: string): string {
  const own = inside(workspace, `knowledge/${name}`);
  const path = [own, packagePath('knowledge', name)].find((candidate) => fs.existsSync(candidate));
  if (!path)
    throw new InputError(
      tell(`The workflow needs ${own}, which does not exist.`, `这个流程要用到 ${own}，但它不存在。`),
    );
  return path;
}

export function yamlNamesIn(workspace: string, folder: string): string[] {
  const names = [inside(workspace, `knowledge/${folder}`), packagePath('knowledge', folder)].flatMap((dir) =>
    fs.existsSync(dir) ? fs.readdirSync(dir) : [],
  );
  return [...new Set(names)].filter((name) => /^[^.].*\.yaml$/.test(name)).sort();
}
