import type * as z from 'zod';
import chinese from 'zod/v4/locales/zh-CN.js';
import { InputError } from './errors.ts';
import { language } from './language.ts';

/** Parses a file of the writer's, with its faults in their language. Those for a model stay English. */
export const parsedForWriter = <T>(schema: z.ZodType<T>, value: unknown): z.ZodSafeParseResult<T> =>
  schema.safeParse(value, language === 'zh' ? { error: chinese().localeError } : undefined);

/** Each fault with the field that it is in. */
export const faultsOf = (error: z.ZodError): string[] =>
  error.issues.map((issue) => (issue.path.length ? `${issue.path.join('.')}: ${issue.message}` : issue.message));

export function checked<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = parsedForWriter(schema, value);
  if (!result.success) throw new InputError(`${where}: ${faultsOf(result.error).join('; ')}`);
  return result.data;
}
