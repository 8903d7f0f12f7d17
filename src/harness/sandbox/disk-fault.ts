// What the system says of a failed file operation, in the writer's words.
import { codeOf, messageOf, NeedsWriter } from '../errors.ts';
import { tell } from '../language.ts';

const DENIED = ['you have no permission for it', '没有权限'] as const;
const NOT_FOLDER = ['part of that path is a file, not a folder', '路径中有一段是文件，不是文件夹'] as const;
const CAUSES: Record<string, readonly [en: string, zh: string]> = {
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: ['that disk is read-only', '磁盘是只读的'],
  ENOSPC: ['the disk is full', '磁盘已满'],
  EDQUOT: ['your disk quota is used up', '磁盘配额已用完'],
  EFBIG: ['the file is over a size limit', '文件超过了大小限制'],
  EIO: ['the disk reported a fault', '磁盘报告了故障'],
  ENOENT: ['it has been moved or deleted', '它已被移走或删除'],
  ENOTDIR: NOT_FOLDER,
  EEXIST: NOT_FOLDER,
  ENAMETOOLONG: ['the name is too long', '名字太长'],
};

export function causeOf(error: unknown): string {
  const cause = CAUSES[codeOf(error) ?? ''];
  return cause ? tell(...cause) : messageOf(error);
}

/** Pauses a run. It keeps the system's code, for callers that have better advice. */
class DiskFault extends NeedsWriter {
  readonly code: string | undefined;

  constructor(path: string, error: unknown) {
    const cause = causeOf(error);
    super(
      'disk',
      tell(
        `Cannot use ${path}: ${cause}. Put that right, then go on.`,
        `无法使用 ${path}：${cause}。处理好之后再继续。`,
      ),
    );
    this.code = codeOf(error);
  }
}

/** Any other error is returned as it is. */
export const explained = (error: unknown, path: string): unknown =>
  codeOf(error) && !(error instanceof DiskFault) ? new DiskFault(path, error) : error;

export function onDisk<T>(path: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw explained(error, path);
  }
}

/** For a file that nothing rests on. The journal reports a disk that fails. */
export function ifPossible<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    if (codeOf(error) || error instanceof NeedsWriter) return undefined;
    throw error;
  }
}

/** Nothing where `act` fails with this code. */
export function unless<T>(code: string, act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    if (codeOf(error) === code) return undefined;
    throw error;
  }
}
