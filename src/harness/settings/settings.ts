import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import type { Lang } from '../text/types.ts';
import type { WebSettings } from '../web/settings.ts';
import {
  type Config,
  makePrivate,
  parseConfig,
  readStored,
  type StoredConfig,
  stallSecondsSchema,
  writeStored,
} from './config-file.ts';
import { configPath } from './config-path.ts';
import { type Endpoint, endpointFrom } from './endpoint.ts';

export { configPath } from './config-path.ts';
export { type Endpoint, noKeyMessage } from './endpoint.ts';

export interface Settings {
  endpoint?: Endpoint;
  /** The roles that the config file gives a model or an endpoint of their own. */
  roles: Map<string, Endpoint>;
  language?: Lang;
  count?: 'words' | 'han';
  web: WebSettings;
}

/** The origins never mix: an address in the environment must not receive the key in the file, nor the reverse. */
function resolveEndpoint(env: NodeJS.ProcessEnv, config: Config): Endpoint | undefined {
  const apiKey = env.ANTHROPIC_API_KEY?.trim() || env.ANTHROPIC_AUTH_TOKEN?.trim();
  const baseUrl = env.ANTHROPIC_BASE_URL?.trim();
  if (!apiKey && !baseUrl) return endpointFrom('config', config);
  return endpointFrom('environment', { apiKey, baseUrl, model: env.ANTHROPIC_MODEL });
}

function namedEndpoint({ endpoints }: Config, name: string, role: string): Endpoint {
  const endpoint = Object.hasOwn(endpoints, name) && endpointFrom('config', endpoints[name] ?? {});
  if (endpoint) return { ...endpoint, name };
  const names = Object.keys(endpoints).join(', ') || '-';
  throw new InputError(
    tell(
      `In the config file, "roles.${role}" names the endpoint "${name}", which is not in "endpoints" (${names}).`,
      `配置文件里的 "roles.${role}" 指定了端点“${name}”，但 "endpoints"（${names}）里没有它。`,
    ),
  );
}

function resolveRoles(config: Config, main: Endpoint | undefined, stallSeconds: number | undefined) {
  const roles = new Map<string, Endpoint>();
  for (const [role, { endpoint: name, model }] of Object.entries(config.roles)) {
    const endpoint = name ? namedEndpoint(config, name, role) : main;
    if (endpoint) roles.set(role, { ...endpoint, stallSeconds, ...(model && { model, role }) });
  }
  return roles;
}

export const endpointFor = ({ roles, endpoint }: Settings, role = ''): Endpoint | undefined =>
  roles.get(role) ?? endpoint;

function resolveStall(env: NodeJS.ProcessEnv, config: Config): number | undefined {
  if (!env.CREATOR_TUI_STALL_SECONDS) return config.stallSeconds;
  const parsed = stallSecondsSchema.safeParse(env.CREATOR_TUI_STALL_SECONDS);
  if (!parsed.success)
    throw new InputError(
      tell(
        'CREATOR_TUI_STALL_SECONDS must be a number above 0, at most 300.',
        'CREATOR_TUI_STALL_SECONDS 必须是大于 0、不超过 300 的数字。',
      ),
    );
  return parsed.data;
}

/** Throws InputError for a config file that cannot be understood. */
export function loadSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  const path = configPath(env);
  const config = parseConfig(readStored(path), path);
  makePrivate(path);
  const endpoint = resolveEndpoint(env, config);
  const stallSeconds = resolveStall(env, config);
  return {
    endpoint: endpoint && { ...endpoint, stallSeconds },
    roles: resolveRoles(config, endpoint, stallSeconds),
    language: config.language,
    count: config.count,
    web: config.web,
  };
}

export type SettingsChange = Omit<StoredConfig, 'baseUrl' | 'apiKey' | 'model'> & {
  /** Replaced whole, so that an old key never follows a new address. */
  endpoint?: { apiKey: string; baseUrl?: string | undefined; model?: string | undefined };
};

/** Changes the given fields of the config file and keeps the rest. Returns its path. */
export function saveSettings(change: SettingsChange, env: NodeJS.ProcessEnv = process.env): string {
  const path = configPath(env);
  const { endpoint, ...others } = change;
  const connection = endpoint && {
    baseUrl: endpoint.baseUrl?.trim() || undefined,
    apiKey: endpoint.apiKey.trim() || undefined,
    model: endpoint.model?.trim() || undefined,
  };
  const stored = { ...readStored(path), ...others, ...connection };
  parseConfig(stored, path);
  writeStored(path, stored);
  return path;
}
