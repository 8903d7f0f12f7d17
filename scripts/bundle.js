import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { meteredPdf } from './metered-pdf.js';
import { writeNotices } from './notices.js';
import { asFunction, codeCacheOf } from './precompile.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const installed = (file) => join(root, 'node_modules', file);

/** The command, and its threads. */
const ENTRIES = {
  calculator: 'src/harness/calculate/thread.ts',
  driver: 'src/cli/driver-thread.ts',
  main: 'src/cli/main.ts',
  reading: 'src/harness/reading/thread.ts',
};

/** Once it has the encoding, the detector unpacks all its models to guess the text's language, which we never ask. */
const withoutLanguageGuess = {
  name: 'without-language-guess',
  setup(bundler) {
    const contents = 'export const fillLanguages = (_, results) => results;';
    bundler.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({ contents }));
  },
};

async function writeChunks(files, metafile, outdir) {
  mkdirSync(join(outdir, 'chunks'), { recursive: true });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const neededAtOnce = new Set(
    imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => basename(path)),
  );
  await Promise.all(
    files.map(async ({ path, text }) => {
      const name = basename(path);
      const { source, isAsync } = await asFunction(text);
      if (isAsync && neededAtOnce.has(name)) throw new Error(`${name} has a top-level await, so load it by import().`);
      writeFileSync(join(outdir, 'chunks', name), source);
      const cache = codeCacheOf(source);
      if (cache)
        writeFileSync(
          join(outdir, 'chunks', `${name}.${process.version}-${process.platform}-${process.arch}.v8`),
          cache,
        );
    }),
  );
}

function writeEntries(outdir) {
  cpSync(new URL('loader.cjs', import.meta.url), join(outdir, 'loader.cjs'));
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
  for (const name of Object.keys(ENTRIES)) {
    const code = `#!/usr/bin/env node\nrequire('./loader.cjs')('./${name}.js');\n`;
    writeFileSync(join(outdir, `${name}.js`), code, { mode: 0o755 });
  }
}

/** Bundles the app into `outdir`, which must lie inside the package so that `knowledge/` is found. */
export async function build(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile, outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    loader: { '.wasm': 'binary' },
    outdir,
    bundle: true,
    write: false,
    splitting: true,
    minify: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['react-devtools-core', '@napi-rs/canvas'],
    // Without this, esbuild turns each such literal into a `new RegExp` that is built at every use.
    supported: { 'regexp-unicode-property-escapes': true },
    plugins: [withoutLanguageGuess, meteredPdf],
    alias: {
      'string-width': './scripts/shims/string-width.js',
      'real-string-width': installed('string-width/index.js'),
    },
  });
  await writeChunks(outputFiles, metafile, outdir);
  writeEntries(outdir);
  cpSync(join(root, 'node_modules/pdfjs-dist/cmaps'), join(outdir, 'cmaps'), { recursive: true });
  writeNotices(metafile, root, outdir);
}
