/**
 * Answers a query: the pages, the items, and a doubt if those do not really answer it. No DOM here.
 *
 * @typedef {{query: Query, pages: SearchPage[], places: number[], doubt: string}} Answer
 *   With a `doubt`, which is a sentence for the reader, `places` are only the closest items.
 */

/* exported SearchAnswer */
const SearchAnswer = (() => {
  const FIT = { answers: 0.88, lessPerWord: 0.07, longAnswers: 0.58, close: 0.4, tail: 0.45 };
  const CLOSEST = 5;
  const JUST_TAGGED = 0.3;

  /** @param {SearchIndex} index @param {(place: number) => string} textOf An item's question and answer, as shown. */
  function answerer(index, textOf) {
    const read = SearchQuery.reader(index);
    /** @type {string[]} */
    const spaced = [];

    /** @param {string} phrase */
    function holds(phrase) {
      const terms = phrase.split(" ").map((word) => index.terms.get(word) ?? -1);
      const needed = terms.filter((term) => term >= 0 && !index.isSmall(term));
      const lists = needed.map((term) => index.placesIn(index.data.postings[term]));
      return (/** @type {number} */ place) =>
        !terms.includes(-1) &&
        lists.every((list) => list.has(place)) &&
        (spaced[place] ??= ` ${SearchWords.split(textOf(place)).join(" ")} `).includes(` ${phrase} `);
    }

    /** @param {Postings[]} lists */
    const anyOf = (lists) => new Set(lists.flatMap((postings) => [...index.placesIn(postings).keys()]));

    /** Leaves out what is about another adversary than the one named. @param {Query} query */
    function withoutRivals({ namings, level }) {
      const named =
        level?.adversaries ?? namings.filter((one) => one.sure && one.page.levels.length).map((one) => one.page);
      const theirs = anyOf(named.map((page) => page.items));
      const isAdversary = (/** @type {number} */ page) => index.pages[page].kind === "adversary";
      const isNamed = (/** @type {number} */ page) => namings.some((one) => one.page === index.pages[page]);
      return (/** @type {number} */ place) => {
        const subjects = index.items[place].about.flat();
        if (!named.length || !subjects.some(isAdversary) || subjects.some(isNamed)) return true;
        return !level && theirs.has(place);
      };
    }

    /** For a query that is just a name, perhaps with a level: all that bears on it.
     * @param {Query} query @param {Naming[]} namings @param {Hit[]} hits */
    function byName({ level }, namings, hits) {
      const pages = level?.adversaries ?? namings.map(({ page }) => page);
      const own = anyOf(pages.map((page) => page.items));
      const places = hits.map(({ place }) => place);
      if (level) {
        const atLevel = anyOf(pages.map((page) => page.levels[level.number - 1] ?? []));
        const doubt = nothingAt(level);
        return atLevel.size
          ? { places: places.filter((place) => atLevel.has(place)), doubt: "" }
          : { places: places.filter((place) => own.has(place)), doubt };
      }
      // One word may be meant as a word, as "Ocean" and "Reach" are.
      const isWord = namings[0].slots.length === 1;
      const [theirs, others] = [true, false].map((side) => places.filter((place) => own.has(place) === side));
      const wordOrder = namings[0].sure || namings[0].whole ? [...theirs, ...others] : places;
      if (own.size) return { places: isWord ? wordOrder : theirs, doubt: "" };
      return { places: isWord ? others : [], doubt: unmentioned(pages[0]) };
    }

    /** For a rule term, a category or a product: the best hits for its words, then the rest that is filed under it.
     * @param {SearchPage} page @param {Hit[]} hits @param {(place: number) => boolean} passes */
    function byShelf(page, hits, passes) {
      const best = hits.filter((hit) => hit.fit > 0.6 && hit.score >= hits[0].score * FIT.tail);
      const filed = [...index.placesIn(page.items).keys()].filter(passes);
      return { places: [...new Set([...best.map(({ place }) => place), ...filed])], doubt: "" };
    }

    /** @param {NonNullable<Query["level"]>} level */
    const nothingAt = ({ adversaries, number }) =>
      `No ruling is about level ${number} of ${adversaries.map((page) => page.short).join(" or ")} in particular.`;

    /** @param {SearchPage} page */
    const unmentioned = (page) => `No ruling mentions the ${page.kind} ${page.name}.`;

    /** A doubt if the query is just two or more names, and no ruling brings them together. @param {Query} query */
    function unpaired(query) {
      const named = query.namings.filter(({ page, sure, trust }) => (sure || page.short) && trust > 0.8);
      const first = named.filter((one, at) => !named.slice(0, at).some(({ slots }) => slots.includes(one.slots[0])));
      const pages = [...new Set(first.map(({ page }) => page))];
      if (pages.length < 2 || !SearchPages.isAll({ ...first[0], slots: named.flatMap(({ slots }) => slots) }, query)) {
        return "";
      }
      // A general ruling is tagged with all that it could touch, so a shared tag is not enough.
      const naming = first.map(({ slots }) =>
        named.filter((one) => one.slots.includes(slots[0])).map(({ page }) => index.placesIn(page.items)),
      );
      const namesAll = (/** @type {number} */ place) =>
        naming.every((lists) => lists.some((list) => (list.get(place) ?? 0) > JUST_TAGGED));
      const names = pages.map((page) => page.short || page.name).join(" and ");
      return [...index.items.keys()].some(namesAll) ? "" : `No ruling is about ${names} together.`;
    }

    /** @param {Query} query @param {Hit[]} hits */
    function byFit(query, hits) {
      const { namings, level, slots } = query;
      const score = hits[0]?.score ?? 0;
      const fit = Math.max(0, ...hits.slice(0, 3).map((hit) => hit.fit));
      const places = hits.filter((hit) => hit.score >= score * FIT.tail).map(({ place }) => place);
      const unruled = namings.find((one) => one.sure && one.trust > 0.8 && !one.page.items.length);
      if (unruled && (unruled.slots.length > 2 || fit < 0.9)) return { places, doubt: unmentioned(unruled.page) };
      if (level?.adversaries.every((page) => !page.levels[level.number - 1]?.length)) {
        return { places, doubt: nothingAt(level) };
      }
      // A long question always has words to spare, and a misspelt one cannot score in full.
      const enough = Math.max(FIT.longAnswers, FIT.answers - Math.max(0, slots.length - 3) * FIT.lessPerWord);
      const trusts = slots.map(({ senses }) => Math.max(0.7, ...senses.map((sense) => sense.trust)));
      const trust = trusts.reduce((sum, one) => sum + one, 0) / slots.length;
      const fits = score >= enough * trust || (slots.length < 3 && fit > trust - 0.01);
      const closest = score < FIT.close ? [] : places;
      // One stray word in a long sentence may be chatter. In a few words, it is what the reader asks about.
      const unknown = slots.filter(({ senses }) => !senses.some(({ postings }) => postings.length));
      if (unknown.length && (unknown.length * 4 >= slots.length || !fits)) {
        const words = unknown.slice(0, 3).map(({ word }) => `“${word.slice(0, 30)}”`);
        return { places: closest, doubt: `No ruling mentions ${words.join(" or ")}.` };
      }
      return fits ? { places, doubt: unpaired(query) } : { places: closest, doubt: "No ruling fits that well." };
    }

    /** @param {string} text @param {(place: number) => boolean} passes The reader's filters. @returns {Answer} */
    return function answer(text, passes) {
      const query = read(text);
      const pages = SearchPages.matching(index, query);
      const fair = withoutRivals(query);
      const everything = () => [...index.items.keys()].filter(passes);
      const rank = (/** @type {(place: number) => boolean} */ also) =>
        SearchRank.rank(index, query, (place) => passes(place) && fair(place) && also(place));
      let found;
      if (query.quoted.length) {
        const tests = query.quoted.map(holds);
        const exact = (/** @type {number} */ place) => tests.every((test) => test(place));
        const places = query.slots.length ? rank(exact).map(({ place }) => place) : everything().filter(exact);
        const loose = () =>
          byFit(
            query,
            rank(() => true),
          ).places;
        found = places.length ? { places, doubt: "" } : { places: loose(), doubt: "No ruling has those exact words." };
      } else if (text.trim()) {
        const isThing = (/** @type {Naming} */ one) => !SearchQuery.SHELVES.includes(one.page.kind);
        const named = query.namings.filter((one) => one.trust > 0.6 && SearchPages.isAll(one, query));
        const first = named.filter((one) => one.page === pages[0]);
        const things = first.some(isThing) ? [...first, ...named.filter(isThing)] : [];
        const hits = rank(() => true);
        if (things.length) found = byName(query, things, hits);
        else if (first.length && pages[0].items.length) found = byShelf(pages[0], hits, passes);
        else found = byFit(query, hits);
      } else found = { places: everything(), doubt: "" };
      return { query, pages, doubt: found.doubt, places: found.doubt ? found.places.slice(0, CLOSEST) : found.places };
    };
  }

  return { answerer };
})();
SI.provide("js/search-answer", SearchAnswer);
