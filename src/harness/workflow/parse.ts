// Workflow and role files, from their text. A fault names the file and the field.

import * as z from 'zod';
import { InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { checked } from '../schema-faults.ts';
import { parseLength } from '../text/budget.ts';
import { parseYaml } from '../text/yaml.ts';
import { type Role, roleFields } from './knowledge-schema.ts';
import { routeFault } from './route.ts';
import { callsSchema, type Step, stepFields, type Workflow, wordingSchema } from './schema.ts';

const length = z.coerce.string().transform((typed, context) => {
  try {
    return parseLength(typed);
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
    return z.NEVER;
  }
});
const phase = wordingSchema.optional();
const writtenStep = z.strictObject({ ...stepFields, phase });
const writtenGroup = z.strictObject({ together: z.array(writtenStep).min(1), phase });
const writtenWorkflow = z.strictObject({
  title: wordingSchema,
  length: z.strictObject({ zh: length, en: length }).optional(),
  calls: callsSchema.optional(),
  steps: z.array(z.record(z.string(), z.unknown())).min(1).max(100),
});

export function parseWorkflow(name: string, text: string, path: string): Workflow {
  const file = checked(writtenWorkflow, parseYaml(text, path), path);
  const steps: Step[] = [];
  let current = file.title;
  for (const [stage, entry] of file.steps.entries()) {
    const where = `${path}: steps.${stage}`;
    const group = 'together' in entry ? checked(writtenGroup, entry, where) : undefined;
    for (const step of group?.together ?? [checked(writtenStep, entry, where)]) {
      current = step.phase ?? group?.phase ?? current;
      steps.push({ ...step, phase: current, stage });
    }
  }
  for (const step of steps) {
    const fault = routeFault(step, steps);
    if (fault) throw new InputError(`${path}: step ${step.id}: ${fault}`);
  }
  return { name, title: file.title, length: file.length, calls: file.calls, steps };
}

export function parseRole(text: string, path: string): Role {
  const [whole = '', head = ''] = /^---\n(.*?)\n---(?:\n|$)/s.exec(text) ?? [];
  const fields = checked(z.strictObject(roleFields), parseYaml(head, path) ?? {}, path);
  const prompt = text.slice(whole.length).trim();
  if (!prompt)
    throw new InputError(
      tell(`${path}: the role has no prompt below its front matter.`, `${path}：文件头之后没有提示词。`),
    );
  return { ...fields, prompt };
}
