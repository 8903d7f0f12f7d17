import type { Outcome } from '../run/commands.ts';
import { sendCommand } from '../run/send.ts';
import type { Understanding } from './understand.ts';

export async function carryOut(
  dir: string,
  text: string,
  { intent, said, step = '' }: Understanding,
): Promise<Outcome> {
  if (intent === 'question') return { ok: true, message: said };
  return sendCommand(dir, intent === 'back' ? { type: 'rollback', to: step } : { type: 'note', text, intent });
}
