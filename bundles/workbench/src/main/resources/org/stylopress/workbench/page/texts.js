// The first step: the texts as they were understood, and the means to correct them.

/** @type {Record<string, string>} */
const ROLES = { known: 'Known', unknown: 'Unknown', reference: 'Reference', unused: 'Not used' };
const ROWS_AT_A_TIME = 50;

/** Whether the user has opened or closed a group, by its title. @type {Map<string, boolean>} */
const opened = new Map();

/** @type {(texts: Row[], change: {author?: string, role?: string}) => Promise<void>} */
const correct = (texts, change) => act(() => call('PATCH', 'case', { texts: texts.map(text => text.id), ...change }));

/** Naming the author of an unknown text makes it a known one. @type {(id: string, label: string, texts: Row[]) => HTMLElement} */
function authorField(id, label, texts) {
  const unknown = texts[0].role === 'unknown';
  const input = el('input', { id, ariaLabel: label, placeholder: 'no author', defaultValue: unknown ? '' : texts[0].author });
  input.setAttribute('list', 'author-names');
  input.onchange = () => correct(texts, { author: input.value, role: unknown ? 'known' : undefined });
  return input;
}

/** @type {(id: string, label: string, texts: Row[]) => HTMLElement} */
function roleField(id, label, texts) {
  const field = select({ id, ariaLabel: label }, Object.entries(ROLES), texts[0].role);
  field.onchange = () => {
    if (field.value === 'known' && texts.some(text => !text.author)) {
      field.value = texts[0].role;
      alertOf('A known text needs an author. Type one beside it.');
    } else {
      correct(texts, { role: field.value });
    }
  };
  return field;
}

/** @type {(text: Row) => HTMLElement} */
function textRow(text) {
  const details = detailsOf(text);
  return el('div.text', {},
    el('div', {},
      el('a', { id: `text-${text.id}`, href: link(`texts/${text.id}`), target: '_blank', title: text.place }, text.name),
      el('span.soft', {}, details && ` · ${count(details.words, 'word')}`, ` · ${text.format}`),
      el('small.start', { dir: 'auto' }, details?.start),
      details?.omitted && el('small', {}, `Cleaning leaves out ${details.omitted}.`)),
    authorField(`author-${text.id}`, `Author of ${text.name}`, [text]),
    roleField(`role-${text.id}`, `Use of ${text.name}`, [text]));
}

/** Rows are made as they are asked for, since a table can have a hundred thousand. @type {(texts: Row[]) => Child[]} */
function someRows(texts) {
  const rest = texts.slice(ROWS_AT_A_TIME);
  const more = el('button', {}, `Show more of the other ${rest.length.toLocaleString('en')}`);
  more.onclick = () => more.replaceWith(...el('div', {}, someRows(rest)).children);
  return [...texts.slice(0, ROWS_AT_A_TIME).map(textRow), rest.length > 0 && more];
}

/** @type {(title: string, texts: Row[], open: boolean) => HTMLElement} */
function textGroup(title, texts, open) {
  const words = texts.reduce((sum, text) => sum + (detailsOf(text)?.words ?? 0), 0);
  const body = el('div');
  const group = el('details.group', { open: opened.get(title) ?? open },
    el('summary', { id: `group-${texts[0].id}` }, el('strong', {}, title),
      el('span.soft', {}, count(texts.length, 'text'), words > 0 && `, ${count(words, 'word')}`)), body);
  const first = texts[0];
  const fillBody = () => group.open && !body.firstChild && fill(body,
    texts.length > 1 && el('div.text.all', {}, el('span.soft', {}, `Change all ${texts.length.toLocaleString('en')}`),
      first.role === 'known' || first.role === 'unknown' ? authorField(`all-authors-${first.id}`, `Author of all in ${title}`, texts) : el('span'),
      roleField(`all-roles-${first.id}`, `Use of all in ${title}`, texts)),
    someRows(texts));
  group.ontoggle = () => {
    opened.set(title, group.open);
    fillBody();
  };
  fillBody();
  return group;
}

/** @type {(title: string, sentences: string[], advice?: string) => HTMLElement} */
const caution = (title, sentences, advice) => el('details.box.caution', { open: sentences.length <= 3 },
  el('summary', {}, el('strong', {}, title), sentences.length > 1 && ` (${sentences.length.toLocaleString('en')})`),
  bullets(sentences.slice(0, 500)), advice && el('small', {}, advice));

function caseInWords() {
  const reference = textsOf('reference').length;
  return `${count(textsOf('known').length, 'known text')} by ${count(authors().length, 'author')}, `
    + count(textsOf('unknown').length, 'unknown text') + (reference ? `, ${count(reference, 'reference text')}` : '');
}

function clearCase() {
  if (confirm('Remove all the texts, and the answers about them? Your files stay as they are.')) {
    fill(byId('added'));
    // That the author is one of the candidates, say, must not be carried over to another case.
    entered.clear();
    act(() => call('DELETE', 'case'));
  }
}

function drawTexts() {
  const { texts, warnings, version } = state.case;
  const checked = state.inspection.version >= version;
  inspect(drawTexts);
  const known = groupBy(textsOf('known'), text => text.author);
  /** @type {(role: string, title: string) => Child} */
  const others = (role, title) => textsOf(role).length > 0 && textGroup(title, textsOf(role), role === 'unknown');
  byId('empty').hidden = texts.length > 0;
  draw(byId('case'), [version, state.inspection.version], () => texts.length === 0 ? [] : [
    el('div.bar.heading', {}, el('h2', {}, caseInWords()),
      el('button', { id: 'clear', onclick: clearCase }, 'Start again'),
      el('a.button.primary', { id: 'next', href: '#question' }, 'Choose a question')),
    warnings.length > 0 && caution('Left out or guessed while reading', warnings),
    checked ? state.inspection.cautions.map(({ title, messages, advice }) => caution(title, messages, advice))
      : el('p.box', { id: 'checking' }, 'Checking the texts for anything that could mislead…'),
    authors().map(author => textGroup(author, known.get(author) ?? [], false)),
    others('unknown', 'Unknown texts'),
    others('reference', 'Reference texts'),
    others('unused', 'Not used'),
    el('datalist', { id: 'author-names' }, authors().map(value => el('option', { value }))),
  ]);
}
