// The demo: a recorded run, played in a workspace of its own that is removed afterwards.

import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { type Recording, recordingSchema } from '../../calls/recording.ts';
import { packagePath } from '../../package-root.ts';
import { checked } from '../../schema-faults.ts';
import { parseLength } from '../../text/budget.ts';
import type { Lang } from '../../text/types.ts';
import { parseYaml } from '../../text/yaml.ts';
import { createRun } from './create.ts';

const briefSchema = z.object({ topic: z.string(), length: z.coerce.string(), notice: z.string().optional() });

export const demoRecording = (lang: Lang): Recording =>
  recordingSchema.parse(JSON.parse(fs.readFileSync(packagePath('demo', lang, 'recording.json'), 'utf8')));

export async function createDemoRun(lang: Lang): Promise<{ dir: string; notice?: string; dispose(): void }> {
  const path = packagePath('demo', lang, 'demo.yaml');
  const { topic, length, notice } = checked(briefSchema, parseYaml(fs.readFileSync(path, 'utf8'), path), path);
  const workspace = fs.mkdtempSync(join(tmpdir(), 'creator-tui-demo-'));
  const sources = [packagePath('demo', lang, 'sources')];
  const { dir } = await createRun({
    workspace,
    topic,
    lang,
    length: parseLength(length),
    sources,
    styles: [],
    web: false,
    demo: true,
  });
  return { dir, notice, dispose: () => fs.rmSync(workspace, { recursive: true, force: true }) };
}
