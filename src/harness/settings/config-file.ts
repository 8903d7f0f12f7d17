// The user's own config file. No workspace has a say in where it is or what it holds.

import { chmodSync, statSync } from 'node:fs';
import * as z from 'zod';
import { codeOf, InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { readIfThere, writeAtomic } from '../sandbox/files.ts';
import { faultsOf, parsedForWriter } from '../schema-faults.ts';
import { webSettingsSchema } from '../web/settings.ts';

const PRIVATE = 0o600;

export const stallSecondsSchema = z.coerce.number().positive().max(300);

const filled = z.string().trim().min(1);
/** The address is never implied, so that another vendor's key cannot go to the default one. */
const namedEndpointSchema = z.strictObject({ baseUrl: filled, apiKey: filled, model: filled.optional() });
const roleChoiceSchema = z.preprocess(
  (choice) => (typeof choice === 'string' ? { model: choice } : choice),
  z.strictObject({ endpoint: filled.optional(), model: filled.optional() }),
);

const configSchema = z.strictObject({
  baseUrl: z.string().optional(),
  apiKey: z.string().optional(),
  model: z.string().optional(),
  endpoints: z.record(z.string(), namedEndpointSchema).default({}),
  roles: z.record(z.string(), roleChoiceSchema).default({}),
  stallSeconds: stallSecondsSchema.optional(),
  language: z.enum(['zh', 'en']).optional(),
  count: z.enum(['words', 'han']).optional(),
  web: webSettingsSchema,
});
export type Config = z.output<typeof configSchema>;
export type StoredConfig = z.input<typeof configSchema>;

function textOf(path: string): string {
  try {
    return new TextDecoder().decode(readIfThere(path));
  } catch (error) {
    throw new InputError(
      tell(
        `Cannot read the config file ${path} (${codeOf(error)}). Check that it is a file you own.`,
        `无法读取配置文件 ${path}（${codeOf(error)}）。请确认它是属于你的文件。`,
      ),
    );
  }
}

/** The fields as they are stored, without defaults. */
export function readStored(path: string): Record<string, unknown> {
  const text = textOf(path);
  if (!text.trim()) return {};
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch (error) {
    // The parser's own message quotes the file, which holds a key.
    const offset = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = offset && text.slice(0, Number(offset)).split('\n').length;
    const place = line ? tell(` (line ${line})`, `（第 ${line} 行）`) : '';
    throw new InputError(
      tell(
        `${path} is not a JSON object${place}. Mend its quotes and commas, or delete it.`,
        `${path} 不是有效的 JSON 对象${place}。请改正引号和逗号，或删掉这个文件。`,
      ),
    );
  }
}

export function parseConfig(stored: unknown, path: string): Config {
  const parsed = parsedForWriter(configSchema, stored);
  if (parsed.success) return parsed.data;
  const [faults, fields] = [faultsOf(parsed.error).join('; '), Object.keys(configSchema.shape).join(', ')];
  throw new InputError(
    tell(`${path}: ${faults}. The fields are ${fields}.`, `${path}：${faults}。可用的字段有 ${fields}。`),
  );
}

/** An editor saves a new file for all to read. */
export function makePrivate(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || (stats.mode & 0o077) === 0) return;
  try {
    chmodSync(path, PRIVATE);
  } catch (error) {
    // A mounted secret or an administrator's file is not ours to change.
    if (!['EROFS', 'EPERM'].includes(codeOf(error) ?? '')) throw error;
  }
}

export const writeStored = (path: string, stored: object): void =>
  writeAtomic(path, `${JSON.stringify(stored, null, 2)}\n`, PRIVATE);
