/**
 * Puts items in order for a query: all of them by BM25F, then the best again, by a closer reading.
 *
 * @typedef {{place: number, score: number, fit: number}} Hit `fit` is the share of the query that the item satisfies.
 */

/* exported SearchRank */
const SearchRank = (() => {
  const WEIGHT = {
    floor: 0.1,
    fit: 0.2,
    asked: 0.08,
    exact: 0.1,
    said: 0.05,
    pairsAsked: 0.07,
    pairsSaid: 0.05,
    unnamed: 0.06,
    rival: 0.1,
  };
  const READ_CLOSELY = 30;
  const NEAR = 3;

  /** @param {SearchIndex} index @param {Query} query @param {(place: number) => boolean} wanted @returns {Hit[]} */
  function rank(index, query, wanted) {
    const size = index.items.length;
    const total = query.slots.reduce((sum, slot) => sum + slot.need, 0) || 1;
    const [scores, fits] = [new Float32Array(size), new Float32Array(size)];
    const [best, trusts] = [new Float32Array(size), new Float32Array(size)];
    for (const slot of query.slots) {
      for (const { postings, weight, trust } of slot.senses) {
        index.each(postings, (place, strength) => {
          best[place] = Math.max(best[place], weight * (strength + WEIGHT.floor));
          trusts[place] = Math.max(trusts[place], trust);
        });
      }
      for (let place = 0; place < size; place++) {
        scores[place] += best[place] / total;
        fits[place] += (trusts[place] * slot.need) / total;
      }
      for (const list of [best, trusts]) list.fill(0);
    }
    const hits = [];
    for (let place = 0; place < size; place++) {
      const fit = fits[place];
      if (fit && wanted(place)) hits.push({ place, fit, score: scores[place] + fit * WEIGHT.fit });
    }
    const byScore = (/** @type {Hit} */ a, /** @type {Hit} */ b) => b.score - a.score;
    const top = hits.sort(byScore).splice(0, READ_CLOSELY);
    const [wording, subject] = [wordingJudge(index, query, total), subjectJudge(index, query)];
    for (const hit of top) hit.score += wording(index.items[hit.place]) + subject(hit.place);
    return [...top.sort(byScore), ...hits];
  }

  /** Rewards the query's words for being in one sentence, and side by side.
   * @param {SearchIndex} index @param {Query} query @param {number} total */
  function wordingJudge(index, { slots }, total) {
    /** @type {Map<number, [number, number][]>} For a term, each slot that it satisfies, and how well. */
    const satisfies = new Map();
    slots.forEach(({ terms }, slot) => {
      for (const [term, trust] of terms) satisfies.set(term, [...(satisfies.get(term) ?? []), [slot, trust]]);
    });
    const [trusts, seenAt, pairs] = [0, 1, 2].map(() => new Float32Array(slots.length));
    /** @param {Float32Array} shares */
    const shareOf = (shares) => shares.reduce((sum, share, slot) => sum + share * slots[slot].need, 0) / total;

    /** @param {number[][]} sentences */
    function read(sentences) {
      let [most, exact] = [0, 0];
      pairs.fill(0);
      for (const sentence of sentences) {
        trusts.fill(0);
        let matched = 0;
        for (let at = 0; at < sentence.length; at++) {
          const found = satisfies.get(sentence[at]);
          if (!found) continue;
          matched += found[0][1];
          for (const [slot, trust] of found) {
            for (const other of [slot - 1, slot + 1]) {
              const gap = at - seenAt[other] + Number(other > slot);
              if (!trusts[other] || seenAt[other] === at || gap > NEAR) continue;
              const pair = Math.max(slot, other);
              pairs[pair] = Math.max(pairs[pair], Math.min(trust, trusts[other]) / Math.sqrt(gap));
            }
            trusts[slot] = Math.max(trusts[slot], trust);
            seenAt[slot] = at;
          }
        }
        if (!matched) continue;
        const share = shareOf(trusts);
        most = Math.max(most, share);
        exact = Math.max(exact, (share * matched) / sentence.length);
      }
      return { most, exact, pairs: pairs.reduce((sum, pair) => sum + pair, 0) / slots.length };
    }

    return (/** @type {SearchItem} */ item) => {
      const [asked, said] = [read(item.asked), read(item.said)];
      return (
        asked.most * WEIGHT.asked +
        asked.exact * WEIGHT.exact +
        asked.pairs * WEIGHT.pairsAsked +
        Math.max(asked.most, said.most) * WEIGHT.said +
        Math.max(asked.pairs, said.pairs) * WEIGHT.pairsSaid
      );
    };
  }

  /** Marks a ruling down for being about something that the query does not name, and more if it names a rival.
   * @param {SearchIndex} index @param {Query} query */
  function subjectJudge(index, { slots, namings }) {
    const rarity = (/** @type {number} */ term) => index.rarity(index.count(term));

    /** @param {SearchPage} page @returns {number} From 0 to 1. */
    function named(page) {
      let most = 0;
      for (const naming of namings) {
        if (naming.page === page) most = Math.max(most, naming.trust);
        else if (index.pages[naming.page.owner] === page) most = Math.max(most, naming.trust);
      }
      for (const terms of page.names) {
        let found = 0;
        for (const term of terms)
          found += rarity(term) * Math.max(0, ...slots.map((slot) => slot.forms.get(term) ?? 0));
        most = Math.max(most, Math.min(1, found / index.rarity(10)));
      }
      return page.owner < 0 ? most : Math.max(most, named(index.pages[page.owner]) * 0.7);
    }

    const sure = namings.filter((naming) => naming.sure).map(({ page }) => ({ page, own: index.placesIn(page.items) }));
    return (/** @type {number} */ place) => {
      const groups = index.items[place].about.map((group) => group.map((page) => index.pages[page]));
      const unnamed = groups.reduce((sum, group) => sum + 1 - Math.max(...group.map(named)), 0);
      const rival = groups.length && sure.length && !sure.some(({ own }) => own.has(place));
      return -Math.sqrt(unnamed) * WEIGHT.unnamed - (rival ? WEIGHT.rival : 0);
    };
  }

  return { rank };
})();
SI.provide("js/search-rank", SearchRank);
