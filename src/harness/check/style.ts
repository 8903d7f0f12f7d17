import { rulesInForce } from '../memory/rules.ts';
import { readMemory } from '../memory/store.ts';
import { parseStyleRules } from '../sensors/style-rules.ts';
import type { StyleRule } from '../sensors/types.ts';
import { knowledgeFile, yamlNamesIn } from '../workflow/files.ts';
import { readKnowledgeFile } from '../workflow/knowledge-file.ts';

export const styleFiles = (workspace: string): string[] =>
  yamlNamesIn(workspace, 'style').map((name) => knowledgeFile(workspace, `style/${name}`));

export async function ruleFilesOf(workspace: string): Promise<StyleRule[]> {
  const read = async (path: string) => parseStyleRules(await readKnowledgeFile(path), path);
  return (await Promise.all(styleFiles(workspace).map(read))).flat();
}

/** With the rules that the writer has hardened, and without those that they have retired. */
export const loadStyleRules = async (workspace: string): Promise<StyleRule[]> =>
  rulesInForce(await ruleFilesOf(workspace), await readMemory(workspace));
