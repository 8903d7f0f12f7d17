import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { grouped } from '../../harness/lists.ts';
import { entryNamed, harden, remember, reset, reword, undo } from '../../harness/memory/change.ts';
import { asEntryText, type Entry, withWords } from '../../harness/memory/entries.ts';
import { FILE_NAMES, isPreference, MEMORY_FOLDER, type MemoryFile } from '../../harness/memory/files.ts';
import { checkedPhrases, phrasesIn } from '../../harness/memory/phrases.ts';
import { RELATION_NAMES, relatedTo } from '../../harness/memory/relations.ts';
import { loadMemory } from '../../harness/memory/store.ts';
import { print, printJson } from '../output.ts';

const LISTED_HITS = 20;

function entryText({ id, text, section, date, avoid }: Entry): string {
  const rule = avoid.length ? `\n          ${tell('rule: ', '规则：')}${avoid.join(' | ')}` : '';
  return `${id}  ${section ? `[${section}] ` : ''}${text}${date ? ` (${date})` : ''}${rule}`;
}

export async function list(workspace: string, { find = '', json }: { find?: string; json?: boolean }): Promise<void> {
  const entries = withWords(await loadMemory(workspace), find);
  if (json)
    return printJson({
      entries: entries.map(({ id, file, text, section = null, date = null, run = null, avoid }) => ({
        id,
        file,
        text,
        section,
        date,
        run,
        rule: avoid,
      })),
    });
  const files = grouped(entries, ({ file }) => file).map((own) =>
    [`${tell(...FILE_NAMES[own[0].file])} · ${MEMORY_FOLDER}/${own[0].file}.md`, ...own.map(entryText)].join('\n'),
  );
  const none = find
    ? tell(`No entry has "${find}".`, `没有含“${find}”的条目。`)
    : tell(
        'The memory is empty. A finished piece proposes entries, or: creator-tui memory add "TEXT"',
        '记忆还是空的。写完一篇会有建议，也可以自己添加：creator-tui memory add "内容"',
      );
  print(files.join('\n\n') || none);
}

export async function add(workspace: string, typed: string, file: MemoryFile): Promise<void> {
  const text = asEntryText(typed);
  const related = relatedTo(await loadMemory(workspace), { file, text });
  const [id] = await remember(workspace, [{ file, text }]);
  if (!related.some(({ entry }) => entry.id === id)) print(tell(`Added ${id}.`, `已添加 ${id}。`));
  for (const { entry, relation } of related) print(`${tell(...RELATION_NAMES[relation])}: ${entryText(entry)}`);
  if (isPreference({ file }) && phrasesIn(text).length)
    print(
      tell(
        `Code can check this one: creator-tui memory harden ${id}`,
        `这一条可以交给代码检查：creator-tui memory harden ${id}`,
      ),
    );
}

const named = async (workspace: string, ref: string): Promise<Entry> => entryNamed(await loadMemory(workspace), ref);

export async function edit(workspace: string, ref: string, text: string): Promise<void> {
  const entry = await named(workspace, ref);
  const id = await reword(workspace, entry, text);
  const now = await named(workspace, id);
  print(`${tell('It was: ', '原来是：')}${entry.text}\n${entryText(now)}`);
  if (now.avoid.length < entry.avoid.length)
    print(
      tell(
        `Code no longer checks the words that it stopped banning. For the new ones: creator-tui memory harden ${id}`,
        `不再禁用的词句，代码也不再检查。要检查新的词句：creator-tui memory harden ${id}`,
      ),
    );
}

export async function undoEntry(workspace: string, ref: string): Promise<void> {
  const entry = await named(workspace, ref);
  await undo(workspace, entry);
  print(`${tell('Removed:', '已撤销：')}\n${entryText(entry)}`);
}

export async function hardenEntry(
  workspace: string,
  ref: string,
  { phrase, yes }: { phrase?: string[]; yes?: boolean },
): Promise<void> {
  const { phrasesFor, trialOf } = await import('../../harness/memory/origin.ts');
  const entry = await named(workspace, ref);
  if (!isPreference(entry))
    throw new InputError(
      tell('Only an entry about your style or about you can be a rule.', '只有关于文风或关于你的条目才能变成规则。'),
    );
  const offered = phrase ?? phrasesFor(workspace, entry);
  if (!offered.length)
    throw new InputError(
      tell(
        'This entry forbids no particular words. If it is a matter of taste, leave it to the roles; otherwise give the words with --phrase.',
        '这一条没有禁用具体的词句。如果是口味问题，留给各角色把握就好；否则请用 --phrase 给出词句。',
      ),
    );
  const phrases = checkedPhrases(offered);
  print(entry.text);
  for (const { who, text } of trialOf(workspace, phrases, LISTED_HITS)) print(`  ${who}: ${text}`);
  if (!yes)
    return print(
      tell('Nothing has changed. To make the rule, add --yes.', '目前没有任何改动。要建立这条规则，请加上 --yes。'),
    );
  await harden(workspace, entry, phrases);
  print(
    tell(
      'Code now reports this in `check`, and in every piece that you start.',
      '从现在起，`check` 和新开始的文章都会由代码检查这一条。',
    ),
  );
}

export async function resetAll(workspace: string): Promise<void> {
  const copy = await reset(workspace);
  print(
    copy
      ? tell(`The memory is empty. Its files are in ${copy}`, `记忆已清空。原来的文件在 ${copy}`)
      : tell('The memory is empty already.', '记忆本来就是空的。'),
  );
}
