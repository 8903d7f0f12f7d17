// Carrying out one of the writer's commands. No model is called.

import { InputError } from '../../errors.ts';
import { answer, approve, reject } from '../../gates/decide.ts';
import { researchGap } from '../../gates/go-no-go.ts';
import { Declined, decided, said, withdrawn } from '../../gates/parts.ts';
import { hooksOf } from '../../hooks/hooks.ts';
import { budgetsFrom } from '../../kinds/outline.ts';
import { newestOutline } from '../../kinds/outline-text.ts';
import { tell } from '../../language.ts';
import { comment, lock, uncomment, unlock, waive } from '../../marks/commands.ts';
import type { SourceMeta } from '../../sources/types.ts';
import { note, unnote } from '../../steering/notes.ts';
import { admit } from '../admit.ts';
import type { Command, Outcome } from '../commands.ts';
import type { RunEvent } from '../events.ts';
import type { Gate } from '../gate.ts';
import { rangeOf } from '../measure.ts';
import type { Run } from '../run.ts';
import type { Session } from '../session.ts';
import { isDone, stepOf } from '../state.ts';
import { postedAt } from '../store/inbox.ts';
import { openDueGate } from './advance.ts';
import { redo, rollback } from './go-back.ts';
import { skip } from './steps.ts';
import { takeEdits } from './writer-edits.ts';

function gateNamed(run: Run, id: string, offer?: Gate['offers'][number]): Gate {
  const [gate] = run.state.gates;
  if (!gate) throw new Declined(tell('No gate is open.', '现在没有等你决定的关卡。'));
  if (gate.id !== id)
    throw new Declined(
      tell(
        'The gate has changed since it was shown. Look again, then decide.',
        '关卡的内容在显示之后变了。请再看一遍，然后决定。',
      ),
    );
  if (offer && !gate.offers.includes(offer))
    throw new Declined(tell(`The ${gate.kind} gate does not offer that.`, '这个关卡没有这项操作。'));
  return gate;
}

const stated = (meta: SourceMeta): SourceMeta =>
  Object.fromEntries(Object.entries(meta).filter(([, value]) => String(value ?? '')));

function words(text: string): string {
  if (!text.trim()) throw new Declined(tell('The text is empty.', '内容是空的。'));
  return text.trim();
}

function eventsFor(run: Run, command: Command, at: number): RunEvent[] | Promise<RunEvent[]> {
  const { state } = run;
  if (state.abandoned && command.type !== 'sync')
    throw new Declined(
      tell('This piece was dropped. Its files are still in its folder.', '这篇已经放弃了。文件都还在它的文件夹里。'),
    );
  switch (command.type) {
    case 'approve':
      return approve(run, gateNamed(run, command.gate), command.decision, at);
    case 'reject':
      return reject(run, gateNamed(run, command.gate), words(command.note));
    case 'answer':
      return answer(run, words(command.text));
    case 'again': {
      const gate = gateNamed(run, command.gate, 'again');
      const step = stepOf(state, gate.step).again ?? '';
      return [decided(gate, run.say('asked for another review', '要求再审一轮')), { type: 'reopened', step }];
    }
    case 'research': {
      const gate = gateNamed(run, command.gate);
      const summary = `${run.say('asked for research: ', '要求补做调研：')}${command.question}`;
      const question = words(command.question);
      return [said(run, question), decided(gate, summary), researchGap(run, gate, question)];
    }
    case 'set-length': {
      const gate = gateNamed(run, command.gate, 'set-length');
      const outline = newestOutline(run);
      const summary = `${run.say('set the length to ', '把字数改为 ')}${rangeOf(command.length)}`;
      return [decided(gate, summary), ...(outline ? [budgetsFrom(run, outline, command.length)] : [])];
    }
    case 'set-cap':
      return [{ ...command, type: 'limits-set' }];
    case 'add-sources':
      return [
        ...admit(run, command.sources).events,
        ...command.skipped.map((skipped): RunEvent => ({ type: 'source-skipped', ...skipped })),
        ...withdrawn(run, 'publish', 'go-no-go'),
      ];
    case 'correct-source':
      if (!state.sources.has(command.key))
        throw new Declined(tell(`There is no source @${command.key}.`, `没有 @${command.key} 这份资料。`));
      if (command.meta.date && !/^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/.test(command.meta.date))
        throw new Declined(
          tell('Write the date as 2024, 2024-05 or 2024-05-17.', '日期请写成 2024、2024-05 或 2024-05-17。'),
        );
      return [{ type: 'source-corrected', key: command.key, meta: stated(command.meta) }];
    case 'rollback':
      return rollback(run, command.to);
    case 'redo':
      return redo(run, command.step, words(command.note));
    case 'note':
      return note(run, words(command.text), command.intent);
    case 'unnote':
      return unnote(run, words(command.text));
    case 'waive':
      return waive(run, command);
    case 'comment':
      return comment(run, command.sentence, words(command.text));
    case 'uncomment':
      return uncomment(run, command.id);
    case 'lock':
      return lock(run, command.sentence);
    case 'unlock':
      return unlock(run, command.sentence);
    case 'skip':
      return skip(run, command.call);
    case 'pause':
      return isDone(state) ? [] : [{ type: 'halted', cause: 'writer', message: run.say('Paused.', '已暂停。') }];
    case 'abandon':
      if (isDone(state))
        throw new Declined(
          tell('This piece is finished, so there is nothing to stop.', '这篇已经完成，没有可停止的了。'),
        );
      return [{ type: 'abandoned' }];
    case 'sync':
      return [];
  }
}

export async function obey(session: Session, id: string, command: Command): Promise<Outcome> {
  if (session.state.commands.has(id)) return { ok: true, message: '' };
  const hooks = hooksOf(session);
  await takeEdits(session);
  openDueGate(session);
  await hooks.catchUp();
  const logged = session.state.log.length;
  const [shown] = session.state.gates;
  const decisions = session.state.decisions.length;
  try {
    const events = await eventsFor(session, command, postedAt(id));
    if (events.length) session.commit(events, id);
  } catch (error) {
    if (error instanceof Declined || error instanceof InputError) return { ok: false, message: error.message };
    throw error;
  }
  const lines = session.state.log.slice(logged).map(({ text }) => text);
  openDueGate(session, session.state.decisions.length === decisions ? shown : undefined);
  lines.push(...(await hooks.catchUp()));
  return { ok: true, message: lines.join('\n') };
}
