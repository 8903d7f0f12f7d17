import { join } from 'node:path';
import { tell } from '../../harness/language.ts';
import { copyKnowledge } from '../../harness/workflow/copy-out.ts';
import { print } from '../output.ts';

export function init(workspace: string): void {
  const [count, folder] = [copyKnowledge(workspace).length, join(workspace, 'knowledge')];
  print(
    tell(
      `Copied ${count} files to ${folder}; any already there is untouched.`,
      `已把 ${count} 个文件复制到 ${folder}；原有的文件没有动。`,
    ),
  );
  print(
    tell(
      'Keep those that you change and delete the rest, so that they follow upgrades.',
      '留下你要改的，其余删掉，它们才会跟着升级。',
    ),
  );
}
