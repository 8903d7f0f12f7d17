import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { codeOf, InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { LIMITS, MB } from '../limits.ts';
import { withLfEnds } from '../text/decode.ts';
import { checkManuscript } from '../text/draft-limit.ts';
import { type Format, formatOf, formatOfName } from './formats.ts';
import { checkChars } from './limits.ts';
import { metaFrom } from './meta.ts';
import { labelledMeta } from './readers/labels.ts';
import type { ReadContext } from './readers/reading.ts';
import type { SourceDocument } from './types.ts';

export interface ReadOptions extends ReadContext {
  name: string;
  url?: string | undefined;
}

const fileFaults = (): Record<string, string> => ({
  ENOENT: tell('There is no such file or folder.', '没有这个文件或文件夹。'),
  ENOTDIR: tell('There is no such file or folder.', '没有这个文件或文件夹。'),
  EACCES: tell('Permission to read it is denied.', '没有读取权限。'),
  EPERM: tell('Permission to read it is denied.', '没有读取权限。'),
  ELOOP: tell('It is a link that leads back to itself.', '它是指回自身的链接。'),
});

/** Why a file could not be read, in the writer's terms. */
export const reasonOf = (error: unknown): string => fileFaults()[codeOf(error) ?? ''] ?? messageOf(error);

async function naming<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new InputError(tell(`Cannot read ${name}: ${reasonOf(error)}`, `无法读取 ${name}：${reasonOf(error)}`), {
      cause: error,
    });
  }
}

function checkSize(bytes: number, format: Format | undefined): void {
  const limit = format?.mostBytes ?? LIMITS.fileBytes;
  if (bytes <= limit) return;
  throw new InputError(
    tell(
      `It is ${Math.ceil(bytes / MB)} MB, over the limit of ${limit / MB} MB. Add the part that you need.`,
      `它有 ${Math.ceil(bytes / MB)} MB，超过了 ${limit / MB} MB 的上限。请只添加需要的部分。`,
    ),
  );
}

function checkText(text: string): void {
  if (!text.trim()) throw new InputError(tell('It is empty: it holds no text.', '它是空的，没有任何文字。'));
  checkChars(text.length);
}

async function bytesOf(path: string): Promise<Uint8Array> {
  const status = await stat(path);
  if (status.isDirectory()) throw new InputError(tell('It is a folder, not a file.', '它是文件夹，不是文件。'));
  if (!status.isFile())
    throw new InputError(tell('It is a pipe, socket or device, not a file.', '它是管道、套接字或设备，不是文件。'));
  checkSize(status.size, formatOfName(basename(path)));
  return readFile(path);
}

async function documentOf(bytes: Uint8Array, options: ReadOptions): Promise<SourceDocument> {
  const { name, contentType, url } = options;
  if (bytes.length === 0) checkText('');
  const format = formatOf(bytes, url && URL.canParse(url) ? new URL(url).pathname : name, contentType);
  checkSize(bytes.length, format);
  const reading = await (await format.load()).read(bytes, options);
  checkText(reading.text);
  return { ...reading, name, origin: url ? 'web' : 'file', meta: url ? { ...reading.meta, url } : reading.meta };
}

/** Like `readSourceFile`, but its error gives the cause alone, for a list that already names the file. */
export const documentAt = async (path: string, onPage?: ReadOptions['onPage']): Promise<SourceDocument> =>
  documentOf(await bytesOf(path), { name: basename(path), onPage });

export const readSourceFile = (path: string): Promise<SourceDocument> => naming(path, () => documentAt(path));

export const readSourceBytes = (bytes: Uint8Array, options: ReadOptions): Promise<SourceDocument> =>
  naming(options.name, () => documentOf(bytes, options));

export function pastedSource(pasted: string, title?: string): SourceDocument {
  const text = withLfEnds(pasted);
  if (!text.trim()) throw new InputError(tell('The pasted text is empty.', '粘贴的内容是空的。'));
  checkText(text);
  const meta = metaFrom({ title }, labelledMeta(text));
  const opening = [...text.trimStart().slice(0, 80).split('\n', 1).join('')].slice(0, 40).join('').trim();
  return { name: meta.title ?? opening, origin: 'pasted', text, meta };
}

/** A draft as Markdown. `accept` may refuse it. */
export const readManuscriptFile = (path: string, accept = checkManuscript): Promise<string> =>
  naming(path, async () => {
    const bytes = await bytesOf(path);
    const format = formatOf(bytes, basename(path));
    checkSize(bytes.length, format);
    const { manuscript } = await format.load();
    if (manuscript) return accept(await manuscript(bytes));
    throw new InputError(
      tell(
        'A manuscript must be Markdown, plain text or DOCX. Save it as one of these.',
        '稿件必须是 Markdown、纯文本或 DOCX。请另存为其中一种。',
      ),
    );
  });
