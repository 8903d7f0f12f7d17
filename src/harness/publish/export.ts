import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { causeOf } from '../sandbox/disk-fault.ts';
import type { ExportFormat } from './formats.ts';
import { allOrNothing } from './output-files.ts';
import type { PieceInput, Written } from './types.ts';

const isFolder = (path: string): boolean =>
  /[\\/]$/.test(path) || (fs.existsSync(path) && fs.statSync(path).isDirectory());

/** Writes to `out`, a file or a folder, or else into the output folder `dir` under a name made from the title. */
export async function exportPiece(
  input: PieceInput,
  format: ExportFormat,
  { out, dir }: { out?: string; dir: string },
): Promise<Written> {
  const { renderPiece } = await import('./render.ts');
  const { name, data } = await renderPiece(input, format);
  const wanted = resolve(out && !isFolder(out) ? out : join(out || dir, name));
  try {
    return allOrNothing(out ? undefined : dir, (create) => create(wanted, data));
  } catch (error) {
    const cause = causeOf(error);
    throw new InputError(
      tell(
        `Could not write ${wanted}: ${cause}. Nothing was exported.`,
        `无法写入 ${wanted}：${cause}。没有导出任何文件。`,
      ),
      { cause: error },
    );
  }
}
