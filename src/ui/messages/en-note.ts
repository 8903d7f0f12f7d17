export const enNote = {
  note: {
    keys: { note: 'note', confirm: 'do it', correct: 'I meant', reword: 'reword' },
    title: 'A note to the run',
    hint: 'Ask how it is going, give an instruction, state a preference, ask to go back, or name a source. You see what was understood before anything happens.',
    understood: 'Is this what you mean?',
    intents: {
      question: 'A question about the run',
      instruction: 'An instruction for this piece',
      preference: 'A lasting preference',
      back: 'Go back to an earlier step',
      source: 'A source, or material of your own',
    },
    done: 'Noted.',
  },
};
