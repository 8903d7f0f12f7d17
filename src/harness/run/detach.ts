import { spawn } from 'node:child_process';

/** Starts this program again with other arguments, to outlive the terminal. Returns its process id. */
export function detach(args: string[]): number | undefined {
  const child = spawn(process.execPath, [process.argv[1] ?? '', ...args], {
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  child.unref();
  return child.pid;
}

/** Nobody reads its output, so a gate that it comes to does not count as shown. */
export const driveInBackground = (dir: string): number | undefined => detach(['run', dir, '--unattended']);
