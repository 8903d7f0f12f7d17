import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { listRuns } from '../../harness/run/workspace/catalog.ts';
import { carryOut } from '../../harness/steering/carry-out.ts';
import { understand, understandAs } from '../../harness/steering/understand.ts';
import { INTENTS, type Intent } from '../../harness/steering/understanding.ts';
import { follow, send, showGate } from '../current-run.ts';
import { advise, print } from '../output.ts';
import { goOn } from '../run-text.ts';

const nameOf = (intent: Intent): string =>
  ({
    question: tell('a question', '提问'),
    instruction: tell('an instruction for this piece', '对这篇的要求'),
    preference: tell('a lasting preference', '长期偏好'),
    back: tell('going back', '回退'),
    source: tell('a source', '新资料'),
  })[intent];

export async function note(workspace: string, ref: string | undefined, text: string, as?: Intent): Promise<void> {
  const follower = await follow(workspace, ref);
  if (!text.trim()) throw new InputError(tell('The note is empty.', '内容是空的。'));
  if (listRuns(workspace).some(({ id, dir }) => text === id || text === dir))
    throw new InputError(tell('Give your note after the run, in quotes.', '请把要说的话加上引号，写在运行名称后面。'));
  const before = follower.view();
  const { run } = follower;
  const understood = as ? understandAs(run, text, as) : understand(run, text);
  const { intent } = understood;
  if (understood.blocked) throw new InputError(`${understood.said}${as ? '' : `\n${otherwise(intent)}`}`);
  print(tell(`Understood as ${nameOf(intent)}.`, `理解为：${nameOf(intent)}。`));
  print(understood.said);
  if (understood.risky && !as)
    throw new InputError(
      `${tell(
        `Nothing has changed. If that is what you want, repeat the note with --as ${intent}.`,
        `还没有任何改动。确定要这样，请加上 --as ${intent} 再说一遍。`,
      )}\n${otherwise(intent)}`,
    );
  if (intent !== 'question' || as) {
    const { ok, message } = await carryOut(run.dir, text, understood);
    if (!ok) throw new InputError(message);
    if (intent === 'back' || understood.paths) print(message);
    follower.poll();
    const view = follower.view();
    if (view.gate?.id !== before.gate?.id) showGate(follower);
    if (intent === 'back' && view.status === 'ready') advise(goOn());
  }
  if (!as) print(otherwise(intent));
}

function otherwise(intent: Intent): string {
  const others = INTENTS.filter((other) => other !== intent).join('|');
  return tell(`Meant otherwise? Repeat it with --as ${others}`, `理解错了？加上 --as ${others} 再说一遍`);
}

export const skip = async (workspace: string, ref: string | undefined) =>
  send(await follow(workspace, ref), { type: 'skip' });
