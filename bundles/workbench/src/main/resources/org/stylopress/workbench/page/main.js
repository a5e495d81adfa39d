// Shows the step that the address names, and keeps it up to date.

const BUSY_POLL_MILLIS = 200;
const IDLE_POLL_MILLIS = 1000;

/** @type {Record<string, (id?: string) => void>} */
const VIEWS = { texts: drawTexts, question: drawQuestion, answers: drawAnswers, bundles: drawBundles };

/** @param {string} message empty to clear it */
function alertOf(message) {
  Object.assign(byId('alert'), { textContent: message, hidden: !message });
  if (message) byId('alert').scrollIntoView({ block: 'nearest' });
}

function show() {
  const [named, id] = location.hash.slice(1).split('/');
  const view = Object.hasOwn(VIEWS, named) ? named : 'texts';
  for (const name of Object.keys(VIEWS)) {
    byId(`${name}-view`).hidden = name !== view;
    /** @type {Element} */ (document.querySelector(`header a[href="#${name}"]`)).ariaCurrent = name === view ? 'page' : null;
  }
  VIEWS[view](id);
  return byId(`${view}-view`);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextPoll;

/** A failure ends the polling until the user next does something. */
async function refresh() {
  await catchUp();
  firstBundles ??= state.present.bundles.filter(bundle => bundle.active);
  show();
  clearTimeout(nextPoll);
  nextPoll = setTimeout(() => refresh().catch(failure => alertOf(failure.message)),
    state.runs.some(run => run.status === 'RUNNING') ? BUSY_POLL_MILLIS : IDLE_POLL_MILLIS);
}

/** Does what the user asked for, and shows the result or the failure. @type {(work: () => Promise<unknown>) => Promise<void>} */
async function act(work) {
  alertOf('');
  document.body.ariaBusy = 'true';
  try {
    await work();
    await refresh();
  } catch (failure) {
    alertOf(/** @type {Error} */ (failure).message);
  } finally {
    document.body.ariaBusy = 'false';
  }
}

document.querySelectorAll('.zone').forEach(zone => equipZone(/** @type {HTMLElement} */ (zone)));
// A file that misses its zone must not replace the page.
ondragover = ondrop = event => event.preventDefault();
byId('example').onclick = () => add(() => call('POST', 'case/example'));
byId('ask').onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  ask({ question: chosenQuestion().name, options: readSettings(chosenQuestion()) });
};
await act(async () => (state.setup = await call('GET', 'setup')));
onhashchange = () => {
  show().querySelector('h1').focus();
  scrollTo(0, 0);
};
