import { spawn } from 'node:child_process';

/** Drives a run in a process that outlives the terminal, and returns its id. Nobody is shown a gate that it reaches. */
export function driveInBackground(dir: string): number | undefined {
  const child = spawn(process.execPath, [process.argv[1] ?? '', 'run', dir, '--unattended'], {
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  child.unref();
  return child.pid;
}
