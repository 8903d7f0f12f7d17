import { splitPaths } from '../../harness/desktop/paths.ts';
import { messageOf } from '../../harness/errors.ts';
import type { OnProgress } from '../../harness/sources/types.ts';
import { parseLength } from '../../harness/text/budget.ts';
import { detectLang } from '../../harness/text/lang.ts';
import type { Budget, Lang } from '../../harness/text/types.ts';
import { DEFAULT_WORKFLOW } from '../../harness/workflow/defaults.ts';
import { listWorkflows } from '../../harness/workflow/knowledge.ts';
import { writes } from '../../harness/workflow/schema.ts';
import { language, t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import type { Layer } from '../shell/layer.ts';
import { wrap } from '../text/wrap.ts';
import { Field } from '../widgets/field.ts';
import { FieldError, Form, type FormRow, Pick } from '../widgets/form.ts';
import { roughCost, route } from './outlook.ts';

function lengthIn(field: Field): Budget | undefined {
  try {
    return field.text.trim() ? parseLength(field.text) : undefined;
  } catch (error) {
    throw new FieldError(field, messageOf(error));
  }
}

const blank = () => ({
  topic: new Field(),
  length: new Field(),
  sources: new Field(),
  styles: new Field(),
  draft: new Field(),
});
/** What was typed outlives an Esc. */
let typed = blank();

export function newPiece(app: App): Layer {
  const { workspace } = app.host;
  const { topic, length, sources, styles, draft } = typed;
  const labels = t.newPiece;
  const lang = new Pick<Lang | undefined>([
    { value: undefined, label: labels.asTopic },
    { value: 'zh', label: '中文' },
    { value: 'en', label: 'English' },
  ]);
  const place = ({ name, needsDraft }: { name: string; needsDraft: boolean }) =>
    name === DEFAULT_WORKFLOW ? -1 : Number(needsDraft);
  const workflows = listWorkflows(workspace).toSorted((a, b) => place(a) - place(b));
  const workflow = new Pick(workflows.map((value) => ({ value, label: value.title[language] })));
  const web = new Pick([
    { value: true, label: labels.webOn },
    { value: false, label: labels.webOff },
  ]);
  const byChapter = new Pick([
    { value: false, label: labels.allChapters },
    { value: true, label: labels.eachChapter },
  ]);
  let next: (() => unknown) | undefined;

  const inChapters = () => workflow.value?.workflow?.steps.some((step) => writes(step, 'chapter')) === true;

  const submit = async (onProgress: OnProgress) => {
    const paths = (field: Field) => splitPaths(field.text, workspace);
    const drafts = workflow.value?.needsDraft ? paths(draft) : [];
    if (!topic.text.trim()) throw new FieldError(topic, labels.needsTopic);
    if (drafts.length > 1) throw new FieldError(draft, labels.oneDraft);
    if (workflow.value?.needsDraft && drafts.length === 0) throw new FieldError(draft, labels.needsDraft);
    const { createRun } = await import('../../harness/run/workspace/create.ts');
    const made = await createRun({
      workspace,
      topic: topic.text.trim(),
      length: lengthIn(length),
      lang: lang.value,
      sources: paths(sources),
      styles: paths(styles),
      draft: drafts[0],
      workflow: workflow.value?.name,
      web: web.value === true,
      confirmChapters: inChapters() && byChapter.value,
      onProgress,
    });
    typed = blank();
    const { beforeStart } = await import('./before-start.ts');
    next = () => beforeStart(app, made);
  };

  const size = () => ({
    lang: lang.value ?? (topic.text.trim() ? detectLang(topic.text) : language),
    typed: length.text,
  });
  const rows = (): FormRow[] => {
    const usual = workflow.value?.workflow?.length?.[size().lang];
    return [
      { ...labels.topic, field: topic, prose: true },
      { ...labels.language, pick: lang },
      { ...labels.length, field: length, placeholder: usual ? `${usual.min}-${usual.max}` : labels.length.placeholder },
      { ...labels.workflow, pick: workflow, ...route(workflow.value?.workflow) },
      ...(workflow.value?.needsDraft ? [{ ...labels.draft, field: draft, paths: true }] : []),
      { ...labels.sources, field: sources, paths: true },
      { ...labels.styles, field: styles, paths: true },
      { ...labels.web, pick: web },
      ...(inChapters() ? [{ ...labels.chapters, pick: byChapter }] : []),
    ];
  };
  const summary = (width: number) => wrap(roughCost(workflow.value?.workflow, size()), width);
  return new Form(app, { title: labels.title, rows, summary, button: t.keys.start, submit, after: () => next?.() });
}
