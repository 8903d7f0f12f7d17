// A writer's folder with a stand-in endpoint, and the app and the command line to use in it.
import { execFile } from 'node:child_process';
import { startApp, userEnv } from '../support/pty.js';
import { scratch } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in/server.js';
import { NOTES } from './notes.js';

/** `through(url)` may put a proxy before the stand-in. */
export async function openWorkspace(bin, { lang = 'en', script, files, env: more, through } = {}) {
  const standIn = await startStandIn({ script });
  const proxy = await through?.(standIn.url);
  const cwd = scratch({ ...NOTES[lang].files, ...files });
  const env = userEnv((proxy ?? standIn).url, more);
  const apps = [];
  const cli = (...args) =>
    new Promise((resolve) => {
      execFile(process.execPath, [bin, ...args], { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  const status = async () => JSON.parse((await cli('status', '--json')).stdout);
  return {
    cwd,
    env,
    proxy,
    cli,
    status,
    requests: standIn.requests,
    create: (...flags) =>
      cli('new', NOTES[lang].topic, '--source', 'notes', '--length', '900-1200', '--no-web', ...flags),

    /** Takes the recommendations, by the command line, up to the first gate of this kind or step. */
    async runTo(wanted) {
      for (;;) {
        const { stderr } = await cli('run');
        const { gate } = await status();
        if (!gate) throw new Error(`No ${wanted} gate was reached. ${stderr}`);
        if (gate.kind === wanted || gate.step === wanted) return gate;
        const approved = await cli('approve', '--recommended');
        if (approved.code !== 0) throw new Error(approved.stderr);
      }
    },

    /** Takes every recommendation to the end, whoever drives the run. */
    async finish() {
      for (let now = await status(); now.state !== 'done'; now = await status()) {
        const { code, stderr } = await (now.gate ? cli('approve', '--recommended') : cli('run'));
        if (code !== 0 && code !== 3 && now.state !== 'running' && now.state !== 'ready') throw new Error(stderr);
      }
    },

    start(args = [], options = {}) {
      apps.push(startApp(bin, args, { cwd, env, ...options }));
      return apps.at(-1);
    },

    async close() {
      await Promise.all(apps.map((app) => app.close()));
      await proxy?.close();
      await standIn.close();
    },
  };
}
