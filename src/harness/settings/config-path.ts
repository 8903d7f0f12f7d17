// Where the user's own files are. Apart from the config's schema, so that start-up can find it without loading zod.
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const userFolders = () => envPaths('creator-tui', { suffix: '' });

/** Where the choices that this user made on this computer are recorded. */
export const dataPath = (...parts: string[]): string => join(userFolders().data, ...parts);

export const configPath = (env: NodeJS.ProcessEnv = process.env): string =>
  env.CREATOR_TUI_CONFIG ? resolve(env.CREATOR_TUI_CONFIG) : join(userFolders().config, 'config.json');
