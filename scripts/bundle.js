import { chmodSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { writeNotices } from './notices.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const installed = (file) => join(root, 'node_modules', file);

/** Once it has the encoding, the detector unpacks all its models to guess the text's language, which we never ask. */
const withoutLanguageGuess = {
  name: 'without-language-guess',
  setup(bundler) {
    const contents = 'export const fillLanguages = (_, results) => results;';
    bundler.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({ contents }));
  },
};

/** Bundles the app into `outdir`, which must lie inside the package so that `knowledge/` is found. */
export async function build(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: {
      calculator: 'src/harness/calculate/thread.ts',
      driver: 'src/cli/driver-thread.ts',
      main: 'src/cli/main.ts',
      reading: 'src/harness/reading/thread.ts',
    },
    loader: { '.wasm': 'binary' },
    outdir,
    bundle: true,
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
    banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
    // Without this, esbuild turns each such literal into a `new RegExp` that is built at every use.
    supported: { 'regexp-unicode-property-escapes': true },
    plugins: [withoutLanguageGuess],
    alias: {
      'string-width': './scripts/shims/string-width.js',
      'real-string-width': installed('string-width/index.js'),
    },
  });
  cpSync(join(root, 'node_modules/pdfjs-dist/cmaps'), join(outdir, 'cmaps'), { recursive: true });
  writeNotices(metafile, root, outdir);
  chmodSync(join(outdir, 'main.js'), 0o755);
}
