// Taking files from drops and dialogues, and sending them to the server.

/** @typedef {{path: string, file: File}} Picked */

/** @type {(entry: any, found: Picked[]) => Promise<void>} */
async function gather(entry, found) {
  if (entry.isFile) {
    found.push({ path: entry.fullPath.slice(1), file: await new Promise((done, fail) => entry.file(done, fail)) });
    return;
  }
  // A folder gives its entries a batch at a time.
  const reader = entry.createReader();
  const next = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await next(); batch.length && found.length <= state.setup.mostFiles; batch = await next()) {
    await Promise.all(batch.map((/** @type {any} */ child) => gather(child, found)));
  }
}

/** @type {(transfer: DataTransfer) => Promise<Picked[]>} */
async function dropped(transfer) {
  /** @type {Picked[]} */
  const found = [];
  // The items are gone once the event has been handled, so all are taken before the first wait.
  await Promise.all([...transfer.items].filter(item => item.kind === 'file').map(item => {
    const entry = item.webkitGetAsEntry();
    const file = /** @type {File} */ (item.getAsFile());
    return entry ? gather(entry, found) : found.push({ path: file.name, file });
  }));
  return found;
}

/** @type {(picked: Picked) => Promise<{path: string, content: string}>} */
const encode = ({ path, file }) => new Promise((done, fail) => {
  const reader = new FileReader();
  reader.onload = () => done({ path, content: String(reader.result).split(',')[1] ?? '' });
  reader.onerror = () => fail(new Error(`The browser cannot read ${path}.`));
  reader.readAsDataURL(file);
});

/** @type {(role: string, picked: Picked[]) => Promise<any>} */
async function upload(role, picked) {
  const { mostBytes, mostFiles } = state.setup;
  if (picked.length > mostFiles || picked.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) {
    throw new Error(`The limit is ${mostBytes >> 20} MiB and ${count(mostFiles, 'file')} at a time. Add them in parts, or as a zip archive.`);
  }
  const reading = [...byId('reading').querySelectorAll('input')].filter(input => input.value.trim());
  return call('POST', 'case/files', {
    role,
    ...Object.fromEntries(reading.map(input => [input.name, input.value.trim()])),
    files: await Promise.all(picked.map(encode)),
  });
}

/** Says what became of the files. @type {(send: () => Promise<any>) => Promise<void>} */
async function add(send) {
  const status = byId('added');
  fill(status, el('p.box', {}, 'Reading…'));
  await act(async () => {
    const { texts, found, warnings } = await send().catch(failure => {
      fill(status);
      throw failure;
    });
    await catchUp();
    fill(status, found === 0
      ? el('div.box.failure', {}, el('strong', {}, 'No text was found.'), bullets(warnings))
      : el('p.box', {}, `Added ${count(texts, 'text')}.`, found > texts && ` Passed over ${count(found - texts, 'text')} that you had added before.`));
  });
}

/** @param {HTMLElement} zone */
function equipZone(zone) {
  const role = String(zone.dataset.role);
  /** @type {(label: string, kind: object) => HTMLElement[]} */
  const chooser = (label, kind) => {
    const input = el('input', { type: 'file', hidden: true, ...kind });
    input.onchange = () => {
      const picked = [...input.files].map(file => ({ path: file.webkitRelativePath || file.name, file }));
      input.value = '';
      add(() => upload(role, picked));
    };
    return [input, el('button', { onclick: () => input.click(), ariaLabel: `${label} of ${role} texts` }, label)];
  };
  zone.append(el('div', {}, el('span.soft', {}, 'Drop here, or pick'), chooser('Files…', { multiple: true }), chooser('A folder…', { webkitdirectory: true })));
  zone.ondragover = () => zone.classList.add('over');
  zone.ondragleave = () => zone.classList.remove('over');
  zone.ondrop = event => {
    zone.classList.remove('over');
    const picked = dropped(/** @type {DataTransfer} */ (event.dataTransfer));
    add(async () => upload(role, await picked));
  };
}
