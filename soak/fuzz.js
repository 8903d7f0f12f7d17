// Our parsers on random text, for crashes, and on repeated text, for time that grows faster than the input.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const SEEDS = Number(process.env.FUZZ_SEEDS ?? 10_000);
const PUMPS = Number(process.env.FUZZ_PUMPS ?? 200);
const SIZES = [4000, 16_000, 64_000, 256_000];
/** Four times the input may take this many times as long: 4 is linear, and 16 is the square. */
const MOST_GROWTH = 9;
/** A text that takes under this many microseconds a character is not tried at a larger size. */
const SUSPECT_MICROSECONDS = 1.5;
const NOISE_MS = 100;

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function growthFault(parse, textOf) {
  const timed = (size) => cpuMs(() => parse(textOf(size)));
  for (const [n, size] of SIZES.entries()) {
    const ms = timed(size);
    if (n > 0 && ms * 1000 < size * SUSPECT_MICROSECONDS) return undefined;
    if (n === 0 || ms < NOISE_MS) continue;
    const [small, large] = [timed(size / 4), Math.min(ms, timed(size))];
    if (large > NOISE_MS && large > small * MOST_GROWTH)
      return `${size / 4} characters take ${small.toFixed(0)} ms, and ${size} take ${large.toFixed(0)} ms`;
    if (large < small * 5) return undefined;
  }
  return undefined;
}

function faultOf(work) {
  try {
    return work();
  } catch (error) {
    return error.message.slice(0, 400);
  }
}

export default async function () {
  const outfile = at(`.build/soak-${process.pid}/fuzz.js`);
  const options = { outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node' };
  await build({ entryPoints: [at('tests/support/fuzz.js')], ...options });
  const { PARSERS, fuzz, pumped, pumpsFor } = await import(outfile);
  rmSync(dirname(outfile), { recursive: true });
  let failures = 0;
  const report = (what, fault) => fault && console.error(`${++failures}. ${what}: ${fault}`);
  for (const name of process.env.FUZZ_ONLY?.split(',') ?? Object.keys(PARSERS)) {
    report(
      name,
      faultOf(() => fuzz(name, SEEDS)),
    );
    const pumps = pumpsFor(name, PUMPS);
    for (const pump of pumps)
      report(
        `${name} ${JSON.stringify(pump)}`,
        faultOf(() => growthFault(PARSERS[name].parse, (size) => pumped(pump, size))),
      );
    console.log(`${name}: ${SEEDS} random texts, ${pumps.length} repeated ones`);
  }
  if (failures) throw new Error(`${failures} inputs failed.`);
}
