// Writes the requests of the comparison in docs/quality.md, for a model to answer.
// Usage: node bench/quality/requests.js one-prompt SOURCES TOPIC LANGUAGE LENGTH
//        node bench/quality/requests.js judge SOURCES TOPIC A.md B.md
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';

const [kind, folder, topic, first, second] = process.argv.slice(2);
const read = (path) => readFileSync(path, 'utf8');
const files = readdirSync(folder).sort();
const keys = files.map((file) => parse(file).name);
const sources = (label) =>
  files.map((file, n) => `<source ${label(n)}>\n${read(join(folder, file))}\n</source>`).join('\n\n');

/** Leaves nothing of the markup by which a judge could tell who wrote a piece. */
const alike = (text) =>
  text
    .replace(/<!--.*?-->\n*/g, '')
    .replace(/\[([^[\]]*)\]\{\.\w+\}/g, '$1')
    .replace(/( ?)\[@[^\]]*\]/g, (citation, space) => {
      const numbers = keys.flatMap((key, n) => (citation.includes(`@${key}`) ? [n + 1] : []));
      return numbers.length ? `${space}[${numbers}]` : '';
    })
    .replace(/^(# .*\n+)[*>_ ]*(.*?)[*_]*$/m, '$1$2')
    .trim();

const values =
  kind === 'judge'
    ? { topic, sources: sources((n) => `number="${n + 1}"`), a: alike(read(first)), b: alike(read(second)) }
    : { topic, sources: sources((n) => `key="${keys[n]}"`), language: first, length: second };
console.log(read(new URL(`${kind}.md`, import.meta.url)).replace(/\{(\w+)\}/g, (_, name) => values[name]));
