// The essay workflow done plainly, as data for the same engine. Roles, inputs and gates are the same.

/** One call at a time within a step. The three reviewers still work side by side. */
function plainly(step) {
  if (step.together) return { ...step, together: step.together.map(plainly) };
  if (!Object.values(step.out ?? {}).includes('edits')) return step.each ? { ...step, relay: true } : step;
  const { each, ...whole } = step;
  const goal = `${step.goal} Do this for every chapter, and write the whole draft again.`;
  return { ...whole, goal, in: each === 'instructed-chapter' ? [...step.in, 'decide'] : step.in };
}

export function plainDesign(workflow) {
  // Sending back from the last read needs a revision by chapter, and is not timed.
  const steps = workflow.steps.map(plainly).map(({ back: _, ...step }) => step);
  return { ...workflow, calls: { cache: false, parallelTools: false }, steps };
}
