import * as z from 'zod';
import { InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { parsedForWriter } from '../schema-faults.ts';
import { parseYaml } from '../text/yaml.ts';
import { literalPattern } from './style-phrase.ts';
import type { StyleRule } from './types.ts';

const words = z.string().trim().min(1);
const ruleSchema = z
  .strictObject({
    id: words,
    phrases: z.array(words).min(1).optional(),
    pattern: words.optional(),
    message: words,
    allowPer1000: z.number().nonnegative().optional(),
  })
  .refine(({ phrases, pattern }) => phrases || pattern, {
    error: () => tell('give `phrases`, `pattern` or both', '请给出 `phrases`、`pattern` 或两者'),
  });
const fileSchema = z.strictObject({ language: z.enum(['zh', 'en']), rules: z.array(ruleSchema).nullish() });

/** The rules in a file of `knowledge/style/`. A fault is reported with `path` and its field. */
export function parseStyleRules(yamlText: string, path: string): StyleRule[] {
  function attempt<T>(field: string, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw new InputError(`${path}: ${field}${messageOf(error)}`);
    }
  }
  const file = parsedForWriter(fileSchema, parseYaml(yamlText, path));
  if (!file.success) {
    const faults = file.error.issues.map(
      (issue) => `${issue.path.join('.') || tell('the file', '整个文件')}: ${issue.message}`,
    );
    throw new InputError(`${path}: ${faults.join('; ')}`);
  }
  const rules = file.data.rules ?? [];
  return rules.map(({ id, phrases = [], pattern, message, allowPer1000 }, i) => {
    if (rules.findIndex((rule) => rule.id === id) < i)
      throw new InputError(`${path}: rules.${i}.id: ${tell(`"${id}" is used twice`, `“${id}”出现了两次`)}`);
    const typed = pattern ? [attempt(`rules.${i}.pattern: `, () => new RegExp(pattern, 'u')).source] : [];
    const source = [...typed, ...[...phrases].sort((a, b) => b.length - a.length).map(literalPattern)].join('|');
    // Ignoring case is several times slower in Unicode mode, so that is on only where a pattern needs it.
    const flags = /\\[pP]\{|\\u\{|[\u{10000}-\u{10ffff}]/u.test(source) ? 'gimu' : 'gim';
    return { id, lang: file.data.language, pattern: new RegExp(source, flags), message, allowPer1000 };
  });
}
