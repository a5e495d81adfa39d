// What each compressor is worth on the case: the method that has them all, and what its test on the known texts found.

/** @typedef {{member: string, tried: number, right: number, weight: number, 'short-listed': boolean, seconds: number}} Worth */

/** @type {Asked} */
const MEASURING = { question: 'attribute', options: { method: 'ensemble', members: true }, worth: true };

/** A member is written as VIEW+COMPRESSOR:MEASURE. @type {(worth: Worth) => string} */
const modelOf = worth => worth.member.slice(0, worth.member.lastIndexOf(':'));

/** @type {(worth: Worth) => string} */
const compressorOf = worth => String(modelOf(worth).replace(/\(.*?\)/g, '').split('+').at(-1));

/** @type {(worth: Worth) => number} */
const accuracy = worth => worth.right / Math.max(1, worth.tried);

/** @type {(members: Worth[], field: 'weight' | 'seconds') => number} */
const total = (members, field) => members.reduce((sum, member) => sum + member[field], 0);

/** A row for each group of members, with the best of them. @type {(heading: string, groups: Map<string, Worth[]>) => HTMLElement} */
function worthTable(heading, groups) {
  const allWeight = total([...groups.values()].flat(), 'weight');
  const rows = [...groups].map(([name, members]) => ({
    name,
    best: members.reduce((best, next) => (accuracy(next) > accuracy(best) ? next : best)),
    weight: total(members, 'weight'),
    // The members of one model share its time.
    seconds: total([...groupBy(members, modelOf).values()].map(same => same[0]), 'seconds'),
  })).sort((one, other) => other.weight - one.weight || accuracy(other.best) - accuracy(one.best));
  return table([el('th', {}, heading), ['Found the author', 'Share of the vote', 'Seconds'].map(title => el('th.number', {}, title))],
    rows.map(({ name, best, weight, seconds }) => [
      el('td.member', {}, el('strong', {}, name), name !== best.member && el('small', {}, `at best as ${best.member}`)),
      el('td.number', {}, el('meter', { value: accuracy(best), ariaHidden: 'true' }), `${best.right} of ${best.tried}`,
        best['short-listed'] && el('small', {}, 'from a short list')),
      el('td.number', {}, `${Math.round(100 * weight / (allWeight || 1))}%`),
      el('td.number', {}, seconds.toFixed(1)),
    ]));
}

/** @type {(run: Run) => HTMLElement} */
function worthOf(run) {
  const shown = el('div');
  resultOf(run).then(({ worth, seconds }) => {
    /** @type {Worth[] | undefined} */
    const members = worth?.map((/** @type {Worth} */ member, /** @type {number} */ place) => ({ ...member, seconds: seconds[place] }));
    fill(shown, !members ? el('p.box.caution', {}, 'The known texts are too few to hold any out for a test.') : [
      worthTable('Compressor', groupBy(members, compressorOf)),
      el('p', {}, el('small', {}, 'The best of several members looks a little better than it is. A slow compressor chooses only from a short list '
        + 'of likely authors. One that is often right still gets no share if it only repeats the others.')),
      el('details.more', {}, el('summary', {}, `All ${count(members.length, 'member')}`), worthTable('Member', groupBy(members, member => member.member))),
      el('p', {}, el('a', { href: fileOf(run, 'report.html'), target: '_blank' }, 'See what they say of the unknown texts')),
    ]);
  }, failure => alertOf(failure.message));
  return shown;
}

function drawWorth() {
  const run = state.runs.findLast(({ request, caseVersion }) => request.worth && caseVersion === state.case.version);
  const lacking = lack(questionNamed(MEASURING.question));
  draw(byId('worth'), [run?.id, run?.status, lacking], () => run?.status === 'RUNNING' ? progressOf(run) : [
    el('div.bar', {}, el('span.soft', {}, lacking || 'Passages of your known texts are held out, and each compressor tries to find their authors.'),
      el('button.primary', { id: 'measure', disabled: Boolean(lacking), onclick: () => act(() => call('POST', 'runs', MEASURING)) },
        run?.status === 'DONE' ? 'Measure again' : 'Measure them')),
    run?.status === 'FAILED' && el('p.box.failure', { role: 'alert' }, run.error),
    run?.status === 'DONE' && worthOf(run),
  ]);
  if (run) advance(run);
}
