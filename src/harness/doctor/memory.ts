// A copy of the writer's memory, with one entry added, goes into a real run, and is looked for in its prompt.
import fs from 'node:fs';
import { join } from 'node:path';
import { tell } from '../language.ts';
import { ALL_FILES, MEMORY_FOLDER, PREFERENCES } from '../memory/files.ts';
import { entriesOfSnapshot } from '../memory/snapshot.ts';
import { readMemory } from '../memory/store.ts';
import { readPlain, writeAtomic } from '../sandbox/files.ts';
import { inside } from '../sandbox/paths.ts';
import { decodeText } from '../text/decode.ts';
import { failed, ok, type Result } from './result.ts';
import { inScratch, reinstall, runTrial, TOPIC } from './trial.ts';

const PLANTED = `Never open with ${TOPIC}.`;
const READ = ALL_FILES.map((file) => `${file}.md`);
/** A long entry is cut in the prompt. */
const START_CHARS = 80;

function strays(folder: string): Result[] {
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => /^[^.].*\.(md|txt|docx?|rtf)$/i.test(name) && ![...READ, 'README.md'].includes(name))
    .map((name) =>
      failed(
        tell(
          `${join(folder, name)} reaches no prompt. Move its entries into ${PREFERENCES.join('.md or ')}.md.`,
          `${join(folder, name)} 不会进入任何提示词。请把其中的条目移到 ${PREFERENCES.join('.md 或 ')}.md。`,
        ),
      ),
    );
}

export async function probeMemory(real: string): Promise<Result[]> {
  const folder = join(real, MEMORY_FOLDER);
  const preferences = entriesOfSnapshot(await readMemory(real)).filter(({ file }) => PREFERENCES.includes(file));
  const { prompt } = await inScratch(async (workspace) => {
    for (const name of READ) {
      const bytes = readPlain(inside(real, `${MEMORY_FOLDER}/${name}`));
      const text = bytes ? await decodeText(bytes) : '';
      const planted = name === `${PREFERENCES[0]}.md` ? `\n\n- ${PLANTED}\n` : '';
      writeAtomic(join(workspace, MEMORY_FOLDER, name), text + planted);
    }
    return runTrial(workspace, []);
  });
  const reached = preferences.filter(({ text }) => prompt.includes(text.slice(0, START_CHARS))).length;
  if (!prompt.includes(PLANTED) || (preferences.length && !reached))
    return [failed(tell('The memory did not reach a prompt. ', '记忆没有进入提示词。') + reinstall())];
  const sound = preferences.length
    ? tell(
        `A test entry reached a prompt, with ${reached} of your ${preferences.length} preferences.`,
        `测试条目进入了提示词，你的 ${preferences.length} 条偏好中有 ${reached} 条也在其中。`,
      )
    : tell('A test entry reached a prompt. You have no preferences yet.', '测试条目进入了提示词。你还没有记下偏好。');
  return [ok(sound), ...strays(folder)];
}
