// Draws each figure with D3. All styling is in attributes, so that a saved SVG looks the same on its own.
(() => {
  "use strict";
  const WIDTH = 860, ROW = 22, AXIS = 44, RIGHT = 24, INK = "#1c2127", GRID = "#e3e6ea";
  const TONES = { FIRST: "#0072b2", SECOND: "#e69f00", NEUTRAL: "#9aa3ad" };
  // Okabe and Ito's palette, without its faint yellow. Shapes and labels tell the groups apart too.
  const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];
  const SHAPES = d3.symbolsFill.slice(0, 6);
  const LONGEST_LABEL = 60;

  const set = (selection, attributes) =>
    Object.entries(attributes).reduce((same, [name, value]) => same.attr(name, value), selection);
  const marks = (svg, tag, data, attributes) => set(svg.append("g").selectAll(tag).data(data).join(tag), attributes);
  const labels = (svg, data, text, attributes) => marks(svg, "text", data, { dy: "0.35em", ...attributes }).text(text);
  const short = text => {
    const letters = [...text], half = LONGEST_LABEL / 2;
    return letters.length > LONGEST_LABEL ? [...letters.slice(0, half - 1), "…", ...letters.slice(-half)].join("") : text;
  };
  const widthOf = (svg, text) => {
    const probe = svg.append("text").text(short(text)), width = probe.node().getComputedTextLength();
    probe.remove();
    return width;
  };
  const room = (svg, texts) => 16 + (d3.max(texts, text => widthOf(svg, text)) ?? 0);

  function bottomAxis(svg, x, top, bottom, title) {
    marks(svg, "line", x.ticks(8), { x1: x, x2: x, y1: top, y2: bottom, stroke: GRID });
    set(svg.append("g").call(d3.axisBottom(x).ticks(8).tickSizeOuter(0)),
      { transform: `translate(0,${bottom})`, "font-size": 12 });
    labels(svg, [title], d => d, { x: d3.mean(x.range()), y: bottom + 33, "text-anchor": "middle" });
  }

  function leftAxis(svg, y, left, title) {
    set(svg.append("g").call(d3.axisLeft(y).ticks(6).tickSizeOuter(0)),
      { transform: `translate(${left},0)`, "font-size": 12 });
    labels(svg, [title], d => d,
      { transform: `translate(${left - 50},${d3.mean(y.range())}) rotate(-90)`, "text-anchor": "middle" });
  }

  // Each takes an empty SVG and its data, and returns the height that it used.
  const kinds = {
    Bars(svg, { axis, bars }) {
      const bottom = 4 + ROW * bars.length, y = (_, i) => 4 + ROW * (i + 0.5);
      const left = room(svg, bars.map(d => d.label)), right = WIDTH - room(svg, bars.map(d => d.text));
      const [least, most] = d3.extent([0, ...bars.map(d => d.value)]);
      const x = d3.scaleLinear([least, most > least ? most : 1], [left, right]).nice();
      bottomAxis(svg, x, 0, bottom, axis);
      marks(svg, "rect", bars, {
        x: d => x(Math.min(0, d.value)), width: d => Math.abs(x(d.value) - x(0)),
        y: (d, i) => y(d, i) - 8, height: 16, fill: d => TONES[d.tone],
      });
      labels(svg, bars, d => short(d.label), { x: left - 8, y, "text-anchor": "end" });
      labels(svg, bars, d => d.text, { x: d => x(Math.max(0, d.value)) + 6, y });
      return bottom + AXIS;
    },

    Segments(svg, { axis, lanes, spans, measure, lines }) {
      const left = Math.max(64, room(svg, lanes)), lane = d3.scaleOrdinal(lanes, lanes.map((_, i) => 4 + 26 * i));
      const colour = d3.scaleOrdinal(lanes, PALETTE), top = 26 * lanes.length + 20;
      const bottom = lines.length ? top + 200 : top - 12;
      const right = WIDTH - Math.max(RIGHT, room(svg, lines.map(d => d.name)));
      const x = d3.scaleLinear([0, d3.max(spans, d => d.to)], [left, right]);
      bottomAxis(svg, x, 0, bottom, axis);
      labels(svg, lanes, short, { x: left - 8, y: d => lane(d) + 10, "text-anchor": "end" });
      marks(svg, "rect", spans, {
        x: d => x(d.from), width: d => Math.max(1, x(d.to) - x(d.from)), y: d => lane(d.lane), height: 20,
        fill: d => d.tone === "NEUTRAL" ? TONES.NEUTRAL : colour(d.lane),
      });
      if (lines.length) {
        const y = d3.scaleLinear(d3.extent(lines.flatMap(d => d.y)), [bottom, top]).nice();
        const dashes = (_, i) => ["none", "6 3", "2 2", "8 2 2 2", "12 4"][i % 5];
        const style = { stroke: d => colour(d.name), "stroke-width": 1.6, "stroke-dasharray": dashes, fill: "none" };
        leftAxis(svg, y, left, measure);
        marks(svg, "path", lines, { d: d => d3.line(at => x(at), (_, i) => y(d.y[i]))(d.x), ...style });
        marks(svg, "path", lines, { d: (_, i) => `M${right + 10},${top + 26 * i + 16}h30`, ...style });
        labels(svg, lines, d => short(d.name), { x: right + 10, y: (_, i) => top + 26 * i + 6 });
      }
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
      const bottom = 520, left = 64, right = WIDTH - RIGHT;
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

  // The labels that find a free place beside their points. The others show when the pointer rests on a point.
  function uncrowded(svg, points, edge) {
    const taken = points.map(d => ({ left: d.at[0] - 4, width: 8, middle: d.at[1], reach: 9 })), shown = [];
    for (const point of points.length > 300 ? [] : points) {
      const width = widthOf(svg, point.label) * 11 / 13, [x, y] = point.at;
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

  document.querySelectorAll("figure").forEach((figure, index) => {
    const caption = figure.querySelector("figcaption");
    const svg = set(d3.select(figure).append("svg"),
      { role: "img", "font-family": "Helvetica, Arial, sans-serif", "font-size": 13, fill: INK });
    svg.append("title").text(caption.textContent);
    const height = kinds[figure.dataset.kind](svg, JSON.parse(figure.dataset.chart));
    set(svg, { viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH, height });
    const file = new XMLSerializer().serializeToString(svg.node()).replace(/[\0-\x08\v\f\x0e-\x1f]/g, "\ufffd");
    set(d3.select(caption).append("a").text("Save as SVG"),
      { download: `figure-${index + 1}.svg`, href: URL.createObjectURL(new Blob([file], { type: "image/svg+xml" })) });
  });
})();
