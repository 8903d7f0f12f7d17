// The names that a run's visible files may have, and the way to them that follows no link.
import fs from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import * as z from 'zod';
import { NeedsWriter } from '../errors.ts';
import { tell } from '../language.ts';
import { onDisk } from './disk-fault.ts';
import { folderLinkAt, LinkNotAllowed } from './links.ts';

const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;
const FORBIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\\:<>"?*|]|~\d/u;

const leadsOut = (): string => tell('it leads outside the run', '它指向了本篇的文件夹之外');

/** Why `path` cannot name a file of a run, on any system. A bad name is refused, never repaired. */
export function pathFault(path: string): string | undefined {
  if (FORBIDDEN.test(path))
    return tell('it holds a character that some systems refuse in a name', '其中有某些系统不允许用在文件名里的字符');
  for (const part of path.split('/')) {
    if (part === '' || part === '..') return leadsOut();
    if (part.startsWith('.'))
      return tell("hidden files and the run's own records are closed", '隐藏文件和内部记录不能写入');
    if (DEVICE.test(part) || /[. ]$/.test(part)) return tell('Windows refuses that name', 'Windows 不允许这个名字');
    if (Buffer.byteLength(part) > 200) return tell('the name is over 200 bytes', '名字超过了 200 字节');
  }
  return path.endsWith('.md')
    ? undefined
    : tell('only Markdown files (.md) are written', '只能写 Markdown 文件（.md）');
}

const unusable = (path: string, fault: string): string =>
  tell(`"${path}" cannot be used: ${fault}`, `不能使用“${path}”：${fault}`);

export const runPathSchema = z.string().superRefine((path, context) => {
  const fault = pathFault(path);
  if (fault) context.addIssue({ code: 'custom', message: unusable(path, fault) });
});

/** Equal for spellings that some file system takes for one name. Upper case comes first, since ſ is lower already. */
export const foldName = (name: string): string => name.normalize().toUpperCase().toLowerCase().normalize();

export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** What has this name, be it a link. */
export const entryAt = (path: string): fs.Stats | undefined =>
  onDisk(path, () => fs.lstatSync(path, { throwIfNoEntry: false }));

export const notPlain = (path: string): NeedsWriter =>
  new NeedsWriter(
    'disk',
    tell(
      `${path} is a link or a special file. Put a plain copy in its place, then go on.`,
      `${path} 是链接或特殊文件。换成一份普通的副本之后再继续。`,
    ),
  );

/** `path` below `root`, where no part of it is a link but those that the user allowed. */
export function inside(root: string, path: string): string {
  let full = root;
  for (const part of path.split('/')) {
    if (part === '..' || part.includes(sep)) throw new NeedsWriter('disk', unusable(path, leadsOut()));
    full = join(full, part);
    const entry = entryAt(full);
    if (!entry || entry.isDirectory() || entry.isFile()) continue;
    const link = folderLinkAt(full);
    if (!link) throw notPlain(full);
    if (!entryAt(link.permit)) throw new LinkNotAllowed(link);
  }
  return full;
}
