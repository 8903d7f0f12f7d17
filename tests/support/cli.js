// The built bin, with a clean environment and a scratch HOME.
import { spawn } from 'node:child_process';
import { scratch } from './scratch.js';

export const DUMMY_KEY = 'dummy-key-5f1c0a77';

export function commandLine(bin, { url, workspace = scratch(), env = {} } = {}) {
  const endpoint = url ? { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: DUMMY_KEY } : {};
  const clean = { PATH: process.env.PATH, HOME: scratch(), LANG: 'C.UTF-8', ...endpoint, ...env };
  function start(args, input = '', more = {}) {
    const child = spawn(process.execPath, [bin, ...args], { cwd: workspace, env: { ...clean, ...more } });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    child.stdin.on('error', () => {}).end(input);
    const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
    return { child, ended };
  }
  const cli = (...args) => start(args).ended;
  const status = async () => JSON.parse((await cli('status', '--json')).stdout);
  /** Runs and takes the recommendations, to the end or to a gate of one kind. Returns the kinds of the gates. */
  async function finish(stopAt) {
    const gates = [];
    while ((await cli('run')).code === 3) {
      gates.push((await status()).gate?.kind);
      if (gates.at(-1) === stopAt) break;
      const { code, stderr } = await cli('approve', '--recommended');
      if (code !== 0 || gates.length > 12) throw new Error(`At ${gates.join(', ')}: ${stderr}`);
    }
    return gates;
  }
  return Object.assign(cli, { start, status, finish, workspace });
}
