// The hooks that a workspace declares.
import * as z from 'zod';
import { tell } from '../language.ts';
import { readPlain } from '../sandbox/files.ts';
import { inside } from '../sandbox/paths.ts';
import { checked } from '../schema-faults.ts';
import { decodeText } from '../text/decode.ts';
import { parseYaml } from '../text/yaml.ts';
import { HOOKS_FILE } from './hooks.ts';

const MOMENTS = ['before-run', 'before-write', 'after-chapter', 'at-gate', 'after-publish'] as const;
export type Moment = (typeof MOMENTS)[number];

export interface Hook {
  moment: Moment;
  run: string;
  /** In seconds. */
  timeout: number;
}

export interface Declared {
  hooks: Hook[];
  /** The file as it was when `hooks` were read from it. */
  bytes: Buffer;
}

const hookSchema = z.preprocess(
  (entry) => (typeof entry === 'string' ? { run: entry } : entry),
  z.strictObject({
    run: z.string().trim().min(1),
    timeout: z.preprocess((seconds) => seconds ?? 15, z.coerce.number().positive().max(600)),
  }),
);
const listSchema = z.preprocess((entries) => [entries ?? []].flat(), z.array(hookSchema).max(20)).optional();
const notMoments = (keys: string[]): string =>
  tell(`There is no moment ${keys.join(', ')}. Use: `, `没有 ${keys.join('、')} 这个时机。可用：`) + MOMENTS.join(', ');
const fileSchema = z.strictObject(Object.fromEntries(MOMENTS.map((moment) => [moment, listSchema])), {
  error: (issue) => (issue.code === 'unrecognized_keys' ? notMoments(issue.keys) : undefined),
});

/** A command copied from a web page has no-break spaces, at which no shell splits. Within quotes they may be meant. */
const plainSpaces = (text: string): string =>
  text.replace(/"[^"\n]*"|'[^'\n]*'|\u00a0/g, (found) => (found === '\u00a0' ? ' ' : found));

export async function readHooks(workspace: string): Promise<Declared> {
  const path = inside(workspace, HOOKS_FILE);
  const bytes = readPlain(path) ?? Buffer.of();
  const file = checked(fileSchema, parseYaml(plainSpaces(await decodeText(bytes)), path) ?? {}, path);
  return { bytes, hooks: MOMENTS.flatMap((moment) => (file[moment] ?? []).map((hook) => ({ moment, ...hook }))) };
}
