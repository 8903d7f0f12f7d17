// Runs the scripts of a folder that the command line names, or all of them, on the built app.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

export async function runFolder(here, noun) {
  const bin = process.env.CREATOR_BIN ?? fileURLToPath(new URL('../dist/main.js', here));
  const all = readdirSync(here).flatMap((file) =>
    file.endsWith('.js') && file !== 'main.js' ? file.slice(0, -3) : [],
  );
  const asked = process.argv.slice(2);

  const unknown = asked.find((name) => !all.includes(name));
  if (unknown) {
    console.error(`There is no ${noun} "${unknown}". There are: ${all.join(', ')}.`);
    process.exit(2);
  }

  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of asked.length > 0 ? asked : all) {
    const { default: run } = await import(new URL(`${name}.js`, here));
    if (!run) continue;
    console.log(`\n## ${name}`);
    try {
      await run({ bin });
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    }
  }
}
