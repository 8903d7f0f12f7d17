// Another program to measure beside ours.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import envPaths from 'env-paths';

/** Installed once into the user's cache folder, so that it is no dependency of ours. Undefined if npm cannot. */
export function installPeer(name, version, entry) {
  const dir = join(envPaths('creator-tui-bench', { suffix: '' }).cache, `${basename(name)}-${version}`);
  const bin = join(dir, 'node_modules', name, entry);
  if (existsSync(bin)) return bin;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'package.json'), '{}');
  const args = ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', '.', `${name}@${version}`];
  const { status } = spawnSync('npm', args, { cwd: dir, timeout: 180_000, shell: process.platform === 'win32' });
  if (status === 0 && existsSync(bin)) return bin;
  console.log(`Skipping the comparison: npm could not install ${name} ${version}.`);
}
