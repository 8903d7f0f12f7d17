// Node 20 compiles ES modules afresh at every start. As plain functions, the chunks can be compiled once, here.
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { transform } from 'esbuild';

/** A larger chunk is mostly data or seldom-run code, and its cache would cost more to read than it saves. */
const MOST_CACHED_BYTES = 600_000;
/** Stands for a top-level `await` while esbuild, which refuses one in CommonJS, converts the module. */
const AWAIT = '~+~+~+';

const toCommonJs = (code) =>
  transform(code, {
    format: 'cjs',
    platform: 'node',
    minifyWhitespace: true,
    logLevel: 'silent',
    logLimit: 0,
    define: { 'import.meta.url': '__url' },
    supported: { 'dynamic-import': false },
  });

function hideAwaits(code, errors) {
  const lines = code.split('\n').map((line) => Buffer.from(line));
  const places = errors.map(({ location }) => location).sort((a, b) => b.column - a.column);
  for (const { line, column, length } of places) {
    const bytes = lines[line - 1];
    if (bytes.toString('utf8', column, column + length) !== 'await') throw new Error(errors[0].text);
    lines[line - 1] = Buffer.concat([bytes.subarray(0, column), Buffer.from(AWAIT), bytes.subarray(column + length)]);
  }
  return lines.join('\n');
}

/** The module as the function that `loader.cjs` calls. Only a chunk that is loaded by `import()` may be `async`. */
export async function asFunction(module) {
  const code = module.replace(/^#!.*/, '').replace(/\bimport\((?="\.\/)/g, '__import(');
  const converted = await toCommonJs(code).then(
    (result) => ({ body: result.code, isAsync: false }),
    async ({ errors }) => {
      const result = await toCommonJs(hideAwaits(code, errors));
      return { body: result.code.replaceAll(AWAIT, ' await '), isAsync: true };
    },
  );
  const head = `(${converted.isAsync ? 'async ' : ''}function(module,require,__import,__url){"use strict";`;
  return { ...converted, source: `${head}${converted.body}\n})` };
}

export function codeCacheOf(source) {
  if (source.length > MOST_CACHED_BYTES) return undefined;
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // A cache is accepted only under the flags that it was made with.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
