import fs from 'node:fs';
import { InputError, messageOf } from '../errors.ts';
import { checkBytes, LIMITS } from '../limits.ts';
import { notPlain } from '../sandbox/paths.ts';
import { decodeText } from '../text/decode.ts';

const naming = (path: string, error: unknown): unknown =>
  error instanceof InputError ? new InputError(`${path}: ${messageOf(error)}`) : error;

/** Its size is checked before any of it is read. */
export function knowledgeBytes(path: string): Buffer {
  const stats = fs.statSync(path);
  if (!stats.isFile()) throw notPlain(path);
  try {
    checkBytes(stats.size, LIMITS.knowledgeBytes);
  } catch (error) {
    throw naming(path, error);
  }
  return fs.readFileSync(path);
}

export const readKnowledgeFile = async (path: string): Promise<string> =>
  decodeText(knowledgeBytes(path)).catch((error: unknown) => {
    throw naming(path, error);
  });
