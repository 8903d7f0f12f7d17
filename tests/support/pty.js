// The built app in a real pseudo-terminal, read through a terminal emulator.
import { createRequire } from 'node:module';
import { spawn } from '@lydell/node-pty';
import { scratch } from './scratch.js';

export { atEverySize, resized, SIZES } from './frames.js';

const { Terminal } = createRequire(import.meta.url)('@xterm/headless');

export const KEY = {
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlS: '\x13',
  ctrlU: '\x15',
};

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

/** The environment of a user with no settings, pointed at `url` if there is one. */
export const userEnv = (url, more = {}) => ({
  PATH: process.env.PATH,
  HOME: scratch(),
  TMPDIR: scratch(),
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  ...(url && { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'dummy' }),
  ...more,
});

/** `history` is what the shell had printed before the app started. */
export function startApp(bin, args, { cwd, env = userEnv(), cols = 80, rows = 24, history = '' }) {
  const term = new Terminal({ cols, rows, allowProposedApi: true });
  term.write(history);
  const child = spawn(process.execPath, [bin, ...args], { cwd, env, cols, rows });
  const watchers = new Set();
  const check = () => {
    // Between the marks of synchronized output there is only half a frame.
    if (!term.modes.synchronizedOutputMode) for (const watcher of [...watchers]) watcher();
  };
  const linesOf = (buffer, from, count) =>
    Array.from({ length: count }, (_, y) => buffer.getLine(from + y)?.translateToString(true, 0, term.cols) ?? '');

  const app = {
    term,
    pid: child.pid,
    /** Every byte that the app has written. */
    output: '',
    /** Writes that the emulator has yet to show. */
    pending: 0,
    running: true,
    lines: () => linesOf(term.buffer.active, term.buffer.active.baseY, term.rows),
    screen: () => app.lines().join('\n'),
    shell: () => linesOf(term.buffer.normal, 0, term.buffer.normal.length).join('\n').trim(),
    cursor: () => ({ x: term.buffer.active.cursorX, y: term.buffer.active.cursorY }),
    write: (text) => child.write(text),

    /** Waits for a pattern, a string or a test of the screen. */
    see(wanted, ms = 45_000) {
      const test =
        typeof wanted === 'function' ? wanted : (text) => (wanted.test ? wanted.test(text) : text.includes(wanted));
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          watchers.delete(watcher);
          reject(new Error(`Never saw ${wanted} on:\n${app.screen()}`));
        }, ms);
        function watcher() {
          const screen = app.screen();
          if (!test(screen)) return;
          watchers.delete(watcher);
          clearTimeout(timer);
          resolve(screen);
        }
        watchers.add(watcher);
        check();
      });
    },

    /** Presses a key and waits for `wanted`, or else for the screen to change. */
    press(key, wanted) {
      const before = app.screen();
      child.write(key);
      return app.see(wanted ?? ((screen) => screen !== before));
    },

    resize(width, height) {
      term.resize(width, height);
      child.resize(width, height);
    },

    async close() {
      if (app.running) child.kill('SIGKILL');
      await app.exited;
    },
  };

  child.onData((data) => {
    app.output += data;
    app.pending++;
    term.write(data, () => {
      app.pending--;
      check();
    });
  });
  term.onData((data) => child.write(data));
  app.exited = new Promise((resolve) =>
    child.onExit((status) => {
      app.running = false;
      term.write('', () => resolve(status));
    }),
  );
  return app;
}
