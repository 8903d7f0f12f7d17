// Loading a workflow, with the roles, templates, rules and memory that a run of it needs.

import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { readMemory } from '../memory/store.ts';
import { parseStyleRules } from '../sensors/style-rules.ts';
import { loadSkills } from '../skills/load.ts';
import type { Lang } from '../text/types.ts';
import { knowledgeFile, yamlNamesIn } from './files.ts';
import { knowledgeBytes, readKnowledgeFile } from './knowledge-file.ts';
import type { Knowledge } from './knowledge-schema.ts';
import { parseRole, parseWorkflow } from './parse.ts';
import type { Workflow } from './schema.ts';

const workflowNames = (workspace: string): string[] =>
  yamlNamesIn(workspace, 'workflows').map((name) => name.slice(0, -5));

export const needsDraft = (workflow: Workflow): boolean => workflow.steps.some((step) => step.do === 'import-draft');

interface Listed {
  name: string;
  title: Record<Lang, string>;
  needsDraft: boolean;
  workflow?: Workflow;
}

/** For a menu. A file with a fault is listed by its name, and says what is wrong when it is chosen. */
export function listWorkflows(workspace: string): Listed[] {
  return workflowNames(workspace).map((name) => {
    try {
      const path = knowledgeFile(workspace, `workflows/${name}.yaml`);
      const workflow = parseWorkflow(name, knowledgeBytes(path).toString(), path);
      return { name, title: workflow.title, needsDraft: needsDraft(workflow), workflow };
    } catch {
      return { name, title: { en: name, zh: name }, needsDraft: false };
    }
  });
}

export async function loadKnowledge(workspace: string, name: string): Promise<[Workflow, Knowledge]> {
  const load = async (file: string): Promise<[text: string, path: string]> => {
    const path = knowledgeFile(workspace, file);
    return [await readKnowledgeFile(path), path];
  };
  const names = workflowNames(workspace);
  if (!names.includes(name))
    throw new InputError(
      tell(
        `There is no workflow "${name}". Choose from: ${names.join(', ')}.`,
        `没有“${name}”这个流程。可选：${names.join('、')}。`,
      ),
    );
  const workflow = parseWorkflow(name, ...(await load(`workflows/${name}.yaml`)));
  const [rules] = await load('rules.md');
  const [memory, skills] = [await readMemory(workspace), await loadSkills(workspace)];
  const knowledge: Knowledge = { rules, roles: {}, templates: {}, style: {}, memory, skills };
  for (const step of workflow.steps) {
    if (step.role) knowledge.roles[step.role] = parseRole(...(await load(`roles/${step.role}.md`)));
    for (const kind of Object.values(step.out)) [knowledge.templates[kind]] = await load(`templates/${kind}.md`);
  }
  for (const file of yamlNamesIn(workspace, 'style')) {
    const [text, path] = await load(`style/${file}`);
    parseStyleRules(text, path);
    knowledge.style[file] = text;
  }
  return [workflow, knowledge];
}
