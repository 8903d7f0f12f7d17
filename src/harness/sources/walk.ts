import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { LIMITS } from '../limits.ts';
import { isOutput } from '../publish/output-list.ts';
import { isWithin } from '../sandbox/paths.ts';
import { extensionOf, formatOfName } from './formats.ts';
import { reasonOf } from './read.ts';
import type { Skipped } from './types.ts';

/** `name` is what lists show: the path from the folder that the writer named. */
export interface FoundFile {
  path: string;
  name: string;
}

let collator: Intl.Collator | undefined;

function byName(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}
const isHidden = (name: string): boolean => /^\.|^~\$|^(?:__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);

function folderRefusal(path: string, depth: number): string | undefined {
  if (existsSync(join(path, '.creator')))
    return tell(
      'It is a run folder: a piece is never its own source.',
      '它是一篇文章的工作文件夹：文章不能当自己的资料。',
    );
  if (depth === 0) return undefined;
  if (depth > LIMITS.folderDepth)
    return tell(
      `It is nested more than ${LIMITS.folderDepth} folders deep. Add it by its own path.`,
      `它在 ${LIMITS.folderDepth} 层文件夹之下。请直接添加它的路径。`,
    );
  if (basename(path) === 'node_modules') return tell('It holds program files.', '里面是程序文件。');
  const page = /^(.+)[_.]files$/.exec(path)?.[1];
  const isPageParts = page && ['html', 'htm'].some((extension) => existsSync(`${page}.${extension}`));
  return isPageParts
    ? tell('It holds the pictures and scripts of a saved web page.', '里面是已保存网页的图片和脚本。')
    : undefined;
}

/** Finds the files to read under some paths, and notes why each other entry is left out. */
export class FolderWalk {
  readonly files: FoundFile[] = [];
  readonly skipped: Skipped[] = [];
  readonly #excluded: readonly string[];
  /** The name under which each real path was met. */
  readonly #met = new Map<string, string>();
  #entries = 0;

  constructor(excluded: readonly string[]) {
    this.#excluded = excluded;
  }

  async add(typed: string): Promise<void> {
    const root = await realpath(typed).catch((error: unknown) => {
      throw new InputError(tell(`Cannot read ${typed}: ${reasonOf(error)}`, `无法读取 ${typed}：${reasonOf(error)}`));
    });
    const path = resolve(typed);
    await this.#visit({ path, name: relative(dirname(path), path) || path }, root, 0);
    if (this.#entries > LIMITS.files) {
      throw new InputError(
        tell(
          `${typed} brings the import over the limit of ${LIMITS.files} files and folders. Add a smaller folder.`,
          `加上 ${typed} 就超过了一次 ${LIMITS.files} 个文件和文件夹的上限。请添加小一些的文件夹。`,
        ),
      );
    }
  }

  async #visit(entry: FoundFile, root: string, depth: number): Promise<void> {
    const reason = await this.#take(entry, root, depth).catch(reasonOf);
    if (reason) this.skipped.push({ name: entry.name, reason });
  }

  /** Takes the entry in, or gives the reason not to. */
  async #take(entry: FoundFile, root: string, depth: number): Promise<string | undefined> {
    const base = basename(entry.path);
    if (depth > 0 && isHidden(base)) return tell('It is hidden.', '它是隐藏的。');
    const real = await realpath(entry.path);
    const status = await stat(real);
    if (!status.isDirectory() && (isHidden(base) || isHidden(basename(real))))
      return tell('It is hidden.', '它是隐藏的。');
    if (!isWithin(real, root))
      return tell(
        'It is a link that leads out of the folder. Add it by its own path.',
        '它是指向文件夹之外的链接。请直接添加它的路径。',
      );
    if (relative(root, real).split(sep).some(isHidden))
      return tell('It is a link to something hidden.', '它是指向隐藏内容的链接。');
    if (this.#excluded.some((path) => isWithin(real, path)))
      return tell('It is the piece itself, or its output.', '它是文章本身，或它的成稿。');
    const twin = this.#met.get(real);
    if (twin)
      return tell(`It is the same ${status.isDirectory() ? 'folder' : 'file'} as ${twin}.`, `它和 ${twin} 是同一个。`);
    if (status.isDirectory()) return folderRefusal(real, depth) ?? this.#enter(entry, real, root, depth);
    if (depth > 0 && isOutput(real))
      return tell(
        'It is published output: a piece is never its own source.',
        '它是发表过的成稿：文章不能当自己的资料。',
      );
    if (depth > 0 && extensionOf(base) && !formatOfName(base)) {
      return tell(
        `${extensionOf(base)} files are not taken from a folder. If it is text, add it by its own path.`,
        `不会从文件夹里读取 ${extensionOf(base)} 文件。如果它是文本，请直接添加它的路径。`,
      );
    }
    this.#met.set(real, entry.name);
    this.files.push(entry);
    return undefined;
  }

  async #enter(folder: FoundFile, real: string, root: string, depth: number): Promise<string | undefined> {
    this.#met.set(real, folder.name);
    const entries = await readdir(real, { withFileTypes: true });
    this.#entries += entries.length;
    // Links come last, so that a file is known by its own name.
    entries.sort((a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()) || byName(a.name, b.name));
    for (const { name } of entries) {
      if (this.#entries > LIMITS.files) break;
      await this.#visit({ path: join(real, name), name: join(folder.name, name) }, root, depth + 1);
    }
    return entries.length === 0 ? tell('The folder is empty.', '文件夹是空的。') : undefined;
  }
}
