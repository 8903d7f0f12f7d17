import { tell } from '../language.ts';
import { LIMITS } from '../limits.ts';
import { documentAt, reasonOf } from './read.ts';
import type { OnProgress, Skipped, SourceDocument } from './types.ts';
import { FolderWalk } from './walk.ts';

export interface CollectOptions {
  onProgress?: OnProgress | undefined;
  /** Real paths of files or folders to leave out. */
  exclude?: readonly string[] | undefined;
}

const PAGES_PER_REPORT = 25;
const full = () =>
  tell(
    `This import is at its limit of ${LIMITS.totalChars.toLocaleString('en')} characters. Add it separately.`,
    `这次导入已达到 ${LIMITS.totalChars.toLocaleString('en')} 个字符的上限。请另外添加。`,
  );

/** A stray blank page is normal. Many pages without text are likely scans, which the writer should hear of. */
function unreadPages({ text, pages = [] }: SourceDocument, name: string): Skipped[] {
  const empty = pages.flatMap((start, i) => (start === (pages[i + 1] ?? text.length) ? i + 1 : []));
  if (empty.length <= pages.length / 10) return [];
  const ranges = empty.flatMap((page, i) => {
    if (empty[i - 1] === page - 1) return empty[i + 1] === page + 1 ? [] : `-${page}`;
    return i === 0 ? page : `, ${page}`;
  });
  const reason = tell(
    'These pages have no text layer; the rest was read. If they are scans, run OCR on the file.',
    '这几页没有文字层，其余已读入。如果是扫描页，请先做文字识别（OCR）。',
  );
  return [{ name: tell(`${name} (p. ${ranges.join('')})`, `${name}（第 ${ranges.join('')} 页）`), reason }];
}

/** Reads files and folders. Whatever is met is either among the documents or among the skipped, with the reason. */
export async function collectSources(
  paths: readonly string[],
  { onProgress, exclude = [] }: CollectOptions = {},
): Promise<{ documents: SourceDocument[]; skipped: Skipped[] }> {
  const walk = new FolderWalk(exclude);
  for (const path of paths) await walk.add(path);
  const { files, skipped } = walk;
  const documents: SourceDocument[] = [];
  let chars = 0;
  for (const [done, { path, name }] of files.entries()) {
    const report = (shown: string) => onProgress?.({ name: shown, done, total: files.length });
    report(name);
    if (chars >= LIMITS.totalChars) {
      skipped.push({ name, reason: full() });
      continue;
    }
    try {
      const document = await documentAt(path, (page, pages) => {
        if (page % PAGES_PER_REPORT === 0) report(`${name} (${page}/${pages})`);
      });
      documents.push(document);
      skipped.push(...unreadPages(document, name));
      chars += document.text.length;
    } catch (error) {
      skipped.push({ name, reason: reasonOf(error) });
    }
  }
  const last = files.at(-1);
  if (last) onProgress?.({ name: last.name, done: files.length, total: files.length });
  return { documents, skipped };
}
