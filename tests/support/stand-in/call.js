// A request as a model would read it: the packet, the tagged parts of the prompt, and what the tools have returned.
import { parse } from 'yaml';
import { PHRASES } from './phrases.js';

const blocksOf = (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []));
const textOf = (content) =>
  blocksOf(content)
    .map((block) => block.text ?? textOf(block.content))
    .join('\n');

/** Each `<name a="b">text</name>`, as `{a, text, end}`. */
export function tagged(text, name) {
  const pattern = new RegExp(`<${name}((?: [\\w-]+="[^"]*")*)>(.*?)</${name}>`, 'gs');
  return [...text.matchAll(pattern)].map((match) => ({
    ...Object.fromEntries([...match[1].matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, is]) => [key, is])),
    text: match[2].trim(),
    end: match.index + match[0].length,
  }));
}

function packetIn(task) {
  const start = task.lastIndexOf('<packet>');
  const yaml = start < 0 ? undefined : tagged(task.slice(start), 'packet')[0]?.text;
  return yaml && parse(yaml);
}

/** The calls made so far, each with its result. */
function historyOf(messages) {
  const blocks = messages.flatMap(({ content }) => blocksOf(content));
  const results = new Map(blocks.map((block) => [block.tool_use_id, block]));
  return blocks
    .filter(({ type }) => type === 'tool_use')
    .map(({ id, name, input }) => {
      const result = results.get(id);
      return { name, input, result: textOf(result?.content), failed: Boolean(result?.is_error) };
    });
}

export function readCall(body) {
  const opening = textOf(body.messages[0]?.content);
  const packet = packetIn(opening);
  // A role's prompt and formats speak of the tags, and give examples of them.
  const task = opening.replace(/<(role|format) [^>]*>.*?<\/\1>/gs, '');
  const history = historyOf(body.messages);
  const later = body.messages.slice(1).map(({ content }) => textOf(content));
  const lang = packet?.language === 'zh' ? 'zh' : 'en';
  const sources = (tagged(task, 'sources')[0]?.text ?? '').split('\n').map((line) => line.split(' · '));
  return {
    packet,
    lang,
    phrases: PHRASES[lang],
    turn: body.messages.filter(({ role }) => role === 'assistant').length,
    task,
    tools: body.tools ?? [],
    oneToolPerTurn: Boolean(body.tool_choice?.disable_parallel_tool_use),
    history,
    called: (name) => history.filter((call) => call.name === name),
    brief: tagged(textOf(body.system), 'brief').at(-1)?.text ?? '',
    sources: sources.filter(([key]) => /^@(?!me$)/.test(key)).map(([key, title = key]) => ({ key, title })),
    inputs: tagged(task, 'input'),
    passages: [task, ...later].flatMap((text) => tagged(text, 'passage')).filter(({ source }) => source !== '@me'),
    hasNote: tagged(task, 'writer_note').length > 0,
  };
}
