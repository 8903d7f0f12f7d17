// Installs the last commit outside the checkout, from a tarball and from a git URL, and with each reads a Chinese PDF,
// writes a piece and exports it to Word.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { commandLine } from '../tests/support/cli.js';
import { column, makePdf } from '../tests/support/make-pdf.js';
import { scratch } from '../tests/support/scratch.js';
import { startStandIn } from '../tests/support/stand-in/server.js';

const IN_THE_PDF = '夏时制每年省下的电，比预想的少得多。';
const root = fileURLToPath(new URL('..', import.meta.url));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

export default async function install() {
  const base = scratch({ 'tarball/package.json': '{}', 'git/package.json': '{}' });
  const [clone, server] = [join(base, 'clone'), await startStandIn()];
  try {
    run(base, 'git', 'clone', root, clone);
    run(clone, 'npm', 'install');
    const tarball = join(clone, run(clone, 'npm', 'pack').trim().split('\n').at(-1));
    for (const [name, spec] of Object.entries({ tarball, git: `git+${pathToFileURL(clone)}` })) {
      run(join(base, name), 'npm', 'install', spec);
      const installed = join(base, name, 'node_modules/creator-tui');
      const cli = commandLine(join(base, name, 'node_modules/.bin/creator-tui'), { url: server.url });
      writeFileSync(join(cli.workspace, '报告.pdf'), makePdf([column([IN_THE_PDF])]));
      if (!(await cli('sources', 'read', '报告.pdf')).stdout.includes(IN_THE_PDF))
        throw new Error(`The ${name} install misread a Chinese PDF.`);
      const sources = ['--source', '报告.pdf', '--source', join(installed, 'demo/zh/sources')];
      await cli('new', '该不该恢复夏时制？', ...sources, '--length', '1300-1700');
      const gates = await cli.finish();
      const { output } = await cli.status();
      if (!output || !existsSync(output)) throw new Error(`The ${name} install wrote no piece.`);
      const docx = (await cli('export', '--format', 'docx')).stdout.trim();
      if (!existsSync(docx)) throw new Error(`The ${name} install exported no DOCX.`);
      console.log(`${name}: read a Chinese PDF, wrote a piece through ${gates.length} gates, exported a DOCX`);
    }
  } finally {
    await server.close();
    rmSync(base, { recursive: true, force: true });
  }
}
