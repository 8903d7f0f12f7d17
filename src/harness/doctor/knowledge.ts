// Every knowledge file, read as a run would read it.
import fs from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { packagePath } from '../package-root.ts';
import { inside } from '../sandbox/paths.ts';
import { parseStyleRules } from '../sensors/style-rules.ts';
import { loadSkill, skillFolders } from '../skills/load.ts';
import { knowledgeFile } from '../workflow/files.ts';
import { listWorkflows, loadKnowledge } from '../workflow/knowledge.ts';
import { readKnowledgeFile } from '../workflow/knowledge-file.ts';
import type { Role } from '../workflow/knowledge-schema.ts';
import { parseRole } from '../workflow/parse.ts';
import { KIND_NAMES } from '../workflow/schema.ts';
import { failed, note, ok, type Result } from './result.ts';

const ROLE = /^roles\/([^/]+)\.md$/;
const STYLE = /^style\/[^/]+\.yaml$/;
const READ = new RegExp(
  `^(rules\\.md|hooks\\.yaml|(workflows|style)/[^/]+\\.yaml|templates/(${KIND_NAMES.join('|')})\\.md|(hooks|memory|skills/[^/]+)/.*|(.*/)?README\\.md)$`,
);

/** It follows no link, which a recursive `readdir` would. */
const filesIn = (folder: string): string[] =>
  (fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [])
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)).map((name) => `${entry.name}/${name}`) : entry.name,
    );

/** Adds to `roles` those of the workflows that load. */
export async function probeKnowledge(workspace: string, roles: Map<string, Role>): Promise<Result[]> {
  const faults = new Set<string>();
  const attempt = (work: () => Promise<unknown>) => work().catch((error: unknown) => faults.add(messageOf(error)));
  const workflows = listWorkflows(workspace);
  for (const { name } of workflows)
    await attempt(async () => {
      const [, knowledge] = await loadKnowledge(workspace, name);
      for (const [role, fields] of Object.entries(knowledge.roles)) roles.set(role, fields);
    });
  // Loading a workflow stops at its first fault, and passes over the roles that it does not use.
  const own = filesIn(inside(workspace, 'knowledge'));
  const names = new Set([...own, ...filesIn(packagePath('knowledge'))]);
  for (const name of names) {
    const parse = ROLE.test(name) ? parseRole : STYLE.test(name) && parseStyleRules;
    if (parse)
      await attempt(async () => {
        const path = knowledgeFile(workspace, name);
        parse(await readKnowledgeFile(path), path);
      });
  }
  await attempt(async () => {
    for (const [name, folder] of skillFolders(workspace)) await attempt(() => loadSkill(name, folder));
  });
  const mend = tell(
    'Mend the file, or remove it from the workspace to use the shipped one.',
    '请修正这个文件；或把它移出工作区，改用自带的版本。',
  );
  if (faults.size) return [...faults].map((fault) => failed(`${fault}\n${mend}`));
  const unread = own.filter((name) => !READ.test(name) && !roles.has(ROLE.exec(name)?.[1] ?? ''));
  const sound = tell(
    `${workflows.length} workflows load, with ${roles.size} roles and ${skillFolders(workspace).size} skills.`,
    `${workflows.length} 个流程、${roles.size} 个角色和 ${skillFolders(workspace).size} 个技能都能载入。`,
  );
  const notes = unread.map((name) =>
    note(
      tell(
        `Nothing reads knowledge/${name}. Check its name, its ending and its folder.`,
        `没有任何流程会读取 knowledge/${name}。请检查它的名称、扩展名和所在文件夹。`,
      ),
    ),
  );
  return [ok(sound), ...notes];
}
