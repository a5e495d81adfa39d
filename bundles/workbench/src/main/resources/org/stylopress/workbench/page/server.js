// The server holds the case and the runs. This is the page's copy of them.

/**
 * @typedef {{id: number, role: string, author: string, name: string, place: string, format: string}} Row
 * @typedef {{version: number, texts: Row[], warnings: string[]}} Case
 * @typedef {{words: number, start: string, omitted: string}} Details
 * @typedef {{version: number, texts: Record<string, Details>, cautions: {title: string, advice: string, messages: string[]}[]}} Inspection
 * @typedef {{question: string, options: Record<string, any>, of?: number, worth?: boolean}} Asked
 * @typedef {{id: number, request: Asked, caseVersion: number, status: string, progress: number, seconds: number, error: string, files: string[]}} Run
 * @typedef {{name: string, kind: string, shown: string, label: string, help: string, choices: string[]}} Setting
 * @typedef {{name: string, title: string, purpose: string, needsUnknown: boolean, leastAuthors: number, settings: Setting[]}} Question
 * @typedef {{kind: string, name: string, description: string}} Plugin
 * @typedef {{id: number, name: string, version: string, description: string, active: boolean, plugins: Plugin[]}} Bundle
 */

const token = new URLSearchParams(location.search).get('token');

const state = {
  /** @type {{questions: Question[], mostBytes: number, mostFiles: number, methods: string[]}} */
  setup: { questions: [], mostBytes: 0, mostFiles: 0, methods: [] },
  /** @type {Case} */
  case: { version: -1, texts: [], warnings: [] },
  /** It may be that of an earlier version of the case. @type {Inspection} */
  inspection: { version: -1, texts: {}, cautions: [] },
  /** @type {Run[]} */
  runs: [],
  /** @type {{bundles: Bundle[], faults: string[]}} */
  present: { bundles: [], faults: [] },
};

/** For links and frames, which can send no header. @type {(path: string) => string} */
const link = path => `/workbench/${path}?token=${token}`;

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
async function call(method, path, body) {
  const response = await fetch(`/workbench/${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: body && new Blob([JSON.stringify(body)]),
  }).catch(() => {
    throw new Error('The workbench has ended. Start it again with “stylopress serve”.');
  });
  const answer = response.status === 204 ? undefined : await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

let catchingUp = Promise.resolve();

/** One at a time, so that an older reply never replaces a newer one. */
function catchUp() {
  const fetchState = async () => {
    const { caseVersion, runs } = await call('GET', 'state');
    if (location.hash === '#bundles' || state.present.bundles.length === 0) state.present = await call('GET', 'bundles');
    if (caseVersion !== state.case.version) state.case = await call('GET', 'case');
    state.runs = runs;
  };
  return (catchingUp = catchingUp.then(fetchState, fetchState));
}

let inspecting = false;

/** In the background, so that a large case can be corrected meanwhile. @type {(whenDone: () => void) => Promise<void>} */
async function inspect(whenDone) {
  if (inspecting || state.inspection.version >= state.case.version) return;
  inspecting = true;
  const version = state.case.version;
  state.inspection = await call('GET', 'case/inspection').catch(failure =>
    ({ version, texts: {}, cautions: [{ title: 'The texts could not be checked', advice: '', messages: [failure.message] }] }));
  inspecting = false;
  whenDone();
}

/** @type {(text: Row) => Details | undefined} */
const detailsOf = text => Object.hasOwn(state.inspection.texts, text.place) ? state.inspection.texts[text.place] : undefined;

/** @type {(role: string) => Row[]} */
const textsOf = role => state.case.texts.filter(text => text.role === role);

const authors = () => [...new Set(textsOf('known').map(text => text.author))].sort();

/** @type {(name: string) => Question} */
const questionNamed = name => /** @type {Question} */ (state.setup.questions.find(question => question.name === name));

/** @type {Map<number, Promise<any>>} */
const results = new Map();

/** What the command printed. @type {(run: Run) => Promise<any>} */
function resultOf(run) {
  if (!results.has(run.id)) results.set(run.id, call('GET', `runs/${run.id}/result.json`));
  return /** @type {Promise<any>} */ (results.get(run.id));
}
