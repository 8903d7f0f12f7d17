// From a preference to a rule: its phrases, then its hits on past pieces, and only then the choice.
import { harden } from '../../harness/memory/change.ts';
import type { Entry } from '../../harness/memory/entries.ts';
import { phrasesFor, trialOf } from '../../harness/memory/origin.ts';
import { checkedPhrases } from '../../harness/memory/phrases.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { bind, DECIDES } from '../shell/keys.ts';
import { accent } from '../text/line.ts';
import { stacked } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';
import { prompt } from '../widgets/prompt.ts';
import { labelled } from './entry-detail.ts';

const LISTED_HITS = 50;

export function offerRule(app: App, workspace: string, entry: Entry, reload: () => Promise<void>): void {
  let phrases = phrasesFor(workspace, entry);
  const ask = () => {
    const submit = (typed: string) => {
      phrases = checkedPhrases(typed.split('\n'));
    };
    app.open(
      prompt(app, {
        title: t.memory.phrasesTitle,
        hint: t.memory.phrasesHint,
        initial: phrases.join('\n'),
        submit,
        after: show,
      }),
    );
  };
  const make = async () => {
    await harden(workspace, entry, phrases).finally(reload);
    app.say(t.memory.hardened);
  };
  function show(): void {
    const views = trialOf(workspace, phrases, LISTED_HITS);
    const content = (width: number) => stacked(...views.map(({ who, text }) => labelled(accent(who), text, width)));
    const answers = [bind('y', t.memory.keys.makeRule, make, DECIDES), bind('e', t.memory.keys.otherPhrases, ask)];
    app.open(dialog(app, { title: t.memory.hardenTitle, content, answers }));
  }
  if (phrases.length) show();
  else ask();
}
