import { Outside } from '../../agents/mcp/outside.ts';
import { serve } from '../../agents/mcp/server.ts';
import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { findRun } from '../../harness/run/workspace/catalog.ts';
import { loadSettings, type Settings } from '../../harness/settings/settings.ts';
import { equip, toolsFor } from '../drive.ts';
import { printError } from '../output.ts';

/** A key that happens to be set is not spent. Only a role that names an endpoint of its own keeps it. */
function settingsWithoutKey(): Settings {
  const settings = loadSettings();
  return { ...settings, endpoint: undefined, roles: new Map([...settings.roles].filter(([, { name }]) => name)) };
}

/** Standard output belongs to the protocol. */
export async function mcp(workspace: string, ref: string | undefined): Promise<void> {
  const outside = new Outside(workspace, ref && findRun(workspace, ref), (state, worker) => {
    if (state.brief.demo) throw new InputError('This is the demo, which is a recording. Ask the writer for a run.');
    return equip(settingsWithoutKey(), state, worker);
  });
  if (process.stdin.isTTY)
    printError(
      tell(
        'This command is for an agent to start. Give it to yours, such as: claude mcp add creator -- creator-tui mcp',
        '这个命令是给智能体启动的。请把它交给你的智能体，例如：claude mcp add creator -- creator-tui mcp',
      ),
    );
  const server = serve(outside, await toolsFor(settingsWithoutKey()));
  await new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  await server.close();
  await outside.close();
}
