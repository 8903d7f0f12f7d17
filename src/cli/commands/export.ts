import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { exportPiece } from '../../harness/publish/export.ts';
import type { EXPORT_FORMATS } from '../../harness/publish/formats.ts';
import { follow } from '../current-run.ts';
import { print, printError } from '../output.ts';

interface Options {
  format: (typeof EXPORT_FORMATS)[number];
  out?: string;
}

export async function exportRun(workspace: string, ref: string | undefined, { format, out }: Options): Promise<void> {
  const follower = await follow(workspace, ref);
  const piece = follower.piece();
  if (!piece)
    throw new InputError(
      tell('No chapter has been written yet, so there is nothing to export.', '还没有写出任何一章，没有可导出的内容。'),
    );
  const { path, taken } = await exportPiece(piece, format, { out, dir: out || follower.outFolder });
  if (taken)
    printError(
      tell(
        `${taken} already exists and is untouched, so this has another name.`,
        `${taken} 已经存在，没有动它，所以这次换了个文件名。`,
      ),
    );
  if (piece.open.length)
    printError(
      tell(
        piece.open.length === 1
          ? '1 finding is still open, and is marked in the text.'
          : `${piece.open.length} findings are still open, and are marked in the text.`,
        `还有 ${piece.open.length} 个问题没有处理，已在文中标出。`,
      ),
    );
  print(path);
}
