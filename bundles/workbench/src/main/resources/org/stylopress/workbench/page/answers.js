// The third step: each run's progress, and then its report, which is the page that the command line writes.

/** @type {Record<string, string>} */
const UNFINISHED = { RUNNING: 'running', FAILED: 'failed', CANCELLED: 'cancelled' };

/** @type {(run: Run, file: string) => string} */
const fileOf = (run, file) => link(`runs/${run.id}/${file}`);

/** @type {(run: Run) => HTMLElement[]} */
const progressOf = run => [
  el('progress', { id: `progress-${run.id}`, ariaLabel: 'Progress' }),
  el('div.bar', {}, el('span.soft', { id: `progress-text-${run.id}` }),
    el('button', { id: `cancel-${run.id}`, onclick: () => act(() => call('DELETE', `runs/${run.id}`)) }, 'Cancel')),
];

/** The bar moves without being drawn anew, so that a press on Cancel is never lost. @param {Run} run */
function advance(run) {
  const bar = byId(`progress-${run.id}`);
  if (!bar) return;
  const measured = run.progress > 0 && run.progress < 1;
  measured ? (bar.value = run.progress) : bar.removeAttribute('value');
  const stage = measured ? `${Math.floor(100 * run.progress)}% done` : run.progress ? 'Writing the report' : 'Learning the texts';
  byId(`progress-text-${run.id}`).textContent = `${stage} · ${run.seconds} s`;
}

/** It grows with its report, so that only the page itself scrolls. @type {(run: Run) => HTMLElement} */
function reportFrame(run) {
  const frame = el('iframe', { id: 'report', title: 'Report', src: fileOf(run, 'report.html') });
  frame.onload = () => {
    const page = frame.contentDocument.documentElement;
    const fit = () => (frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`);
    fit();
    new frame.contentWindow.ResizeObserver(fit).observe(page);
    // The table of verdicts links to the one text that is explained.
    const explained = run.request.options.explain && page.querySelector('td a[href^="#"]');
    if (explained) page.querySelector(explained.hash).scrollIntoView();
  };
  return frame;
}

/** Asks the same of the same texts, for a report on one text and one rival. @type {(run: Run) => HTMLElement} */
function evidenceForm(run) {
  const form = el('form.panel.evidence');
  const { robustness, explain, against, ...options } = run.request.options;
  resultOf(run).then(({ results }) => {
    const judged = results.filter((/** @type {any} */ verdict) => verdict.ranking.length > 1);
    const text = select({ id: 'explain' }, judged.map((/** @type {any} */ verdict) => verdict.document), explain);
    const rivals = el('label');
    text.onchange = () => {
      const [best, ...others] = judged[text.selectedIndex].ranking.map((/** @type {any} */ rank) => rank.author);
      fill(rivals, `as ${best} against `, select({ id: 'against' }, others, against));
    };
    form.hidden = judged.length === 0;
    if (form.hidden) return;
    text.dispatchEvent(new Event('change'));
    fill(form, el('label', {}, 'Read the evidence for ', text), rivals, el('button', { id: 'show-evidence' }, 'Show'));
    form.onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      ask({ question: 'attribute', of: run.id, options: { ...options, explain: text.value, against: byId('against').value } });
    };
  }, failure => alertOf(failure.message));
  return form;
}

/** @type {(run: Run) => Child[]} */
function finished(run) {
  const name = `stylopress-${run.request.question}`;
  return [
    el('div.bar.saving', {},
      el('span.soft', {}, 'Also as ', run.files.filter(file => file !== 'report.html').flatMap((file, place) =>
        [place > 0 && ', ', el('a', { href: fileOf(run, file), download: `${name}-${file}` }, file)])),
      el('a.button', { href: fileOf(run, 'report.html'), target: '_blank' }, 'Open for printing'),
      el('a.button.primary', { id: 'save', href: fileOf(run, 'report.html'), download: `${name}.html` }, 'Save the report')),
    run.request.question === 'attribute' && evidenceForm(run),
    reportFrame(run),
  ];
}

/** @type {(run: Run) => Child[]} */
function runPanel(run) {
  if (run.status === 'DONE') return finished(run);
  const back = el('a.button', { href: '#question' }, 'Back to the question');
  return [el('div.panel', {}, el('h2', {}, questionNamed(run.request.question).title),
    run.status === 'RUNNING' ? progressOf(run)
      : run.status === 'FAILED' ? [el('p.box.failure', { role: 'alert' }, run.error), back]
        : [el('p', { role: 'status' }, 'You cancelled this run. Your texts are still there.'), back])];
}

/** What tells a run from the others of its question. @type {(question: Question, options: Record<string, any>) => string[]} */
const settingsInWords = (question, options) => question.settings
  .filter(({ name, choices }) => options[name] && options[name] !== choices[0])
  .map(({ name, kind }) => kind === 'SWITCH' ? name : kind === 'AUTHOR' ? options[name] : `${name} ${options[name]}`);

/** @param {string | undefined} id */
function drawAnswers(id) {
  const runs = state.runs.filter(run => !run.request.worth);
  const shown = runs.find(run => String(run.id) === id) ?? runs.at(-1);
  draw(byId('runs'), [shown?.id, state.case.version, runs.map(run => [run.id, run.status])], () => runs.map((run, place) => {
    const { question, options } = run.request;
    const notes = [...settingsInWords(questionNamed(question), options), UNFINISHED[run.status],
      run.caseVersion !== state.case.version && 'earlier texts'].filter(note => note);
    return el('a', { id: `run-${run.id}`, href: `#answers/${run.id}`, ariaCurrent: run === shown ? 'true' : null },
      `${place + 1}. ${questionNamed(question).title}`, notes.length > 0 && ` (${notes.join(', ')})`);
  }));
  draw(byId('run'), [shown?.id, shown?.status], () => shown ? runPanel(shown)
    : [el('div.panel', {}, el('p', {}, 'You have asked nothing yet.'), el('a.button.primary', { href: '#question' }, 'Choose a question'))]);
  if (shown) advance(shown);
}
