// What a review's choices would do to the budgets.
import { type Tally, tally } from '../../harness/review/tally.ts';
import type { Decision } from '../../harness/run/commands.ts';
import type { Choice, Gate, GateItem } from '../../harness/run/gate.ts';
import { HEAD } from '../../harness/text/types.ts';
import { t } from '../messages/index.ts';
import { chapterName } from '../run/chapters.ts';
import type { Session } from '../run/session.ts';
import { count } from '../text/format.ts';
import { dim, good, joined, type Line, line, warn } from '../text/line.ts';
import type { Choices } from './choices.ts';

export class Totals {
  private readonly draft: string;
  private readonly known = new WeakMap<Decision, Tally>();
  private readonly supposed = new WeakMap<Decision, Map<Choice, Tally>>();
  private readonly session: Session;
  private readonly gate: Gate;

  constructor(session: Session, gate: Gate) {
    [this.session, this.gate] = [session, gate];
    this.draft = session.view.draft ? session.follower.text(session.view.draft.hash) : '';
  }

  of(decision: Decision): Tally {
    const { chapters, length } = this.session.view;
    const result =
      this.known.get(decision) ??
      tally(this.gate.items, decision, { draft: this.draft, chapters, whole: length.budget, unit: length.unit });
    this.known.set(decision, result);
    return result;
  }

  /** As it would be with one more choice. */
  supposing(choices: Choices, item: GateItem, choice: Choice): Tally {
    const known = this.supposed.get(choices.decision) ?? new Map<Choice, Tally>();
    const result =
      known.get(choice) ?? this.of(choices.chosen(item) === choice ? choices.decision : choices.with(item, choice.id));
    this.supposed.set(choices.decision, known.set(choice, result));
    return result;
  }

  /** A sentence for each broken budget, or only for those of `chapters` and the whole. */
  broken({ chapters, whole }: Tally, among?: string[]): string[] {
    const named = chapters
      .filter(({ id }) => !among || among.includes(id))
      .map(({ id, over }) => ({ name: chapterName(this.session.view, id, !among), over }));
    return [...named, { name: t.review.whole, over: whole.over }]
      .filter(({ over }) => over !== 0)
      .map(({ name, over }) => (over > 0 ? t.review.over(name, count(over)) : t.review.under(name, count(-over))));
  }

  whole({ whole, estimated }: Tally): Line {
    const figure = `${estimated ? '~' : ''}${count(whole.count)}`;
    return line(
      dim(t.review.after + t.common.afterLabel),
      whole.over === 0 ? good(`${figure} ✓`) : warn(`${figure} ${whole.over > 0 ? '↑' : '↓'}`),
    );
  }

  /** Broken budgets come first, so that a narrow window still shows them. */
  byChapter({ chapters }: Tally): Line {
    const cells = chapters
      .filter(({ id }) => id !== HEAD)
      .toSorted((a, b) => Number(b.over !== 0) - Number(a.over !== 0))
      .map(({ id, count: length, over }) => {
        const figure =
          over === 0 ? count(length) : warn(`${count(length)}${over > 0 ? '↑' : '↓'}${count(Math.abs(over))}`);
        return line(dim(`${chapterName(this.session.view, id, false)}\u00a0`), figure);
      });
    return joined([t.run.chapters, ...cells], '  ');
  }
}
