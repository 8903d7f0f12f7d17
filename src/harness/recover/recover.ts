// Copying the sound part of a damaged run into a new one. The damaged run is only read.

import { basename } from 'node:path';
import { InputError } from '../errors.ts';
import { sha256 } from '../hash.ts';
import { tell } from '../language.ts';
import type { Entry, RunEvent } from '../run/events.ts';
import { fold } from '../run/fold.ts';
import type { State } from '../run/state.ts';
import { BRIEF, isDraftName, workspaceOf } from '../run/store/layout.ts';
import { neededBlobs } from '../run/store/needed-blobs.ts';
import { foundRun } from '../run/workspace/found.ts';
import { writeAtomic } from '../sandbox/files.ts';
import { inside } from '../sandbox/paths.ts';
import { shellWord } from '../text/shell-word.ts';
import { loadKnowledge } from '../workflow/knowledge.ts';
import { carriedOver } from './carried-over.ts';
import { type Remains, remainsOf } from './remains.ts';

const LATER = 'later';

/** Goes round what the writer can supply again, since it is named early and would take all later work with it. */
async function mended({ blobs }: Remains, event: RunEvent, workspace: string, notes: string[]): Promise<RunEvent> {
  const supply = (text: string): string => {
    blobs.set(sha256(text), Buffer.from(text));
    return sha256(text);
  };
  if (event.type === 'source-added' && !blobs.has(event.snapshot.hash)) {
    const { name, meta } = event.snapshot;
    const reason = tell(
      `The stored text of @${event.key} is lost. Add it again with: creator-tui sources add`,
      `@${event.key} 的存档已丢失。请重新添加：creator-tui sources add`,
    );
    notes.push(`${name}: ${reason}`);
    return { type: 'source-skipped', name: meta.url ?? name, reason };
  }
  if (event.type !== 'created') return event;
  supply(`${event.brief.topic}\n`);
  const styles = event.brief.styles.filter(({ hash, name }) => {
    if (!blobs.has(hash)) notes.push(tell(`The style reference ${name} is lost.`, `风格范文 ${name} 已丢失。`));
    return blobs.has(hash);
  });
  const created = { ...event, brief: { ...event.brief, styles } };
  if (blobs.has(event.knowledge)) return created;
  notes.push(tell("The run's prompts are lost, so it takes today's.", '原来的提示词已丢失，改用现在的。'));
  const [, knowledge] = await loadKnowledge(workspace, event.workflow.name);
  return { ...created, knowledge: supply(JSON.stringify(knowledge)) };
}

/** The most entries after which the run has all that it needs. */
function soundCount(entries: readonly Entry[], blobs: Remains['blobs']): number {
  let [state, count]: [State | undefined, number] = [undefined, 0];
  for (const entry of entries) {
    try {
      state = fold(state, structuredClone(entry));
    } catch {
      break;
    }
    if ([...neededBlobs(state)].every((hash) => blobs.has(hash))) count = entry.seq;
  }
  return count;
}

function hopeless(dir: string, { damage = '', files }: Remains): InputError {
  const drafts = [...files.keys()].filter(isDraftName);
  const newest = drafts.sort(new Intl.Collator('en', { numeric: true }).compare).at(-1);
  const start = newest ? `--draft ${shellWord(inside(dir, newest))}` : '--source FILE';
  return new InputError(
    tell(
      `${damage} No step of this run can be recovered. Its ${files.size} Markdown files are untouched; start from them with: creator-tui new TOPIC ${start}`,
      `${damage}这一篇没有可以恢复的步骤。${files.size} 个 Markdown 文件都没有动过，可以从它们重新开始：creator-tui new 选题 ${start}`,
    ).trim(),
  );
}

/** `notes` say what was lost, and where the rest is. */
export async function recoverRun(damaged: string): Promise<{ id: string; dir: string; notes: string[] }> {
  const workspace = workspaceOf(damaged);
  const remains = remainsOf(damaged);
  const notes = remains.damage ? [remains.damage] : [];
  for (const { events } of remains.entries)
    for (const [index, event] of events.entries()) events[index] = await mended(remains, event, workspace, notes);
  const entries = remains.entries.slice(0, soundCount(remains.entries, remains.blobs));
  const state = structuredClone(entries).reduce<State | undefined>(fold, undefined);
  if (!state) throw hopeless(damaged, remains);

  const next = entries.length + 1;
  if (entries.length < remains.entries.length)
    notes.push(
      tell(`Line ${next} of the journal rests on something that is lost.`, `日志第 ${next} 行依赖的内容已丢失。`),
    );
  const isCut = Boolean(remains.damage) || entries.length < remains.entries.length;
  if (!notes.length && [...neededBlobs(state)].every((hash) => remains.intact.has(hash)))
    throw new InputError(
      tell(
        `${damaged} has all that it needs to go on, so nothing was copied.`,
        `${damaged} 继续所需的内容都完好，没有复制。`,
      ),
    );
  // After a cut, a file that differs may be a role's later work, and must not pass for the writer's edit.
  // No role writes the brief.
  const placeOf = (path: string) => (isCut && path !== BRIEF ? `${LATER}/${path}` : path);
  const changed = [...remains.files].filter(([path, bytes]) => sha256(bytes) !== state.disk.get(path));
  const { events, reminders } = carriedOver(damaged, entries.length, remains.blobs);
  const files = new Map<string, Buffer | undefined>([
    ...[...state.disk].map(([path, hash]) => [path, remains.blobs.get(hash)] as const),
    ...changed.map(([path, bytes]) => [placeOf(path), bytes] as const),
  ]);
  const { id, dir } = foundRun(workspace, `${basename(damaged)}-recovered`, (folder, blobs) => {
    for (const bytes of remains.blobs.values()) blobs.put(bytes);
    for (const [path, bytes] of files) if (bytes) writeAtomic(inside(folder, path), bytes);
    return events.length ? [...entries, { seq: next, at: Date.now(), events }] : entries;
  });
  notes.push(
    isCut
      ? tell(
          `The copy goes on from line ${entries.length}; what came after is done again. Files from after it, your edits included, are in ${inside(dir, LATER)}.`,
          `副本从第 ${entries.length} 行继续，之后的工作需要重做。此后的文件（包括你的修改）都在 ${inside(dir, LATER)} 里。`,
        )
      : tell('The copy has every step.', '副本保留了全部步骤。'),
    ...reminders,
  );
  return { id, dir, notes };
}
