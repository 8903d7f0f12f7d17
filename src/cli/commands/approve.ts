import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import type { Decision } from '../../harness/run/commands.ts';
import type { Gate } from '../../harness/run/gate.ts';
import { follow, send, shownGate } from '../current-run.ts';

interface Options {
  decide?: string[];
  recommended?: boolean;
  add?: string[];
  budget?: Decision['budget'];
}

function pair(typed: string, usage: string): [string, string] {
  const [, name, value] = /^([^=＝]+)[=＝](.+)$/s.exec(typed) ?? [];
  if (!name || !value) throw new InputError(tell(`"${typed}" should read ${usage}.`, `“${typed}”应写成 ${usage}。`));
  return [name.trim(), value.trim()];
}

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function choicesFor(gate: Gate, { decide = [], recommended }: Options): Decision['choices'] {
  const choices: Decision['choices'] = {};
  for (const typed of decide) {
    const [id, value] = pair(typed, 'ID=CHOICE');
    const [, word = '', text] = /^([^:：]*)(?:[:：](.*))?$/s.exec(value) ?? [];
    const item = gate.items.find((candidate) => same(candidate.id, id));
    const wanted = same(word, 'adopt') && item?.recommended ? item.recommended : word.trim();
    if (choices[item?.id ?? id])
      throw new InputError(tell(`${id} is decided twice. Give one choice for it.`, `${id} 选了两次，请只给一个选择。`));
    choices[item?.id ?? id] = { choice: item?.choices.find((choice) => same(choice.id, wanted))?.id ?? wanted, text };
  }
  for (const item of gate.items) if (recommended && item.recommended) choices[item.id] ??= { choice: item.recommended };
  const left = gate.items.filter(({ id }) => !choices[id]);
  if (!left.length) return choices;
  const ways = left.map(
    ({ id, choices: all }) =>
      `\n  ${all.map((choice) => `--decide ${id}=${choice.id}${choice.needsText ? ':TEXT' : ''}`).join(tell('  or  ', '  或  '))}`,
  );
  const hint = left.some((item) => item.recommended)
    ? tell('\nOr add --recommended.', '\n或者加上 --recommended。')
    : '';
  throw new InputError(
    tell('Nothing was decided. These need your own choice:', '没有做任何决定。以下各条需要你来选：') +
      ways.join('') +
      hint,
  );
}

export async function approve(workspace: string, ref: string | undefined, options: Options): Promise<void> {
  const follower = await follow(workspace, ref);
  const gate = shownGate(follower);
  if (options.recommended && gate.recommendation === 'no-go')
    throw new InputError(
      gate.message ??
        tell(
          'The recommendation is no-go. To write it all the same, approve without --recommended.',
          '建议是不要写。仍然要写的话，批准时请去掉 --recommended。',
        ),
    );
  if (options.add && gate.kind !== 'review')
    throw new InputError(
      tell('--add is for the review gate. Here, use reject -m.', '--add 只用于审稿关卡。这里请用 reject -m。'),
    );
  const added = options.add
    ?.map((typed) => pair(typed, 'CHAPTER=TEXT'))
    .map(([chapter, text]) => ({ chapter: chapter.replace(/^0*(?=\d)/, 'c'), text }));
  await send(follower, {
    type: 'approve',
    gate: gate.id,
    decision: { choices: choicesFor(gate, options), added, budget: options.budget },
  });
}
