// The Nth file operation fails, for every N: once, from then on, on a disk that fills, and as a short write.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default async function () {
  // Thousands of trials are too many for a process each, so the harness is bundled and called here.
  const outfile = at(`.build/soak-${process.pid}/faults.js`);
  await build({
    entryPoints: [at('tests/support/faults/every-fault.js')],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    loader: { '.wasm': 'binary' },
  });
  const [env, root] = [{ ...process.env }, mkdtempSync(join(tmpdir(), 'creator-soak-'))];
  for (const name of Object.keys(env)) delete process.env[name];
  Object.assign(process.env, { HOME: root, TMPDIR: root });
  let failures = 0;
  const onFailure = (error) => console.error(`${++failures}. ${error.message.slice(0, 900)}`);
  try {
    const { FAULTS, failEach, unbroken } = await import(outfile);
    const reference = await unbroken();
    for (const [name, fault] of Object.entries(FAULTS))
      console.log(
        `${name}: ${await failEach(reference, fault, { onFailure, every: Number(env.SOAK_STEP ?? 1) })} trials`,
      );
  } finally {
    for (const name of ['HOME', 'TMPDIR']) delete process.env[name];
    Object.assign(process.env, env);
    for (const folder of [root, join(outfile, '..')]) rmSync(folder, { recursive: true, force: true });
  }
  if (failures) throw new Error(`${failures} trials failed.`);
}
