// No test may see the developer's key, proxy or settings.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const KEPT = /^(PATH|TMPDIR|SYSTEMROOT|VITEST.*|NODE_ENV|PICTURES)$/i;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];

const root = mkdtempSync(join(tmpdir(), 'creator-test-'));
process.env.HOME = mkdtempSync(join(root, 'home-'));
process.env.TMPDIR = root;
process.env.LANG = 'C.UTF-8';
afterAll(() => rmSync(root, { recursive: true, force: true }));
