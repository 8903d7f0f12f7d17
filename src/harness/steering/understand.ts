// What a note typed in mid-run asks for, and what would come of it. Code alone decides, so it is instant and free.

import { basename } from 'node:path';
import { tell } from '../language.ts';
import { rangeOf } from '../run/measure.ts';
import type { Run } from '../run/run.ts';
import { isCurrent, progressOf, stepOf } from '../run/state.ts';
import { holderOf } from '../run/store/holder.ts';
import { viewOf } from '../run/view/view.ts';
import { lengthOf } from '../text/length.ts';
import { isUrl } from '../text/url.ts';
import { writes } from '../workflow/schema.ts';
import { answerAbout, listOf } from './answers.ts';
import { wayBack } from './back.ts';
import { folded, intentOf } from './intent.ts';
import { refsIn } from './refs.ts';
import { topicsOf } from './topics.ts';
import type { Intent, Understanding } from './understanding.ts';
import { ADDS, OFFERS_SOURCE, SETS_LENGTH, TESTIFIES } from './wording.ts';

export { INTENTS, type Intent, type Understanding } from './understanding.ts';

/** The words that it takes to say "add this file as a source". */
const MERELY_NAMING = 6;
/** A note this short that offers a source, and names none, is not itself one. */
const SHORT_CHARS = 80;

const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(tell(' ', ''));

/** Whom the words reach, and what they leave as it is. */
function reach(run: Run, text: string): string {
  const { state } = run;
  const begun = [...state.calls.values()].filter((call) => call.status === 'running' && isCurrent(state, call));
  const roles = listOf([...new Set(begun.map((call) => run.roleTitle(stepOf(state, call.step))))]);
  const { whole, output } = state.work;
  if (output)
    return tell(
      'The piece is published, so this changes it only if you go back.',
      '这篇已经发布，除非回退，否则不会因此改变。',
    );
  return sentences(
    tell('Every call that starts from now on is given your words, whole.', '之后开始的每次调用都会收到你的原话。'),
    roles && tell(`Calls already under way finish without them: ${roles}.`, `已经开始的调用收不到：${roles}。`),
    state.gates.length > 0 &&
      tell(
        'A note decides no gate: this one stays open, and what it shows changes only if you send it back.',
        '这句话不会替你过关卡：它仍在等你，要改它给出的内容请退回。',
      ),
    whole &&
      SETS_LENGTH.test(text) &&
      tell(
        `The budget stays ${rangeOf(whole)}: only an outline's gate or the review moves it.`,
        `字数范围仍是 ${rangeOf(whole)}，只能在大纲或审稿关卡调整。`,
      ),
  );
}

function keeping(run: Run): string {
  return run.state.workflow.steps.some(
    (step) => writes(step, 'memory') && progressOf(run.state, step.id).status === 'pending',
  )
    ? tell(
        'At the end it is proposed for memory, and you choose whether to keep it.',
        '最后复盘时会提议把它记入记忆，由你决定。',
      )
    : tell(
        'No reflection is still to come, so to keep it for other pieces, use: creator-tui memory add TEXT',
        '这篇之后不再复盘；想留给以后的文章，请用：creator-tui memory add 内容',
      );
}

function newSource(text: string, { found, missing }: ReturnType<typeof refsIn>): Understanding {
  const intent = 'source';
  const later = tell(
    'Later calls can read and cite it; finished steps are not done again.',
    '之后的调用可以阅读和引用；已完成的步骤不会重做。',
  );
  const testifies = TESTIFIES.test(folded(text));
  if (missing.length && !testifies)
    return {
      intent,
      blocked: true,
      said: tell(
        `There is no file ${listOf(missing)}. Give its whole path.`,
        `找不到 ${listOf(missing)}。请给出完整路径。`,
      ),
    };
  if (found.length) {
    const besides = lengthOf(text.replace(/\S*[/\\]\S*|[\w-]+\.\w+/g, ' '));
    const remark = besides > MERELY_NAMING;
    const plainly = besides === 0 || found.some((path) => basename(path) === text.trim()) || ADDS.test(folded(text));
    const heard = remark && tell('They are given your words too.', '你的话也会一并给它们。');
    return {
      intent,
      paths: found,
      remark,
      risky: !plainly,
      said: sentences(tell(`To be stored: ${listOf(found)}.`, `存入：${listOf(found)}。`), later, heard),
    };
  }
  if (!testifies && text.length < SHORT_CHARS && OFFERS_SOURCE.test(folded(text)))
    return {
      intent,
      blocked: true,
      said: tell("Give the source's path or URL in the note.", '请在这句话里写上资料的路径或网址。'),
    };
  return {
    intent,
    said: sentences(tell('Your words become part of the source @me.', '你的话会成为资料 @me 的一部分。'), later),
  };
}

/** A relative path in the note starts from `base`. */
export function understandAs(run: Run, text: string, intent: Intent, base = process.cwd()): Understanding {
  const plain = folded(text);
  if (intent === 'question')
    return { intent, said: answerAbout(viewOf(run, Boolean(holderOf(run.dir)?.driving)), topicsOf(plain)) };
  if (run.state.abandoned) return { intent, blocked: true, said: tell('You dropped this piece.', '这篇已经放弃了。') };
  if (intent === 'back') return { ...wayBack(run, plain), risky: true };
  if (intent === 'source') return newSource(text, refsIn(text, base));
  const unread = listOf(newFiles(run, refsIn(text, base).found).filter((ref) => !isUrl(ref)));
  return {
    intent,
    said: sentences(
      reach(run, plain),
      intent === 'preference' && keeping(run),
      unread && tell(`Not stored, so no role is given it: ${unread}.`, `没有存入，不会交给任何角色：${unread}。`),
    ),
  };
}

/** The run's own files, and sources that it has, are named in order to say something about them. */
function newFiles({ state }: Run, refs: readonly string[]): string[] {
  const known = [...state.disk.keys(), ...[...state.sources.values()].map(({ name }) => name)].map((name) =>
    basename(name),
  );
  return refs.filter((ref) => isUrl(ref) || !known.includes(basename(ref)));
}

export function understand(run: Run, text: string, base = process.cwd()): Understanding {
  const { found, missing } = refsIn(text, base);
  const namesFile = newFiles(run, [...found, ...missing]).length > 0;
  // A file's own name, such as private-equity.pdf, shows no intent.
  const files = found.filter((ref) => !isUrl(ref));
  const around = files.reduce((left, path) => left.replaceAll(basename(path), 'x'), text);
  return understandAs(run, text, intentOf(around, run.state.workflow, namesFile), base);
}
