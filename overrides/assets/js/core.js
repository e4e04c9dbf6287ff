/**
 * What every other script builds on. These are classic scripts, because a page opened from disk may not load modules.
 * The single-file edition replaces `href`, `params`, `setParams`, `go` and `fetchScript`, and shares the rest.
 *
 * @typedef {{fragments: Record<string, string>, ids: Record<string, string>}} Rulings
 */

/* exported SI */
const SI = (() => {
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  /** @type {Map<string, {promise: Promise<any>, resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  const loads = new Map();
  /** @type {((root: Element) => void)[]} */
  const starters = [];
  /** @type {Map<string, string>} Stands in for storage where the browser refuses it. */
  const unsaved = new Map();

  /** @param {string} name */
  function pending(name) {
    let entry = loads.get(name);
    if (!entry) {
      /** @type {any} */
      const settlers = {};
      const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
      loads.set(name, (entry = { promise, resolve: settlers.resolve, reject: settlers.reject }));
    }
    return entry;
  }

  const api = {
    /** The site's address, with a slash at the end. */
    root: script?.src ? new URL("../..", script.src).href : "",

    /** @param {string} path A page's path from the root, perhaps with a query. */
    href: (path) => api.root + path,

    params: () => new URLSearchParams(location.search),

    /** @param {URLSearchParams} params @param {boolean} [push] Whether Back returns to the old ones. */
    setParams(params, push = false) {
      const address = new URL(location.href);
      address.search = String(params);
      history[push ? "pushState" : "replaceState"](history.state, "", address);
    },

    /** @param {string} path @param {boolean} [replace] */
    go: (path, replace = false) => location[replace ? "replace" : "assign"](api.href(path)),

    /** Run `assets/<name>.js`. @param {string} name @returns {Promise<unknown>} */
    fetchScript: (name) =>
      new Promise((onload, onerror) => {
        document.head.append(api.make("script", { src: `${api.root}assets/${name}.js`, onload, onerror }));
      }),

    /** What `assets/<name>.js` provides. It is fetched once, or again after a failure. @param {string} name */
    load(name) {
      const started = loads.has(name);
      const entry = pending(name);
      if (!started) {
        api.fetchScript(name).catch(() => {
          loads.delete(name);
          entry.reject(new Error(`Could not load ${name}`));
        });
      }
      return entry.promise;
    },

    /** @param {string} name @param {unknown} value */
    provide: (name, value) => pending(name).resolve(value),

    /** Fill a text's fragment tokens, as `pages/fragments.py` does.
     * @param {string} text @param {Record<string, string>} fragments @returns {string} */
    expand: (text, fragments) =>
      text.replace(/<!--@(\S+?)( open)?-->/g, (_, key, open) => {
        const fragment = api.expand(fragments[key], fragments);
        return open ? fragment.replace("<details", "<details open") : fragment;
      }),

    /** Make a fragment's links work from this page. @param {string} text */
    relocate: (text) =>
      text.replace(/(<(?:a href|img src|form action)=")~\/([^"]*)/g, (_, start, path) => start + api.href(path)),

    /** An item's page, by its id, folded as `identity.id_key` does. @param {Rulings} rulings @param {string} id */
    pathOf(rulings, id) {
      const key = id.trim().toLowerCase().replaceAll(" ", "-");
      return Object.hasOwn(rulings.ids, key) ? rulings.ids[key] : undefined;
    },

    /** The same rows as the built pages hold. Call `start` on them once they are in the page.
     * @param {Rulings} rulings @param {string[]} paths */
    rows(rulings, paths) {
      const html = api.expand(paths.map((path) => `<!--@row:${path}-->`).join(""), rulings.fragments);
      if (html.includes('<figure class="diagram') && !document.querySelector("body > .sprite")) {
        document.body.insertAdjacentHTML("afterbegin", rulings.fragments.sprite);
      }
      return api.make("template", { innerHTML: api.relocate(html) }).content;
    },

    /**
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Tag} tag @param {Record<string, unknown>} [properties] A name with a hyphen is set as an attribute.
     * @param {(Node | string)[]} children
     */
    make(tag, properties = {}, ...children) {
      const element = document.createElement(tag);
      for (const [name, value] of Object.entries(properties)) {
        if (name.includes("-")) element.setAttribute(name, String(value));
        else Reflect.set(element, name, value);
      }
      element.append(...children);
      return element;
    },

    /** @param {ParentNode} root @param {string} selector */
    all: (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]),

    /** @param {number} number @param {string} noun */
    counted: (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`,

    /** Run this on the page's content, and on whatever is inserted later. @param {(root: Element) => void} starter */
    onInsert: (starter) => void starters.push(starter),

    /** @param {Element} root */
    start: (root) => starters.forEach((starter) => starter(root)),

    /** What goes where something could not be loaded. */
    failure: () =>
      api.make(
        "p",
        { className: "empty", role: "alert" },
        "This could not be loaded. Check the connection, and try again.",
      ),

    /** A setting of this device, or null. @param {string} name @returns {unknown} */
    recall(name) {
      try {
        return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`si-faq:${name}`) ?? "null");
      } catch {
        return null;
      }
    },

    /** @param {string} name @returns {string[]} */
    recallList(name) {
      const list = api.recall(name);
      return Array.isArray(list) ? list.filter((one) => typeof one === "string") : [];
    },

    /** @param {string} name @param {unknown} value */
    remember(name, value) {
      try {
        localStorage.setItem(`si-faq:${name}`, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, JSON.stringify(value));
      }
    },
  };

  api.onInsert((root) => {
    for (const place of api.all(root, "[data-script]")) {
      api
        .load(`js/${place.dataset.script}`)
        .then((fill) => fill(place))
        .catch(() => place.replaceChildren(api.failure()));
    }
  });
  document.addEventListener("DOMContentLoaded", () => api.all(document, "#content").forEach(api.start));
  return api;
})();
