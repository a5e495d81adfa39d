// Draws each figure with D3. All styling is in attributes, so that a saved SVG looks the same on its own.
(() => {
  "use strict";
  const FULL_WIDTH = 860, NARROW = 560, ROW = 22, AXIS = 44, RIGHT = 24, INK = "#1c2127", GRID = "#e3e6ea";
  const TONES = { FIRST: "#0072b2", SECOND: "#e69f00", NEUTRAL: "#9aa3ad" };
  // Okabe and Ito's palette, without its faint yellow. Shapes and labels tell the groups apart too.
  const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];
  const SHAPES = d3.symbolsFill.slice(0, 6);
  const FONT = "Helvetica, Arial, sans-serif";
  // The width of the chart that is being drawn. On a phone it is the screen's, so that the letters keep their size.
  let WIDTH = FULL_WIDTH;

  const set = (selection, attributes) =>
    Object.entries(attributes).reduce((same, [name, value]) => same.attr(name, value), selection);
  const marks = (svg, tag, data, attributes) => set(svg.append("g").selectAll(tag).data(data).join(tag), attributes);
  const labels = (svg, data, text, attributes) => marks(svg, "text", data, { dy: "0.35em", ...attributes }).text(text);
  const short = (text, longest = WIDTH < NARROW ? 28 : 60) => {
    const letters = [...text], half = Math.floor(longest / 2);
    return letters.length > longest ? [...letters.slice(0, half - 1), "…", ...letters.slice(-half)].join("") : text;
  };
  // A canvas also measures text that is folded away.
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: `13px ${FONT}` });
  const widthOf = (svg, text) => ruler.measureText(short(text)).width;
  const room = (svg, texts) => 16 + (d3.max(texts, text => widthOf(svg, text)) ?? 0);

  function bottomAxis(svg, x, top, bottom, title) {
    const ticks = Math.max(2, Math.min(8, (x.range()[1] - x.range()[0]) / 70)), half = ruler.measureText(title).width / 2;
    marks(svg, "line", x.ticks(ticks), { x1: x, x2: x, y1: top, y2: bottom, stroke: GRID });
    set(svg.append("g").call(d3.axisBottom(x).ticks(ticks).tickSizeOuter(0)),
      { transform: `translate(0,${bottom})`, "font-size": 12 });
    labels(svg, [title], d => d, {
      x: Math.max(WIDTH / 2, Math.min(d3.mean(x.range()), WIDTH - half)), y: bottom + 33,
      "text-anchor": "middle", "font-size": 13 * Math.min(1, WIDTH / 2 / half),
    });
  }

  // Names with a swatch each, in as many lines as they need. Returns the height that it used.
  function legend(svg, names, swatch) {
    let x = 4, y = 10;
    names.forEach((name, i) => {
      const width = 46 + widthOf(svg, name);
      if (x > 4 && x + width > WIDTH) [x, y] = [4, y + ROW];
      swatch(set(svg.append("g"), { transform: `translate(${x},${y})` }), i);
      labels(svg, [name], d => short(d), { x: x + 32, y });
      x += width;
    });
    return y + ROW - 4;
  }

  function leftAxis(svg, y, left, title) {
    set(svg.append("g").call(d3.axisLeft(y).ticks(6).tickSizeOuter(0)),
      { transform: `translate(${left},0)`, "font-size": 12 });
    labels(svg, [title], d => d,
      { transform: `translate(${left - 50},${d3.mean(y.range())}) rotate(-90)`, "text-anchor": "middle" });
  }

  // Each takes an empty SVG and its data, and returns the height that it used.
  const kinds = {
    Bars(svg, { axis, origin, bars }) {
      // Where the labels would leave the bars no room, each stands above its bar.
      const right = WIDTH - room(svg, bars.map(d => d.text)), beside = room(svg, bars.map(d => d.label));
      const above = right - beside < WIDTH / 3, left = above ? 12 : beside, row = above ? 2 * ROW - 4 : ROW;
      const bottom = 4 + row * bars.length, y = (_, i) => 4 + row * (i + 1) - ROW / 2;
      const [least, most] = d3.extent([origin, ...bars.map(d => d.value)]);
      const x = d3.scaleLinear([least, most > least ? most : least + 1], [left, right]).nice();
      bottomAxis(svg, x, 0, bottom, axis);
      marks(svg, "rect", bars, {
        x: d => x(Math.min(origin, d.value)), width: d => Math.abs(x(d.value) - x(origin)),
        y: (d, i) => y(d, i) - 8, height: 16, fill: d => TONES[d.tone],
      });
      if (above) labels(svg, bars, d => short(d.label, WIDTH / 7), { x: left, y: (d, i) => y(d, i) - 17 });
      else labels(svg, bars, d => short(d.label), { x: left - 8, y, "text-anchor": "end" });
      labels(svg, bars, d => d.text, { x: d => x(Math.max(origin, d.value)) + 6, y });
      return bottom + AXIS;
    },

    Shares(svg, { axis, parts, rows }) {
      const fill = i => [TONES.FIRST, TONES.NEUTRAL, TONES.SECOND][i];
      const top = legend(svg, parts, (g, i) => set(g.append("rect"), { y: -7, width: 26, height: 14, fill: fill(i) }));
      const left = room(svg, rows.map(d => d.label)), bottom = top + ROW * rows.length;
      const x = d3.scaleLinear([0, 100], [left, WIDTH - room(svg, rows.map(d => d.text))]);
      const y = (_, i) => top + ROW * (i + 0.5);
      bottomAxis(svg, x, top, bottom, axis);
      rows.forEach(({ counts }, row) => {
        const ends = [0, ...d3.cumsum(counts)].map(sum => x(100 * sum / d3.sum(counts)));
        marks(svg, "rect", counts, {
          x: (_, i) => ends[i], width: (_, i) => ends[i + 1] - ends[i], y: y(0, row) - 8, height: 16, fill: (_, i) => fill(i),
        });
      });
      labels(svg, rows, d => short(d.label), { x: left - 8, y, "text-anchor": "end" });
      labels(svg, rows, d => d.text, { x: x(100) + 6, y });
      return bottom + AXIS;
    },

    Strips(svg, { axis, first, second, own, rows }) {
      const shapes = [d3.symbol(d3.symbolCircle, 30)(), d3.symbol(d3.symbolTriangle, 26)(), "M-1,-14h2v28h-2z"];
      const fills = [TONES.FIRST, TONES.SECOND, INK], height = 38;
      const top = legend(svg, own ? [first, second, own] : [first, second],
        (g, i) => set(g.append("path"), { d: shapes[i], fill: fills[i], transform: `translate(20,0) scale(${i < 2 ? 1.4 : 0.6})` }));
      const left = room(svg, rows.map(d => d.label)), bottom = top + height * rows.length;
      const y = (_, i) => top + height * (i + 0.5);
      // A root scale shows a rare word beside a common one.
      const x = d3.scaleSqrt([0, d3.max(rows, d => d3.max([...d.first, ...d.second, ...d.own])) || 1], [left + 4, WIDTH - RIGHT]);
      x.ticks = () => [0, 0.1, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500].filter(tick => tick <= x.domain()[1])
        .reduce((kept, tick) => kept.length && x(tick) - x(kept.at(-1)) < 30 ? kept : [...kept, tick], []);
      x.tickFormat = () => String;
      x.copy = () => x;
      bottomAxis(svg, x, top, bottom, axis);
      marks(svg, "line", rows, { x1: 0, x2: WIDTH, y1: (d, i) => y(d, i) - height / 2, y2: (d, i) => y(d, i) - height / 2, stroke: GRID });
      rows.forEach((row, at) => [row.first, row.second, row.own].forEach((values, i) => marks(svg, "path", values, {
        d: shapes[i], fill: fills[i], "fill-opacity": i < 2 ? 0.55 : 1, transform: d => `translate(${x(d)},${y(0, at) + [-7, 8, 0][i]})`,
      })));
      labels(svg, rows, d => short(d.label), { x: left - 8, y, "text-anchor": "end" });
      return bottom + AXIS;
    },

    Segments(svg, { axis, lanes, spans, measure, lines }) {
      const left = Math.max(64, room(svg, lanes)), lane = d3.scaleOrdinal(lanes, lanes.map((_, i) => 4 + 26 * i));
      const colour = d3.scaleOrdinal(lanes, PALETTE), top = 26 * lanes.length + 20;
      const bottom = lines.length ? top + 200 : top - 12;
      const x = d3.scaleLinear([0, d3.max(spans, d => d.to)], [left, WIDTH - RIGHT]);
      bottomAxis(svg, x, 0, bottom, axis);
      labels(svg, lanes, d => short(d), { x: left - 8, y: d => lane(d) + 10, "text-anchor": "end" });
      marks(svg, "rect", spans, {
        x: d => x(d.from), width: d => Math.max(1, x(d.to) - x(d.from)), y: d => lane(d.lane), height: 20,
        fill: d => d.tone === "NEUTRAL" ? TONES.NEUTRAL : colour(d.lane),
      });
      if (!lines.length) return bottom + AXIS;
      const y = d3.scaleLinear(d3.extent(lines.flatMap(d => d.y)), [bottom, top]).nice();
      const dashes = d => ["none", "6 3", "2 2", "8 2 2 2", "12 4"][lines.indexOf(d) % 5];
      const style = { stroke: d => colour(d.name), "stroke-width": 1.6, "stroke-dasharray": dashes, fill: "none" };
      leftAxis(svg, y, left, measure);
      marks(svg, "path", lines, { d: d => d3.line(at => x(at), (_, i) => y(d.y[i]))(d.x), ...style });
      const below = set(svg.append("g"), { transform: `translate(0,${bottom + AXIS})` });
      return bottom + AXIS + legend(below, lines.map(d => d.name), (g, i) => marks(g, "path", [lines[i]], { d: "M0,0h26", ...style }));
    },

    Tippett(svg, { same, different, marked }) {
      const style = i => ({
        stroke: i ? TONES.SECOND : TONES.FIRST, "stroke-width": 2, "stroke-dasharray": i ? "6 3" : "none", fill: "none",
      });
      const top = legend(svg, ["Same author", "Different author"], (g, i) => set(g.append("path"), { d: "M0,0h26", ...style(i) })) + 8;
      const left = 64, bottom = top + 240, reach = 0.1 + d3.max([...same, ...different, ...marked], Math.abs);
      const x = d3.scaleLinear([-reach, reach], [left, WIDTH - RIGHT]).nice(), y = d3.scaleLinear([0, 1], [bottom, top]);
      bottomAxis(svg, x, top, bottom, "log10 likelihood ratio");
      leftAxis(svg, y, left, "Share with at least that ratio");
      [same, different].forEach((ratios, i) => {
        const steps = ratios.map((ratio, rank) => `H${x(ratio)}V${y(1 - (rank + 1) / ratios.length)}`).join("");
        set(svg.append("path"), { d: `M${left},${top}${steps}H${WIDTH - RIGHT}`, ...style(i) });
      });
      marks(svg, "line", marked, { x1: x, x2: x, y1: top, y2: bottom, stroke: INK, "stroke-width": 2 });
      return bottom + AXIS;
    },

    Dendrogram(svg, { axis, nodes }) {
      const root = d3.stratify().id((_, i) => i).parentId(d => d.parent < 0 ? null : d.parent)(nodes);
      const leaves = root.leaves(), bottom = 18 * leaves.length + 4;
      d3.cluster().size([bottom - 4, 1]).separation(() => 1)(root);
      const right = WIDTH - 14 - room(svg, leaves.map(d => d.data.label));
      const x = d3.scaleLinear([d3.max(nodes, d => d.height) || 1, 0], [RIGHT, right]).nice();
      if (axis) bottomAxis(svg, x, 0, bottom, axis);
      labels(svg, root.descendants().filter(d => d.children && d.data.label), d => d.data.label,
        { x: d => x(d.data.height) - 3, y: d => d.x - 7, "text-anchor": "end", "font-size": 11 });
      marks(svg, "path", root.links(), {
        d: ({ source, target }) => `M${x(source.data.height)},${source.x}V${target.x}H${x(target.data.height)}`,
        fill: "none", stroke: INK,
      });
      symbols(svg, leaves.map(d => ({ ...d.data, at: [right + 9, d.x] })));
      labels(svg, leaves, d => short(d.data.label), { x: right + 20, y: d => d.x });
      return bottom + AXIS;
    },

    Scatter(svg, { across, up, points }) {
      const bottom = Math.min(520, WIDTH), left = 64, right = WIDTH - RIGHT;
      // A unit is as long across as up, or the map would distort the distances.
      const xs = d3.extent(points, d => d.x), ys = d3.extent(points, d => d.y);
      const unit = 1.15 * Math.max((xs[1] - xs[0]) / (right - left), (ys[1] - ys[0]) / (bottom - 12)) || 1;
      const around = (extent, pixels) => [-0.5, 0.5].map(side => d3.mean(extent) + side * pixels * unit);
      const x = d3.scaleLinear(around(xs, right - left), [left, right]);
      const y = d3.scaleLinear(around(ys, bottom - 12), [bottom, 12]);
      bottomAxis(svg, x, 12, bottom, across);
      leftAxis(svg, y, left, up);
      const placed = points.map(d => ({ ...d, at: [x(d.x), y(d.y)] }));
      symbols(svg, placed).append("title").text(d => d.label);
      labels(svg, uncrowded(svg, placed, left), d => short(d.label), { x: d => d.left, y: d => d.middle, "font-size": 11 });
      return bottom + AXIS;
    },
  };

  function symbols(svg, points) {
    const groups = d3.sort(new Set(points.map(d => d.group)));
    const colour = d3.scaleOrdinal(groups, PALETTE), shape = d3.scaleOrdinal(groups, SHAPES);
    return marks(svg, "path", points,
      { d: d => d3.symbol(shape(d.group), 60)(), transform: d => `translate(${d.at})`, fill: d => colour(d.group) });
  }

  // The labels that find a free place beside their points. The others show for the pointer and the arrow keys.
  function uncrowded(svg, points, edge) {
    const taken = points.map(d => ({ left: d.at[0] - 4, width: 8, middle: d.at[1], reach: 9 })), shown = [];
    for (const point of points.length > 300 ? [] : points) {
      const width = widthOf(svg, point.label) * 11 / 13 + 2, [x, y] = point.at;
      const place = [0, -10, 10]
        .flatMap(shift => [x + 8, x - 8 - width].map(left => ({ left, width, middle: y + shift, reach: 12 })))
        .find(a => a.left > edge && a.left + width < WIDTH && !taken.some(b =>
          a.left < b.left + b.width && b.left < a.left + a.width && Math.abs(a.middle - b.middle) < b.reach));
      if (place) {
        taken.push(place);
        shown.push({ ...point, ...place });
      }
    }
    return shown;
  }

  function draw(figure, width) {
    WIDTH = width;
    const svg = set(d3.create("svg"), { role: "img", "font-family": FONT, "font-size": 13, fill: INK });
    svg.append("title").text(figure.querySelector("figcaption span").textContent);
    const paper = svg.append("path"), height = kinds[figure.dataset.kind](svg, JSON.parse(figure.dataset.chart));
    set(paper, { d: `M0,0H${width}V${height}H0z`, fill: "#fff" });
    return set(svg, { viewBox: `0 0 ${width} ${height}`, width, height }).node();
  }

  // The arrow keys and a tap read out what the pointer would show.
  function explore(svg, readout) {
    const named = d3.sort(svg.querySelectorAll("g title"), title => title.textContent).map(title => title.parentNode);
    if (!named.length) return;
    let at = -1;
    const choose = next => {
      named[at]?.removeAttribute("style");
      at = (next + named.length) % named.length;
      named[at].setAttribute("style", `stroke: ${INK}; stroke-width: 4`);
      readout.textContent = named[at].textContent;
    };
    readout.textContent = "For a name, tap its mark, or step through them with the left and right arrow keys.";
    set(d3.select(svg), { tabindex: 0 }).on("keydown", event => {
      if (event.key === "ArrowRight") choose(at + 1);
      if (event.key === "ArrowLeft") choose(Math.max(0, at) - 1);
    });
    named.forEach((mark, i) => mark.addEventListener("click", () => choose(i)));
  }

  // A browser cuts a tall picture off at the end of the sheet, so print gets it in bands that end between labels.
  function bands(figure) {
    const BAND = 240, SHEET = 800, whole = draw(figure, FULL_WIDTH), height = whole.height.baseVal.value;
    if (height <= SHEET) return [whole];
    document.body.append(whole);
    const frame = whole.getBoundingClientRect();
    const boxes = [...whole.querySelectorAll("text")].map(text => text.getBoundingClientRect())
      .map(box => [box.top, box.bottom].map(y => (y - frame.top) * height / frame.height));
    whole.remove();
    const cut = [];
    for (let top = 0, bottom; top < height; top = bottom) {
      const crossed = y => d3.sum(boxes, box => Math.max(0, Math.min(y - box[0], box[1] - y)));
      bottom = top + 1.5 * BAND > height ? height : d3.least(d3.range(top + BAND, top + BAND + 2 * ROW), crossed);
      const band = whole.cloneNode(true);
      band.querySelectorAll("text").forEach((text, i) => (boxes[i][1] <= top || boxes[i][0] >= bottom) && text.remove());
      cut.push(set(d3.select(band), { viewBox: `0 ${top} ${FULL_WIDTH} ${bottom - top}`, height: bottom - top }).node());
    }
    return cut;
  }

  const names = new Set();

  function fileName(figure) {
    const words = `${document.title} ${figure.dataset.name}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const stem = short([...new Set(words)].join("-"), 70).replace("…", "-");
    let name = stem;
    for (let copy = 2; names.has(name); copy++) name = `${stem}-${copy}`;
    names.add(name);
    return `${name}.svg`;
  }

  const main = document.querySelector("main"), figures = [...document.querySelectorAll("figure")];
  const fitting = () => Math.max(280, Math.min(FULL_WIDTH, main.querySelector("header").clientWidth || FULL_WIDTH));
  let shownAt;

  function show(width) {
    shownAt = width;
    for (const figure of figures) {
      const svg = draw(figure, width);
      figure.querySelector(".chart").replaceChildren(svg);
      explore(svg, figure.querySelector("output"));
    }
  }

  for (const figure of figures) {
    set(d3.select(figure.querySelector("figcaption")).append("a").text("Save as SVG"), { download: fileName(figure), href: "#" })
      .on("click", ({ target }) => {
        const file = new XMLSerializer().serializeToString(draw(figure, FULL_WIDTH)).replace(/[\0-\x08\v\f\x0e-\x1f]/g, "\ufffd");
        target.href = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
      });
  }
  show(fitting());
  let printing = false;
  addEventListener("resize", () => printing || fitting() === shownAt || show(fitting()));
  addEventListener("beforeprint", () => {
    printing = true;
    figures.forEach(figure => figure.querySelector(".chart").replaceChildren(...bands(figure)));
  });
  addEventListener("afterprint", () => {
    printing = false;
    show(fitting());
  });
})();
