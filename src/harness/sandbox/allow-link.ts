import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { writeAtomic } from './files.ts';
import { folderLinkAt } from './links.ts';

/** Returns the folder that the link leads to. */
export function allowLink(path: string): string {
  const link = folderLinkAt(path);
  if (!link) throw new InputError(tell(`${path} is not a link to a folder.`, `${path} 不是指向文件夹的链接。`));
  writeAtomic(link.permit, `${path}\n${link.target}\n`);
  return link.target;
}
