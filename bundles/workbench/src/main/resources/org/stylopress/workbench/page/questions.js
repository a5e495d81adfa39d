// The second step: a card for each question that the server has, and a control for each of its settings.

/** What was last entered for each question. @type {Map<string, Record<string, any>>} */
const entered = new Map();

const chosenQuestion = () => questionNamed(byId('ask').elements.question.value);

/** @type {(setting: Setting, value: any) => HTMLElement} */
function control({ name, kind, choices }, value) {
  const properties = { name, id: `setting-${name}` };
  switch (kind) {
    case 'SWITCH': return el('input', { ...properties, type: 'checkbox', checked: Boolean(value) });
    case 'WHOLE': return el('input', { ...properties, type: 'number', min: 0, value: value ?? '' });
    case 'NUMBER': return el('input', { ...properties, type: 'number', step: 'any', value: value ?? '' });
    case 'CHOICE': return select(properties, choices, value);
    case 'AUTHOR': return select(properties, authors(), value);
    case 'RIVAL': return select(properties, [['', 'all the others'], ...authors()], value);
    case 'METHOD': return select(properties, [['', 'the usual one'], ...state.setup.methods], value);
    default: return el('input', { ...properties, value: [value ?? []].flat().join(' '), spellcheck: false });
  }
}

/** @type {(settings: Setting[], values: Record<string, any>) => HTMLElement} */
const fields = (settings, values) => el('div.fields', {}, settings.map(setting => {
  const [input, help] = [control(setting, values[setting.name]), el('small', {}, setting.help)];
  return setting.kind === 'SWITCH'
    ? el('label.switch', {}, input, el('span', {}, setting.label, help))
    : el('label', {}, setting.label, input, help);
}));

/** Those that are empty or off are left out. @type {(question: Question) => Record<string, any>} */
function readSettings(question) {
  /** @type {Record<string, any>} */
  const options = {};
  for (const { name, kind } of question.settings) {
    const input = byId(`setting-${name}`);
    const value = kind === 'SWITCH' ? input?.checked : input?.value;
    // Items are parted by spaces, but not by those inside a member's brackets.
    if (value) options[name] = kind === 'LIST' ? value.trim().split(/[\s,]+(?![^(]*\))/) : value;
  }
  return options;
}

/** What the case lacks for a question. @type {(question: Question) => string} */
function lack(question) {
  if (state.case.texts.length === 0) return 'Add some texts first.';
  if (question.needsUnknown && textsOf('unknown').length === 0) return 'This needs an unknown text.';
  return authors().length < question.leastAuthors ? `This needs known texts by at least ${count(question.leastAuthors, 'author')}.` : '';
}

function drawQuestion() {
  const last = state.runs.findLast(run => !run.request.worth && !run.request.of)?.request;
  byId('question-case').textContent = state.case.texts.length ? `You have ${caseInWords()}.` : 'You have no texts yet.';
  draw(byId('questions'), state.setup.questions, () => state.setup.questions.map(({ name, title, purpose }, place) => el('label.card', {},
    el('input', { type: 'radio', name: 'question', value: name, checked: last ? last.question === name : place === 0, onchange: drawQuestion }),
    el('span', {}, el('strong', {}, title), el('small', {}, purpose)))));
  const question = chosenQuestion();
  draw(byId('settings'), [question.name, state.case.version], () => {
    const values = entered.get(question.name) ?? (last?.question === question.name ? last.options : {});
    const more = question.settings.filter(setting => setting.shown === 'UNDER_MORE');
    return [el('div.panel', { oninput: () => entered.set(question.name, readSettings(question)) },
      el('h2', {}, question.title),
      fields(question.settings.filter(setting => setting.shown === 'FIRST'), values),
      more.length > 0 && el('details.more', { open: more.some(({ name, choices }) => values[name] && values[name] !== choices[0]) },
        el('summary', {}, 'More settings'), fields(more, values)),
      lack(question) && el('p.box.caution', {}, lack(question), ' ', el('a', { href: '#texts' }, 'Go to the texts')),
      el('button.primary', { id: 'run-question', disabled: Boolean(lack(question)) }, 'Find the answer'))];
  });
}

/** Starts a run, and goes to it. @type {(request: Asked) => Promise<void>} */
const ask = request => act(async () => {
  const run = await call('POST', 'runs', request);
  await catchUp();
  location.hash = `answers/${run.id}`;
});
