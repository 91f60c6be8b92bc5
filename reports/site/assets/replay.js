// Steps through a game. The page says at which steps each tile lies, and what the totals are.

(() => {
  /** @param {string} selector */
  const all = (selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.replay ${selector}`)]);
  const [pieces, rows, totals] = [all("[data-first]"), all("tbody tr"), all(".scores b")];
  const [[caption], [list], [stage]] = [all(".caption"), all(".moves"), all(".stage")];
  const buttons = all("button");
  let step = rows.length;

  /** @param {HTMLElement} button */
  const target = (button) => {
    /** @type {Record<string, number>} */
    const steps = { first: 0, back: step - 1, next: step + 1, last: rows.length };
    return within(steps[button.dataset.go ?? ""]);
  };

  /** @param {number} wanted */
  const within = (wanted) => Math.max(0, Math.min(wanted, rows.length));

  /** @param {number} wanted */
  const show = (wanted) => {
    step = within(wanted);
    const row = step ? rows[step - 1] : undefined;
    const squares = row?.dataset.squares?.split(" ") ?? [];
    for (const piece of pieces) {
      const { first, last, square } = piece.dataset;
      piece.classList.toggle("off", step < Number(first) || step > Number(last));
      piece.classList.toggle("fresh", squares.includes(square ?? ""));
    }
    const scores = row?.dataset.totals?.split(" ") ?? [];
    for (const [seat, total] of totals.entries()) total.textContent = scores[seat] ?? "0";
    for (const each of rows) each.setAttribute("aria-current", String(each === row));
    // A disabled button would lose the focus.
    for (const each of buttons) each.setAttribute("aria-disabled", String(target(each) === step));
    const said = [...(row?.children ?? [])].slice(1).map((cell) => cell.textContent);
    caption.textContent = row ? said.filter(Boolean).join(" · ") : (caption.dataset.start ?? "");
    const top = row?.offsetTop ?? 0;
    const bottom = top + (row?.offsetHeight ?? 0);
    list.scrollTop = Math.max(Math.min(list.scrollTop, top), bottom - list.clientHeight);
  };

  for (const button of buttons) button.addEventListener("click", () => show(target(button)));
  for (const [index, row] of rows.entries()) {
    row.addEventListener("click", () => {
      show(index + 1);
      stage.scrollIntoView({ block: "nearest" });
    });
  }
  document.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: rows.length }[event.key];
    if (to === undefined) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(to);
  });
  all(".controls")[0].hidden = false;
  list.classList.add("live");
  show(step);
})();
