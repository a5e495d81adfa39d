// Sorts and filters tables, fits them to a phone, and opens what is folded for print. The page reads without it.
(() => {
  "use strict";
  const MOST_STACKED_COLUMNS = 9, FEWEST_FILTERED_ROWS = 8, MOST_ROWS_AT_ONCE = 50, WIDE_WORD = /\S{12}/;
  const collator = new Intl.Collator("en", { numeric: true });
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // "<1%" and ">99%" go to the ends, and a cell without a number before all others.
  function amount(text) {
    const found = text.replaceAll(",", "").replace("−", "-").match(/-?\d+(\.\d+)?/);
    return found ? Number(found[0]) + (/^(>|over)/.test(text) - /^(<|under)/.test(text)) / 2 : -Number.MAX_VALUE;
  }

  function sortable(table) {
    const body = table.tBodies[0], rows = [...body.rows], heads = [...table.tHead.rows[0].cells];
    heads.forEach((head, column) => {
      const numbers = head.classList.contains("number"), button = make("button", { textContent: head.textContent });
      const key = row => numbers ? amount(row.cells[column].textContent) : row.cells[column].textContent;
      const compare = numbers ? (a, b) => Math.sign(a - b) : collator.compare;
      button.addEventListener("click", () => {
        const before = head.getAttribute("aria-sort"), sign = (before ? before === "ascending" : numbers) ? -1 : 1;
        heads.forEach(other => other.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        body.replaceChildren();
        rows.map(row => [key(row), row]).sort((a, b) => sign * compare(a[0], b[0])).forEach(([, row]) => body.append(row));
      });
      head.replaceChildren(button);
    });
    if (rows.length >= FEWEST_FILTERED_ROWS) filter(table, rows, heads);
    if (rows.length > MOST_ROWS_AT_ONCE) Object.assign(table.parentNode, { tabIndex: 0 }).classList.add("long");
  }

  function filter(table, rows, heads) {
    const search = make("input", { type: "search", placeholder: "Filter the rows", ariaLabel: "Filter the rows" });
    const count = make("output"), bar = make("div", { className: "filter" });
    const column = heads.findIndex(head => head.textContent === table.dataset.groups);
    const choice = make("select", { ariaLabel: table.dataset.groups });
    const groups = new Set(column < 0 ? [] : rows.map(row => row.cells[column].textContent));
    choice.append(new Option(`${table.dataset.groups}: any`, ""), ...[...groups].sort(collator.compare).map(name => new Option(name, name)));
    const texts = rows.map(row => [...row.cells].map(cell => cell.textContent).join("\n").toLowerCase());
    bar.addEventListener("input", () => {
      const wanted = search.value.trim().normalize().toLowerCase();
      rows.forEach((row, i) => row.hidden = !texts[i].includes(wanted)
        || (choice.value !== "" && row.cells[column].textContent !== choice.value));
      const shown = rows.filter(row => !row.hidden).length;
      count.textContent = shown < rows.length ? `${shown} of ${rows.length} rows` : "";
    });
    bar.append(search, ...groups.size > 1 ? [choice] : [], count);
    table.parentNode.before(bar);
  }

  // A table of words that is too wide becomes a list of cards. A grid of numbers scrolls, also by the keyboard.
  function fit() {
    const frames = [...document.querySelectorAll(".table")];
    frames.forEach(frame => frame.classList.remove("stacked"));
    for (const frame of frames.filter(one => one.scrollWidth > one.clientWidth + 1)) {
      const table = frame.firstElementChild, heads = [...table.tHead.rows[0].cells].map(head => head.textContent);
      if (heads.length > MOST_STACKED_COLUMNS || heads.some(head => /^\d+$/.test(head))) {
        frame.tabIndex = 0;
      } else {
        heads.forEach((head, column) => {
          const cells = [...table.tBodies[0].rows].map(row => row.cells[column]);
          const wide = WIDE_WORD.test(head) || cells.some(cell => WIDE_WORD.test(cell.textContent));
          cells.forEach(cell => Object.assign(cell.dataset, { column: head, wide }));
        });
        frame.classList.add("stacked");
      }
    }
  }

  document.querySelectorAll("table.sortable").forEach(sortable);
  fit();
  let fittedAt = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== fittedAt) fit();
    fittedAt = innerWidth;
  });
  document.addEventListener("toggle", event => event.target.querySelector(".table") && fit(), true);

  let folded = [];
  addEventListener("beforeprint", () => (folded = [...document.querySelectorAll("details:not([open])")]).forEach(one => one.open = true));
  addEventListener("afterprint", () => folded.forEach(one => one.open = false));
})();
