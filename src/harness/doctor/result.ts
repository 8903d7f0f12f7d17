import { messageOf } from '../errors.ts';

export type Subject = 'settings' | 'knowledge' | 'memory' | 'sandbox' | 'hooks' | 'endpoint' | 'tools' | 'search';

/** The message of a failure names its fix. A note is worth knowing, and stops nothing. */
export interface Result {
  state: 'ok' | 'note' | 'failed';
  message: string;
}

export const ok = (message: string): Result => ({ state: 'ok', message });
export const note = (message: string): Result => ({ state: 'note', message });
export const failed = (message: string): Result => ({ state: 'failed', message });

/** A probe that throws has failed. */
export async function resultsOf(probe: () => Result[] | Promise<Result[]>): Promise<Result[]> {
  try {
    return await probe();
  } catch (error) {
    return [failed(messageOf(error))];
  }
}
