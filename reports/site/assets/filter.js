// The filter over the list of players. It is no module, since those do not load from a disk.

(() => {
  const box = document.querySelector(".filter");
  const input = box?.querySelector("input");
  if (!(box instanceof HTMLElement && input)) return;
  /** @type {Record<string, string>} */
  const keys = JSON.parse(box.dataset.keys ?? "{}");
  const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.key);

  const filter = () => {
    const typed = [...input.value.toUpperCase()].map((letter) => keys[letter] ?? letter).join("");
    const words = typed
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .split(/[\s-]+/);
    for (const row of rows) row.hidden = !words.every((word) => row.dataset.key?.includes(word));
    const found = rows.some((row) => !row.hidden);
    document.querySelector(".box")?.toggleAttribute("hidden", !found);
    document.querySelector(".empty")?.toggleAttribute("hidden", found);
  };

  input.addEventListener("input", filter);
  // Going back to the page puts the typed text back, with no input event.
  window.addEventListener("pageshow", filter);
  box.hidden = false;
})();
