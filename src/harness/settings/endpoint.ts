import { basename } from 'node:path';
import { tell } from '../language.ts';
import { configPath } from './config-path.ts';

export const DEFAULT_BASE_URL = 'https://api.anthropic.com';

/** A key, the one address that it may be sent to, and the model to ask for there. */
export interface Endpoint {
  baseUrl: string;
  apiKey: string;
  /** Overrides the default of every role. */
  model?: string;
  /** How long a silent endpoint is waited for before the turn starts again. */
  stallSeconds?: number;
  /** `form` is what the writer has just typed, before it is saved. */
  origin: 'environment' | 'config' | 'form';
  /** Its name among the config file's `endpoints`. */
  name?: string;
  /** The entry of the config file's `roles` that chose the model. */
  role?: string;
}

export const noKeyMessage = (): string =>
  tell(
    'No API key is set. Set ANTHROPIC_API_KEY (any word will do for a local server). ' +
      'Without a key, let Claude Code or Gemini CLI do the work through `creator-tui mcp`, or try `creator-tui demo`.',
    '还没有设置 API 密钥。请设置 ANTHROPIC_API_KEY（本地服务随便填一个词即可）。' +
      '没有密钥时，可以让 Claude Code 或 Gemini CLI 通过 `creator-tui mcp` 来写，或先看看 `creator-tui demo`。',
  );

interface Given {
  baseUrl?: string | undefined;
  apiKey?: string | undefined;
  model?: string | undefined;
}

/** Undefined without a key. The client adds `/v1/messages`, which people often paste with the address. */
export function endpointFrom(origin: Endpoint['origin'], given: Given): Endpoint | undefined {
  const apiKey = given.apiKey?.trim();
  if (!apiKey) return undefined;
  const baseUrl = given.baseUrl?.trim().replace(/(\/v1(\/messages)?)?\/*$/, '') || DEFAULT_BASE_URL;
  const model = given.model?.trim();
  return { baseUrl, apiKey, origin, ...(model ? { model } : {}) };
}

const VARIABLES = { baseUrl: 'ANTHROPIC_BASE_URL', apiKey: 'ANTHROPIC_API_KEY', model: 'ANTHROPIC_MODEL' };
const TYPED: Record<keyof Given, [en: string, zh: string]> = {
  baseUrl: ['the address', '地址'],
  apiKey: ['the key', '密钥'],
  model: ["the model's name", '模型名称'],
};

/** What the writer has to change, for a message. */
export function settingName({ origin, name, role }: Endpoint, field: keyof Given): string {
  const inFile = (path: string) => tell(`"${path}" in the config file`, `${basename(configPath())} 里的 "${path}"`);
  if (origin === 'form') return tell(...TYPED[field]);
  if (field === 'model' && role) return inFile(`roles.${role}.model`);
  if (name) return inFile(`endpoints.${name}.${field}`);
  return origin === 'config' ? inFile(field) : VARIABLES[field];
}
