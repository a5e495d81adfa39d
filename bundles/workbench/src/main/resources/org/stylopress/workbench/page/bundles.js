// The bundles now present.

/** @type {Record<string, string>} */
const KINDS = { compressor: 'Compressors', measure: 'Measures', scorer: 'Other scorers', transform: 'Views of a text' };

/** Those present when the page was loaded. @type {Bundle[] | undefined} */
let firstBundles;

/** @type {(bundles: Bundle[], others: Bundle[], verb: string) => HTMLElement[]} */
const changes = (bundles, others, verb) => bundles.filter(bundle => !others.some(other => other.id === bundle.id)).map(bundle =>
  el('p.box', {}, el('strong', {}, bundle.name), ` has ${verb}`,
    bundle.plugins.length > 0 && `, with ${bundle.plugins.map(plugin => `the ${plugin.kind} ${plugin.name}`).join(', ')}`, '.'));

/** @type {(title: string, open: boolean, rows: [string, string, string][]) => HTMLElement} */
const listing = (title, open, rows) => el('details.group', { open },
  el('summary', {}, el('strong', {}, title), el('span.soft', {}, String(rows.length))),
  el('div', {}, table(['Name', 'What it does'].map(heading => el('th', {}, heading)),
    rows.map(([name, description, source]) => [el('td', {}, el('strong', {}, name)), el('td', {}, description, el('small', {}, source))]))));

function drawBundles() {
  const { bundles, faults } = state.present;
  const active = bundles.filter(bundle => bundle.active);
  draw(byId('arrivals'), [active, faults], () => [
    changes(active, firstBundles ?? [], 'arrived'),
    changes(firstBundles ?? [], active, 'left'),
    faults.length > 0 && caution('Jars that could not be installed', faults),
  ]);
  drawWorth();
  draw(byId('bundle-list'), bundles, () => {
    const plugins = bundles.flatMap(bundle => bundle.plugins.map(plugin => ({ ...plugin, source: `${bundle.name} ${bundle.version}` })));
    const byKind = groupBy(plugins, plugin => KINDS[plugin.kind] ?? 'Cleaning and deciding');
    return [
      [...Object.values(KINDS), 'Cleaning and deciding'].map((title, place) =>
        listing(title, place === 0, (byKind.get(title) ?? []).map(plugin => [plugin.name, plugin.description, plugin.source]))),
      listing('All bundles', false, bundles.map(bundle => [bundle.name, bundle.description, bundle.version + (bundle.active ? '' : ', not running')])),
    ];
  });
}
