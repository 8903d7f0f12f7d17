// Skills in the Agent Skills format. A run keeps a copy, so a role reaches only text that was read here.
import fs from 'node:fs';
import { join, sep } from 'node:path';
import * as z from 'zod';
import { InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { packagePath } from '../package-root.ts';
import { readPlain } from '../sandbox/files.ts';
import { inside } from '../sandbox/paths.ts';
import { checked } from '../schema-faults.ts';
import { decodeText } from '../text/decode.ts';
import { oneLine } from '../text/say.ts';
import { parseYaml } from '../text/yaml.ts';
import { SKILL_FILE, type Skills } from './schema.ts';

const MOST_SKILLS = 100;
const MOST_FILES = 500;
const MOST_BYTES = 2_000_000;
/** Scripts and pictures are of no use to a role, which has no shell. */
const READABLE = /\.(md|markdown|txt|csv|tsv|json|ya?ml)$/i;
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;
/** Skills in the wild leave a colon or a # in it unquoted, which YAML would refuse or cut at. */
const PLAIN_DESCRIPTION = /^description:[ \t]+([^\s"'>|].*)$(?!\n[ \t])/m;

/** Other fields, `allowed-tools` among them, have no effect. */
const headSchema = z.object({
  name: z
    .string()
    .max(64)
    .regex(/^[\p{Ll}\p{Lo}\p{Nd}]+(-[\p{Ll}\p{Lo}\p{Nd}]+)*$/u, 'use lower-case letters, digits and single hyphens'),
  description: z.string().transform(oneLine).pipe(z.string().min(1).max(1024)),
});

const visibleIn = (dir: string): string[] =>
  fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory()
    ? fs.readdirSync(dir).filter((name) => !name.startsWith('.') && !['node_modules', '__MACOSX'].includes(name))
    : [];

function* textsIn(folder: string, below = ''): Generator<[name: string, path: string, bytes: number]> {
  for (const entry of visibleIn(join(folder, below)).sort()) {
    const name = below + entry;
    const path = inside(folder, name);
    const stats = fs.lstatSync(path);
    if (stats.isDirectory()) yield* textsIn(folder, `${name}/`);
    else if (READABLE.test(name)) yield [name.toLowerCase() === 'skill.md' ? SKILL_FILE : name, path, stats.size];
  }
}

async function readFiles(folder: string): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  let [count, total] = [0, 0];
  for (const [name, path, bytes] of textsIn(folder)) {
    total += bytes;
    if (++count > MOST_FILES || total > MOST_BYTES)
      throw new InputError(
        tell(
          `${folder} holds over ${MOST_FILES} texts or 2 MB of text. Give material of that size with --source.`,
          `${folder} 里的文本超过 ${MOST_FILES} 个或 2 MB。这么多材料请用 --source 提供。`,
        ),
      );
    files[name.normalize()] = await decodeText(readPlain(path) ?? Buffer.of()).catch((error: unknown) => {
      throw new InputError(`${path}: ${messageOf(error)}`);
    });
  }
  return files;
}

export async function loadSkill(name: string, folder: string): Promise<Skills[string]> {
  const path = folder + sep + SKILL_FILE;
  const files = await readFiles(folder);
  const [whole, head] = FRONT_MATTER.exec(files[SKILL_FILE] ?? '') ?? [];
  if (!whole || !head)
    throw new InputError(
      tell(
        `${path} must exist, and start with name: and description: between two lines of ---.`,
        `必须有 ${path}，且开头要在两行 --- 之间写上 name: 和 description:。`,
      ),
    );
  const { name: given, description } = checked(
    headSchema,
    parseYaml(head.replace(PLAIN_DESCRIPTION, 'description: >\n  $1'), path),
    path,
  );
  if (given.normalize() !== name)
    throw new InputError(
      tell(
        `${path}: name is "${given}", but its folder is "${name}". Make them the same.`,
        `${path}：name 是“${given}”，文件夹却叫“${name}”。请把两者改成一样。`,
      ),
    );
  const body = files[SKILL_FILE]?.slice(whole.length).trim();
  if (!body)
    throw new InputError(
      tell(`${path} has no instructions below its front matter.`, `${path} 的开头信息之后没有正文。`),
    );
  return { description, files: { ...files, [SKILL_FILE]: body } };
}

/** Each skill's folder by its name. A workspace's skill replaces a shipped one whole. */
export function skillFolders(workspace: string): Map<string, string> {
  const folders = new Map<string, string>();
  for (const root of [packagePath('knowledge', 'skills'), inside(workspace, 'knowledge/skills')])
    for (const name of visibleIn(root))
      if (!fs.lstatSync(join(root, name)).isFile()) folders.set(name.normalize(), inside(root, name));
  if (folders.size > MOST_SKILLS)
    throw new InputError(
      tell(
        `knowledge/skills holds over ${MOST_SKILLS} skills, and every prompt lists them all. Move some out.`,
        `knowledge/skills 里的技能超过 ${MOST_SKILLS} 个，而每条提示词都要列出全部技能。请移走一些。`,
      ),
    );
  return folders;
}

export async function loadSkills(workspace: string): Promise<Skills> {
  const skills: Skills = {};
  for (const [name, folder] of [...skillFolders(workspace)].sort()) skills[name] = await loadSkill(name, folder);
  return skills;
}
