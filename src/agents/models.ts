// What is known of each model and host. An unknown model gets only what every compatible endpoint accepts.
import { DEFAULT_BASE_URL, type Endpoint } from '../harness/settings/endpoint.ts';

const DEFAULT_MODEL = 'claude-sonnet-5-6';

/** Prices are dollars per million tokens. */
export interface ModelFacts {
  input: number;
  output: number;
  cacheRead: number;
  /** Above this many prompt tokens, every price is multiplied. */
  longPrompt?: { above: number; factor: number };
  adaptiveThinking: boolean;
  /** Whether it takes all five levels of effort, the first three, or none. */
  efforts: 'all' | 'basic' | 'none';
}

const priced = (input: number, output: number, cacheRead: number, rest: Partial<ModelFacts> = {}): ModelFacts => ({
  input,
  output,
  cacheRead,
  adaptiveThinking: true,
  efforts: 'all',
  ...rest,
});

const CLAUDE = new Map<string, ModelFacts>([
  ['claude-fable-5-2', priced(8, 40, 0.2)],
  ['claude-fable-5-1', priced(10, 50, 0.25)],
  ['claude-fable-5', priced(10, 50, 1)],
  ['claude-opus-5-6', priced(4, 20, 0.2)],
  ['claude-opus-5-5', priced(4, 20, 0.2)],
  ['claude-opus-5', priced(5, 25, 0.5)],
  ['claude-opus-4-8', priced(5, 25, 0.5)],
  ['claude-opus-4-7', priced(5, 25, 0.5)],
  ['claude-opus-4-6', priced(5, 25, 0.5, { efforts: 'basic' })],
  ['claude-opus-4-5', priced(5, 25, 0.5, { adaptiveThinking: false, efforts: 'basic' })],
  ['claude-sonnet-5-6', priced(2, 10, 0.1)],
  ['claude-sonnet-5-5', priced(2, 10, 0.1)],
  ['claude-sonnet-5', priced(2, 10, 0.2)],
  ['claude-sonnet-4-6', priced(3, 15, 0.3, { efforts: 'basic' })],
  ['claude-haiku-5-5', priced(0.1, 0.5, 0.01, { longPrompt: { above: 100_000, factor: 5 } })],
  ['claude-haiku-4-5', priced(1, 5, 0.1, { adaptiveThinking: false, efforts: 'none' })],
]);

/** These serve their own models, some of them under `claude-*` names. */
const OTHER_VENDORS = [
  ...['deepseek.com', 'moonshot.cn', 'moonshot.ai', 'kimi.com', 'kimi.ai', 'bigmodel.cn', 'z.ai'],
  ...['minimax.io', 'minimaxi.com', 'aliyuncs.com', 'volces.com', 'siliconflow.cn', 'ollama.com'],
];
const OLLAMA_PORT = '11434';

type Address = Pick<Endpoint, 'baseUrl'>;

const urlOf = ({ baseUrl }: Address): URL | undefined => (URL.canParse(baseUrl) ? new URL(baseUrl) : undefined);

export const isAnthropic = (endpoint: Address): boolean => urlOf(endpoint)?.origin === DEFAULT_BASE_URL;

export const isOllama = (endpoint: Address): boolean => urlOf(endpoint)?.port === OLLAMA_PORT;

export const isOtherVendor = (endpoint: Address): boolean =>
  isOllama(endpoint) || OTHER_VENDORS.some((domain) => `.${urlOf(endpoint)?.hostname}`.endsWith(`.${domain}`));

export const modelFor = (endpoint: Endpoint, roleDefault?: string): string =>
  endpoint.model ?? roleDefault ?? DEFAULT_MODEL;

export function factsOf(endpoint: Address, model: string): ModelFacts | undefined {
  if (isOtherVendor(endpoint)) return undefined;
  return CLAUDE.get(model.replace(/-\d{8}$/, '').replace('-mythos-', '-fable-'));
}
