import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';

/** Editors that show how to leave them. */
const GENTLE = ['nano', 'micro', 'pico'];

function editorCommand(env: NodeJS.ProcessEnv): string | undefined {
  if (env.VISUAL || env.EDITOR) return env.VISUAL || env.EDITOR;
  if (process.platform === 'win32') return 'notepad';
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return GENTLE.find((name) => folders.some((folder) => fs.existsSync(join(folder, name))));
}

/** Each editor has its own way to be told a line. One that we do not know opens at the top. */
function placeIn(editor: string, file: string, line: number | undefined): string {
  const isOneOf = (names: string) => line && new RegExp(`(^|[\\\\/"'])(${names})(\\.\\w+)?["']?(\\s|$)`).test(editor);
  if (isOneOf('vi|n?vim|nano|pico|micro|emacs|emacsclient|joe')) return `+${line} ${file}`;
  if (isOneOf('code|cursor|codium')) return `-g ${file}:${line}`;
  return isOneOf('subl|zed|hx') ? `${file}:${line}` : file;
}

/** Blocks until the writer's editor closes: a Node that is running would take some of its keys. */
export function editFile(path: string, line?: number, env = process.env): void {
  const editor = editorCommand(env);
  const wayOn = tell(
    ` Set EDITOR to your editor's command, or change the file in any program and save it: ${path}`,
    `请把 EDITOR 设为编辑器的命令，或用任何程序修改并保存这个文件：${path}`,
  );
  if (!editor) throw new InputError(tell('No editor was found.', '没有找到编辑器。') + wayOn);
  // The setting is a command line, such as `code --wait`. The path is passed beside it, so it is never parsed.
  const file = process.platform === 'win32' ? '"%CREATOR_FILE%"' : '"$CREATOR_FILE"';
  const { status } = spawnSync(`${editor} ${placeIn(editor, file, line)}`, {
    shell: true,
    stdio: 'inherit',
    env: { ...env, CREATOR_FILE: path },
  });
  if (status === 0) return;
  throw new InputError(
    tell(`The editor (${editor}) did not finish properly.`, `编辑器（${editor}）没有正常退出。`) + wayOn,
  );
}
