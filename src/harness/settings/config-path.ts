// Where the user's own config file is. Apart from its schema, so that start-up can find it without loading zod.
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export const configPath = (env: NodeJS.ProcessEnv = process.env): string =>
  env.CREATOR_TUI_CONFIG
    ? resolve(env.CREATOR_TUI_CONFIG)
    : join(envPaths('creator-tui', { suffix: '' }).config, 'config.json');
