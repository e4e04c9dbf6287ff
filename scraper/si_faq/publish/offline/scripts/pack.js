/**
 * Reads what `pack.py` wrote, for the service worker and the single file alike.
 *
 * @typedef {{start: number, end: number, type: string, deflated: boolean}} PackPart
 * @typedef {{title: string, description: string, head: string, skeleton: string, redirect: string | null}} PackPage
 * @typedef {Awaited<ReturnType<Pack["unpackPages"]>>} PackPages
 */

/* exported Pack */
class Pack {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    const lineEnd = bytes.indexOf(10);
    /** @type {Map<string, PackPart>} */
    this.parts = new Map(Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)))));
    this.bytes = bytes.subarray(lineEnd + 1);
    /** @type {Promise<PackPages> | undefined} */
    this.unpacked = undefined;
  }

  /** A part as it is stored, which for a picture is the picture. @param {string} path */
  blob(path) {
    const { start, end, type } = /** @type {PackPart} */ (this.parts.get(path));
    return new Blob([this.bytes.subarray(start, end)], { type });
  }

  /** @param {string} path */
  file(path) {
    const { start, end, type, deflated } = /** @type {PackPart} */ (this.parts.get(path));
    // Not through a Blob, which Safari cannot read in a page opened from disk.
    const stored = new ReadableStream({
      start: (stream) => (stream.enqueue(this.bytes.slice(start, end)), stream.close()),
    });
    const body = deflated ? stored.pipeThrough(new DecompressionStream("deflate")) : stored;
    return new Response(body, { headers: { "Content-Type": type } });
  }

  /** @returns {Promise<PackPages>} */
  pages() {
    return (this.unpacked ??= this.unpackPages());
  }

  /** The same steps as `pages/fragments.py` and `Shell.fill`. */
  async unpackPages() {
    const [site, script] = await Promise.all([this.file(":pages").json(), this.file("assets/data/rulings.js").text()]);
    const quoted = script.slice(script.indexOf("'") + 1, script.lastIndexOf("'"));
    /** @type {Record<string, string>} */
    const fragments = { ...JSON.parse(quoted.replace(/\\(.)/g, "$1")).fragments, ...site.fragments };
    Object.assign(fragments, Object.values(fragments)); // Skeletons name them by number.
    /** @type {Map<string, PackPage>} */
    const byPath = new Map(Object.entries(site.pages));

    /** @param {string} text @returns {string} */
    const expand = (text) =>
      text.replace(/<!--@(\S+?)( open)?-->/g, (_, key, open) =>
        open ? expand(fragments[key]).replace("<details", "<details open") : expand(fragments[key]),
      );

    /** Its links still start with `~/`. @param {PackPage} page */
    function content(page) {
      const text = expand(page.skeleton);
      return text.includes('<figure class="diagram') ? `${text}\n\n${fragments.sprite}\n` : text;
    }

    return {
      content,
      notFound: /** @type {PackPage} */ (byPath.get("404.html")),

      /** Hosts also answer to `a` for `a.html`, to `a/` for `a/index.html`, and some to any case.
       * @param {string} path */
      find: (path) =>
        byPath.get(
          path
            .toLowerCase()
            .replace(/(^|\/)$/, "$1index")
            .replace(/(\.html)?$/, ".html"),
        ),

      /** @param {PackPage} page @param {string} root @returns {string} */
      html(page, root) {
        const located = content(page).replace(/(<(?:a href|img src|form action)=")~\//g, (_, start) => start + root);
        /** @type {Record<string, unknown>} */
        const slots = { ...page, root, content: located };
        const shell = /** @type {string} */ (site.shell);
        return shell.replace(/@@(root|title|description|head|content)@@/g, (_, name) => String(slots[name]));
      },
    };
  }
}
