// Doing what a note was understood to ask.
import type { Outcome } from '../run/commands.ts';
import { sendCommand } from '../run/drive/send.ts';
import type { Understanding } from './understanding.ts';

export async function carryOut(dir: string, text: string, understood: Understanding): Promise<Outcome> {
  const { intent, said, blocked, step = '', redo, paths } = understood;
  if (blocked) return { ok: false, message: said };
  // The same words sent again under another intent are a correction.
  const withdrawn = await sendCommand(dir, { type: 'unnote', text });
  if (intent === 'question') return { ok: true, message: said };
  if (!withdrawn.ok) return withdrawn;
  if (intent === 'back')
    return sendCommand(dir, redo ? { type: 'redo', step, note: text } : { type: 'rollback', to: step });
  if (!paths) return sendCommand(dir, { type: 'note', text, intent });
  const { addSources } = await import('../run/workspace/import-sources.ts');
  const added = await addSources(dir, { refs: paths });
  // What the writer said about the source matters too.
  const remark =
    added.ok && understood.remark && (await sendCommand(dir, { type: 'note', text, intent: 'instruction' }));
  return remark && !remark.ok ? remark : { ok: added.ok, message: added.message };
}
