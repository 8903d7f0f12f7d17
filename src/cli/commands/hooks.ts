import { join } from 'node:path';
import { InputError } from '../../harness/errors.ts';
import { readHooks } from '../../harness/hooks/declared.ts';
import { HOOKS_FILE, hasHooks } from '../../harness/hooks/hooks.ts';
import { distrust, fingerprintOf, trust, untrustedIn } from '../../harness/hooks/trust.ts';
import { tell } from '../../harness/language.ts';
import { print } from '../output.ts';

const noHooks = (workspace: string): string =>
  tell(
    `There are no hooks. They go in ${join(workspace, HOOKS_FILE)}.`,
    `没有钩子。钩子写在 ${join(workspace, HOOKS_FILE)} 里。`,
  );

async function show(workspace: string) {
  const declared = await readHooks(workspace);
  const files = fingerprintOf(workspace, declared);
  const untrusted = untrustedIn(workspace, files);
  for (const { moment, run } of declared.hooks)
    print(`${moment.padEnd(15)}${run.replaceAll('\n', `\n${' '.repeat(15)}`)}`);
  print(tell('\nTrust covers:', '\n信任的范围：'));
  for (const path of Object.keys(files))
    print(`  ${path}${untrusted.includes(path) ? tell('  (new or changed)', '（新增或有改动）') : ''}`);
  return { files, untrusted };
}

export async function list(workspace: string): Promise<void> {
  if (!hasHooks(workspace)) return print(noHooks(workspace));
  const { untrusted } = await show(workspace);
  print(
    untrusted.length
      ? tell(
          '\nThey are off. They can do whatever you can, so read those files first; then: creator-tui hooks trust',
          '\n钩子未启用。你能做的事它们都能做，所以请先读一遍这些文件，再运行：creator-tui hooks trust',
        )
      : tell('\nThey are trusted, and on.', '\n钩子已受信任，正在生效。'),
  );
}

export async function trustHooks(workspace: string): Promise<void> {
  if (!hasHooks(workspace)) throw new InputError(noHooks(workspace));
  trust(workspace, (await show(workspace)).files);
  print(tell('\nThey are on, until one of those files changes.', '\n钩子已启用；这些文件一有改动就会停用。'));
}

export function untrustHooks(workspace: string): void {
  distrust(workspace);
  print(tell("This workspace's hooks are off.", '这个工作区的钩子已停用。'));
}
