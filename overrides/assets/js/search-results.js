/** Fills `#results` with an answer: a screenful at once, so that typing stays quick, and more when it pauses. */

/* exported SearchResults */
const SearchResults = (() => {
  const { make } = SI;
  const AT_ONCE = 6;
  const BATCH = 30;
  const PAUSE_MS = 250;

  /** @param {HTMLElement} results @param {SearchIndex} index @param {Rulings} rulings */
  function view(results, index, rulings) {
    const hits = SearchHits.presenter(index, rulings);
    const more = make("button", { type: "button", className: "button" });
    /** @type {(count: number) => void} */
    let extend = () => {};
    let timer = 0;
    const rows = () => SI.all(results, ".hit > details");

    more.addEventListener("click", () => {
      const shown = rows().length;
      extend(shown + BATCH);
      rows()[shown]?.querySelector("summary")?.focus();
    });

    function clear() {
      clearTimeout(timer);
      extend = () => {};
      results.replaceChildren();
    }

    /** @param {Answer} answer @param {(Node | string)[]} notice What to say instead of calling the hits answers. */
    function show({ query, pages, places }, notice) {
      clear();
      const list = make("div");
      if (pages.length) results.append(SearchHits.tiles(pages, index));
      if (notice.length) results.append(make("p", { className: "empty" }, ...notice));
      if (notice.length && places.length) results.append(make("h2", {}, "Closest, but may not answer it"));
      results.append(list, more);
      extend = (count) => {
        hits.append(list, places.slice(list.childElementCount, count), query);
        const left = places.length - list.childElementCount;
        more.hidden = !left || count < BATCH;
        more.textContent = `Show more (${left} left)`;
      };
      extend(AT_ONCE);
      // A few at a time, so that a key that is pressed meanwhile does not wait.
      const fill = () => {
        if (list.childElementCount >= Math.min(BATCH, places.length)) return;
        extend(list.childElementCount + AT_ONCE / 2);
        timer = setTimeout(fill);
      };
      timer = setTimeout(fill, PAUSE_MS);
    }

    /** Where the reader is, for Back. */
    const place = () => ({
      shown: rows().length,
      open: rows().flatMap((row, at) => (row.hasAttribute("open") ? [at] : [])),
      scroll: scrollY,
    });

    /** @param {ReturnType<typeof place>} place */
    function returnTo({ shown, open, scroll }) {
      extend(shown);
      rows().forEach((row, at) => row.toggleAttribute("open", open.includes(at)));
      requestAnimationFrame(() => scrollTo(0, scroll));
    }

    return { show, clear, place, returnTo, textOf: hits.textOf };
  }

  return { view };
})();
SI.provide("js/search-results", SearchResults);
