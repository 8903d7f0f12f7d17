// Making a run. Everything is read and checked first, so a fault in the input leaves no folder behind.

import fs from 'node:fs';
import { join, resolve } from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };
import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { today } from '../../local-time.ts';
import { explained } from '../../sandbox/disk-fault.ts';
import { loadSettings } from '../../settings/settings.ts';
import { readManuscriptFile } from '../../sources/read.ts';
import type { OnProgress, Skipped } from '../../sources/types.ts';
import { checkDraft } from '../../text/draft-limit.ts';
import { fileNameFor } from '../../text/file-name.ts';
import { detectLang } from '../../text/lang.ts';
import { lengthOf } from '../../text/length.ts';
import { type Say, sayIn } from '../../text/say.ts';
import type { Budget, Lang } from '../../text/types.ts';
import { DEFAULT_WORKFLOW, DRAFT_WORKFLOW } from '../../workflow/defaults.ts';
import { loadKnowledge, needsDraft } from '../../workflow/knowledge.ts';
import { confirmingChapters } from '../../workflow/schema.ts';
import { admit } from '../admit.ts';
import { type Brief, FORMAT, type RunEvent } from '../events.ts';
import { WRITER } from '../state.ts';
import { BRIEF, storedPath } from '../store/layout.ts';
import { foundRun } from './found.ts';
import { asSources, gather } from './gather.ts';
import { chooseOutFolder, DEFAULT_OUT, needsChoosing } from './out-folder.ts';

const SLUG_BYTES = 80;
const LOCAL_PICTURE = /!\[[^\]\n]{0,300}\]\((?!https?:)/;
const picturesSkipped = (say: Say): Skipped => ({
  name: say("the draft's pictures", '稿件里的图片'),
  reason: say(
    'Only their places are kept. Put them back into the finished piece.',
    '只保留了位置，成稿后请把图片放回去。',
  ),
});

export interface NewRun {
  workspace: string;
  topic: string;
  length?: Budget;
  lang?: Lang;
  sources: string[];
  styles: string[];
  draft?: string;
  out?: string;
  workflow?: string;
  maxCost?: number;
  web: boolean;
  demo?: boolean;
  confirmChapters?: boolean;
  onProgress?: OnProgress;
}

async function readInputs(options: NewRun) {
  const { workspace, web, onProgress } = options;
  const name = options.workflow ?? (options.draft ? DRAFT_WORKFLOW : DEFAULT_WORKFLOW);
  const [route, knowledge] = await loadKnowledge(workspace, name).catch((error: unknown) => {
    throw explained(error, join(workspace, 'knowledge'));
  });
  const workflow = options.confirmChapters ? confirmingChapters(route) : route;
  if (needsDraft(workflow) && !options.draft)
    throw new InputError(
      tell(
        `The ${name} workflow starts from your draft. Give it with --draft FILE.`,
        `${name} 流程从你的稿件开始。请用 --draft 文件 指定稿件。`,
      ),
    );
  if (!needsDraft(workflow) && options.draft)
    throw new InputError(
      tell(
        `The ${name} workflow writes its own draft. Use --workflow review, or give the file with --source.`,
        `${name} 流程会自己写稿。请改用 --workflow review，或用 --source 把这个文件当作资料。`,
      ),
    );
  const draft = options.draft ? await readManuscriptFile(options.draft, checkDraft) : undefined;
  if (draft !== undefined && !lengthOf(draft))
    throw new InputError(tell(`${options.draft} holds no text.`, `${options.draft} 里没有文字。`));
  const real = (paths: (string | undefined)[]) =>
    paths.flatMap((path) => (path && fs.existsSync(path) ? [fs.realpathSync(path)] : []));
  const styles = await gather(options.styles, { web, exclude: [], onProgress });
  const [unread] = styles.documents.length ? [] : styles.skipped;
  if (unread)
    throw new InputError(
      tell(
        `The style reference ${unread.name} was not read: ${unread.reason}`,
        `没能读取风格范文 ${unread.name}：${unread.reason}`,
      ),
    );
  const exclude = real([options.draft, join(workspace, 'knowledge')]);
  return { workflow, knowledge, draft, styles, sources: await gather(options.sources, { web, exclude, onProgress }) };
}

export async function createRun(
  options: NewRun,
): Promise<{ id: string; dir: string; read: { key: string; name: string }[]; skipped: Skipped[] }> {
  const { workspace } = options;
  const topic = options.topic.trim().toWellFormed();
  if (!topic)
    throw new InputError(
      tell('The topic is empty. Say what the piece is about.', '选题是空的。请说说这篇文章写什么。'),
    );
  if (fs.statSync(workspace, { throwIfNoEntry: false })?.isFile())
    throw new InputError(
      tell(`${workspace} is a file. A workspace is a folder.`, `${workspace} 是文件，而工作区应当是文件夹。`),
    );
  const { count } = loadSettings();
  const { workflow, knowledge, draft, styles, sources } = await readInputs(options);
  const lang = options.lang ?? detectLang(draft ?? topic);
  const date = today();
  const session = foundRun(workspace, `${date}-${fileNameFor(topic, SLUG_BYTES)}`, (dir, blobs) => {
    const brief: Brief = {
      topic,
      lang,
      date,
      demo: options.demo ?? false,
      draft: draft && blobs.put(draft),
      length: options.length ?? workflow.length?.[lang] ?? null,
      count: lang === 'zh' && count === 'han' && !options.demo ? 'han' : 'words',
      out: options.out ? storedPath(workspace, resolve(options.out)) : DEFAULT_OUT,
      styles: styles.documents.map(({ name, text }) => ({ name, hash: blobs.put(text) })),
    };
    const { snapshots, refused } = asSources(blobs, brief, sources.documents);
    const events: RunEvent[] = [
      { type: 'created', format: FORMAT, app: manifest.version, brief, workflow, knowledge: blobs.putJson(knowledge) },
      { type: 'limits-set', usd: options.maxCost, web: options.web },
      {
        type: 'file-written',
        file: { path: BRIEF, kind: 'brief', hash: blobs.put(`${topic}\n`) },
        by: WRITER,
        why: 'topic',
      },
      ...admit({ blobs, state: { sources: new Map() } }, snapshots).events,
      ...[
        ...sources.skipped,
        ...refused,
        ...styles.skipped,
        ...(draft?.match(LOCAL_PICTURE) ? [picturesSkipped(sayIn(lang))] : []),
      ].map((skipped): RunEvent => ({ type: 'source-skipped', ...skipped })),
    ];
    const at = Date.now();
    if (options.out && needsChoosing(dir, brief.out))
      chooseOutFolder({ dir, state: { brief, createdAt: at } }, options.out);
    return [{ seq: 1, at, events }];
  });
  const read = [...session.state.sources].map(([key, { name }]) => ({ key, name }));
  return { id: session.id, dir: session.dir, read, skipped: session.state.skipped };
}
