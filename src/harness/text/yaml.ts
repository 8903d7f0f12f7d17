// Every YAML file is read here, within limits, since a workspace may be a stranger's.
import { type Document, parseDocument, visit } from 'yaml';
import { InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { checkLimit, LIMITS, overLimit } from '../limits.ts';
import { nestsDeeperThan } from './nesting.ts';

const tooDeep = (): string => overLimit(LIMITS.dataDepth, tell('levels of nesting', '层嵌套'));
const tooManyAliases = (): string => overLimit(LIMITS.yamlAliases, tell('aliases', '个别名'));

/** Before the aliases are followed, each of which searches the whole document. */
function checkTree(document: Document): void {
  let aliases = 0;
  visit(document, {
    Collection(_, __, ancestors) {
      if (ancestors.length > 2 * LIMITS.dataDepth) throw new InputError(tooDeep());
    },
    Alias() {
      if (++aliases > LIMITS.yamlAliases) throw new InputError(tooManyAliases());
    },
  });
}

function dataOf(text: string): unknown {
  checkLimit(text.length, LIMITS.yamlChars, tell('characters of YAML', '个 YAML 字符'));
  const document = parseDocument(text, { logLevel: 'error', prettyErrors: false });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw new InputError(tooDeep());
  const [fault] = document.errors;
  if (fault) {
    const lines = text.slice(0, fault.pos[0]).split('\n');
    const [line, column] = [lines.length, (lines.at(-1)?.length ?? 0) + 1];
    throw new InputError(
      tell(
        `${fault.message} at line ${line}, column ${column}.`,
        `第 ${line} 行第 ${column} 列不是有效的 YAML（${fault.message}）。`,
      ),
    );
  }
  checkTree(document);
  const data: unknown = document.toJS({ maxAliasCount: LIMITS.yamlAliases + 1 });
  if (nestsDeeperThan(data, LIMITS.dataDepth)) throw new InputError(tooDeep());
  return data;
}

/** The library's own errors for the two limits that it meets first, in our words. */
function reasonOf(error: unknown): string {
  if (error instanceof RangeError) return tooDeep();
  return messageOf(error).startsWith('Excessive alias count') ? tooManyAliases() : messageOf(error);
}

export function parseYaml(text: string, path: string): unknown {
  try {
    return dataOf(text);
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}
