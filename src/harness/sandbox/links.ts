// A workspace may be a stranger's, so a link to a folder is followed only if a record in the user's own data folder
// says that this user allowed it, at that place and to that folder.

import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NeedsWriter } from '../errors.ts';
import { sha256 } from '../hash.ts';
import { tell } from '../language.ts';
import { dataPath } from '../settings/config-path.ts';
import { shellWord } from '../text/shell-word.ts';
import { ifPossible } from './disk-fault.ts';

export interface FolderLink {
  path: string;
  target: string;
  /** The file whose presence allows it. */
  permit: string;
}

/** Nothing for any other entry, or for a link that leads to no folder. */
export const folderLinkAt = (path: string): FolderLink | undefined =>
  ifPossible(() => {
    if (!fs.lstatSync(path).isSymbolicLink() || !fs.statSync(path).isDirectory()) return undefined;
    const [place, target] = [join(fs.realpathSync(dirname(path)), basename(path)), fs.realpathSync(path)];
    const permit = dataPath('links', sha256(`${place}\0${target}`));
    return { path, target, permit };
  });

export class LinkNotAllowed extends NeedsWriter {
  constructor({ path, target }: FolderLink) {
    const command = `creator-tui allow-link ${shellWord(path)}`;
    super(
      'disk',
      tell(
        `${path} is a link to ${target}, and was not followed. If you made it yourself, allow it once with: ${command}`,
        `${path} 是指向 ${target} 的链接，没有跟随。如果是你自己建的，允许一次即可：${command}`,
      ),
    );
  }
}
