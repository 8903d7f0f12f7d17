import { InputError } from '../../harness/errors.ts';
import { DEFAULT_BASE_URL, type Endpoint, endpointFrom } from '../../harness/settings/endpoint.ts';
import { loadSettings, saveSettings } from '../../harness/settings/settings.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { available, bind } from '../shell/keys.ts';
import type { Layer } from '../shell/layer.ts';
import { Field } from '../widgets/field.ts';
import { FieldError, Form, type FormRow, Pick } from '../widgets/form.ts';

interface Preset {
  label: string;
  address: string;
  /** The address for accounts outside mainland China, whose keys work only there. */
  abroad?: string;
  /** Where a key is made. */
  keys?: string;
  /** Stands in for a key where the server asks for none. */
  anyKey?: string;
  model?: string;
}

const PRESETS: Preset[] = [
  { label: 'Anthropic', address: DEFAULT_BASE_URL, keys: 'console.anthropic.com' },
  {
    label: 'DeepSeek',
    address: 'https://api.deepseek.com/anthropic',
    keys: 'platform.deepseek.com',
    model: 'deepseek-v4-pro',
  },
  {
    label: 'Kimi',
    address: 'https://api.moonshot.cn/anthropic',
    abroad: 'https://api.moonshot.ai/anthropic',
    keys: 'platform.moonshot.cn',
  },
  {
    label: 'GLM',
    address: 'https://open.bigmodel.cn/api/anthropic',
    abroad: 'https://api.z.ai/api/anthropic',
    keys: 'open.bigmodel.cn',
  },
  { label: 'Ollama', address: 'http://localhost:11434', anyKey: 'ollama' },
];

/** The key is always typed afresh, so that an old one never follows a new address. */
export function setUp(app: App, saved?: () => unknown): Layer {
  const labels = t.setUp;
  const other: Preset = { label: labels.other, address: '' };
  const provider = new Pick([...PRESETS, other].map((value) => ({ value, label: value.label })));
  const [key, address, model] = [new Field(), new Field(), new Field()];
  const preset = () => provider.value ?? other;
  let [failed, path] = [false, ''];

  const typed = (): Endpoint => {
    const baseUrl = address.text.trim() || preset().address;
    const apiKey = key.text.trim() || preset().anyKey;
    const endpoint = endpointFrom('form', { baseUrl, apiKey, model: model.text.trim() || preset().model });
    if (!endpoint) throw new FieldError(key, labels.needsKey);
    if (/[^!-~]/.test(endpoint.apiKey)) throw new FieldError(key, labels.oddKey);
    if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) throw new FieldError(address, labels.needsAddress);
    if (endpoint.baseUrl !== DEFAULT_BASE_URL && !endpoint.model) throw new FieldError(model, labels.needsModel);
    return endpoint;
  };
  const testAndSave = async (signal: AbortSignal) => {
    const endpoint = typed();
    const { ok, message } = await app.host.probe(endpoint, signal);
    signal.throwIfAborted();
    failed = !ok;
    if (failed) throw new InputError(message);
    path = saveSettings({ endpoint });
  };
  const after = () => {
    if (loadSettings().endpoint?.origin !== 'config') return app.say(labels.overridden, 'bad');
    app.say((failed ? labels.saved : labels.works)(path));
    return saved?.();
  };
  const saveAnyway = () => {
    path = saveSettings({ endpoint: typed() });
    app.close(form);
    return after();
  };

  const rows = (): FormRow[] => {
    const { abroad, keys, anyKey, ...usual } = preset();
    const where = abroad ? labels.abroad(abroad) : usual.address ? labels.address.hint : labels.ownAddress;
    const roles = usual.address === DEFAULT_BASE_URL;
    return [
      { ...labels.provider, pick: provider },
      { ...labels.key, field: key, secret: true, placeholder: anyKey ? labels.noKey : keys && labels.keyFrom(keys) },
      { ...labels.model, field: model, placeholder: roles ? labels.roleModels : usual.model },
      { ...labels.address, field: address, placeholder: usual.address || 'https://…', hint: where },
    ];
  };
  const form: Form = new Form(app, {
    title: labels.title,
    rows,
    button: labels.button,
    stoppable: labels.testing,
    submit: (_progress, signal) => testAndSave(signal),
    keys: () => available(failed && bind('ctrl+o', labels.saveAnyway, saveAnyway)),
    after,
  });
  return form;
}
