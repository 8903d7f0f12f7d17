// A run waiting at a review gate whose items the caller chooses.
import { toolUse } from '../support/stand-in/server.js';
import { openWorkspace } from './workspace.js';

const writeAndSubmit = (path, data) => [
  toolUse('write', { path, data }),
  toolUse('submit', { status: 'success', files: [path], summary: 'Done.' }),
];

/** `items` leave out `from`: each answers the same finding. */
export async function atReview(bin, { draft, items, flags = [], env }) {
  const script = ({ packet, body }) => {
    const [{ path, kind }] = packet.outputs;
    const finding = {
      id: 'f1',
      severity: 'high',
      chapters: ['c1'],
      problem: 'The cause is assumed.',
      suggestion: 'Argue it.',
    };
    if (kind === 'findings') return writeAndSubmit(path, { overall: 'Sound.', items: [finding] });
    if (kind !== 'actions') return undefined;
    const from = [...JSON.stringify(body.messages).matchAll(/<finding id=\\"([\w-]+)\\" by=/g)].map(([, id]) => id);
    const absorbed = [{ from: from.slice(1), reason: 'Said already.' }];
    return writeAndSubmit(path, { items: items.map((item) => ({ ...item, from: from.slice(0, 1) })), absorbed });
  };
  const workspace = await openWorkspace(bin, { script, env, files: { 'draft.md': draft } });
  await workspace.cli('new', 'A draft', '--workflow', 'review', '--draft', 'draft.md', '--no-web', ...flags);
  await workspace.runTo('review');
  return workspace;
}
