// Timing the app from outside.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const TICKS_PER_SECOND = 100;

/** NaN where the system does not say. */
export function cpuSeconds(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
}

/** Resident memory: now (`VmRSS`) or at its highest (`VmHWM`). NaN where the system does not say. */
export function megabytes(pid, field = 'VmRSS') {
  if (process.platform !== 'linux') return Number.NaN;
  return new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms`;
}

export async function timeKey(app, key, wanted) {
  await sleep(20 + Math.random() * 20);
  const start = performance.now();
  await app.press(key, wanted);
  return performance.now() - start;
}
