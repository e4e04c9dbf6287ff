/**
 * What a query may mean: for each of its words, the terms and the names that would satisfy it.
 *
 * @typedef {{postings: Postings, weight: number, trust: number}} Sense
 * @typedef {{word: string, small: boolean, forms: Map<number, number>, terms: Map<number, number>, senses: Sense[],
 *   need: number}} Slot One word. `forms` are its spellings and `terms` adds their synonyms, each with its trust.
 *   `need` is how much the word matters.
 * @typedef {{page: SearchPage, slots: Slot[], trust: number, whole: boolean, sure: boolean}} Naming
 *   Words that name a page: by its `whole` name or not, and `sure` if they can mean nothing else.
 * @typedef {{text: string, words: Slot[], slots: Slot[], namings: Naming[], quoted: string[],
 *   level?: {number: number, adversaries: SearchPage[]}}} Query `slots` are the words that count.
 */

/* exported SearchQuery */
const SearchQuery = (() => {
  const WORTH = {
    synonym: 1.1,
    everyday: 0.4,
    plain: 0.5,
    phrase: 1.2,
    name: 1.25,
    nameWords: 0.6,
    level: 1.5,
    guessed: 0.6,
  };
  const LONGEST_QUERY = 400;
  const MOST_WORDS = 32;
  const LEVEL_WORDS = ["level", "lvl", "lv", "l"];
  const SHELVES = ["rule term", "category", "product"];

  /** @param {SearchIndex} index */
  function reader(index) {
    const spell = SearchWords.speller(index);
    const { postings } = index.data;
    /** @type {Map<string, Map<number, number>>} All but the last word are the same from one keystroke to the next. */
    const spelt = new Map();

    /** @param {string} word @param {boolean} last @returns {Slot} */
    function slotOf(word, last) {
      const forms = (!last && spelt.get(word)) || spell(word, last);
      if (!last) spelt.set(word, forms);
      const [likeliest] = [...forms].reduce((best, form) => (form[1] > best[1] ? form : best), [Infinity, 0]);
      const small = index.isSmall(likeliest) && (index.terms.has(word) || !last);
      return { word, small, forms, terms: new Map(), senses: [], need: 0 };
    }

    /** Mend a space too many ("power storm") or too few ("sacredsite"). @param {string[]} words @param {boolean} open */
    function slotsOf(words, open) {
      const slots = words.flatMap((word, at) => {
        const slot = slotOf(word, open && at === words.length - 1);
        if (index.initials.has(word) || [...slot.forms.values()].some((trust) => trust > 0.75)) return [slot];
        for (let cut = 3; cut < word.length - 2; cut++) {
          const halves = [word.slice(0, cut), word.slice(cut)];
          const isCommon = (/** @type {string} */ half) => index.count(index.terms.get(half) ?? 0) > 5;
          if (halves.every(isCommon)) return halves.map((half) => slotOf(half, false));
        }
        return [slot];
      });
      slots.slice(1).forEach((slot, at) => {
        const joined = index.terms.get(slots[at].word + slot.word);
        if (!joined || slots[at].small || slot.word.length < 3) return;
        for (const half of [slots[at], slot]) half.forms = new Map([[joined, 0.9], ...half.forms]);
      });
      return slots;
    }

    /** The words from `start` on that spell these terms, passing over small ones.
     * @param {Slot[]} words @param {number} start @param {number[]} terms */
    function follow(words, start, terms) {
      const slots = [];
      let [at, trust] = [start, 1];
      for (const term of terms) {
        while (words[at]?.small && !words[at].forms.has(term)) at++;
        const form = words[at]?.forms.get(term);
        if (!form) return null;
        trust = Math.min(trust, form);
        slots.push(words[at++]);
      }
      return { slots, trust };
    }

    /** @param {Slot} slot */
    function addSpellings(slot) {
      const forms = [...slot.forms].filter(([term]) => !index.isSmall(term));
      const most = Math.max(...forms.map(([, trust]) => trust));
      const likely = forms.filter(([, trust]) => trust === most);
      const count = likely.reduce((sum, [term]) => sum + index.count(term), 0);
      slot.need = index.rarity(Math.min(count, index.items.length / 2));
      for (const [term, trust] of forms) {
        const rarity = index.rarity(index.count(term));
        // A guess is worth little more for being a rare word.
        const weight = Math.min(rarity, slot.need + (rarity - slot.need) * (1 - WORTH.guessed));
        slot.senses.push({ postings: postings[term], weight: weight * trust, trust });
        slot.terms.set(term, trust);
      }
    }

    /** @param {Slot[]} words @param {number} start */
    function addSynonyms(words, start) {
      for (const [term, form] of words[start].forms) {
        for (const [terms, meanings] of form > 0.6 ? (index.synonyms.get(term) ?? []) : []) {
          const found = follow(words, start, terms);
          const slots = found?.slots.filter((slot) => !slot.small) ?? [];
          if (!found || !slots.length) continue;
          const need = slots.reduce((sum, slot) => sum + slot.need, 0);
          for (const [meant, worth] of meanings) {
            const trust = (found.trust * worth) / 100;
            const rarity = index.rarity(index.count(meant));
            const weight =
              Math.min(need, rarity + (need - rarity) * WORTH.everyday, rarity * 2) * trust * WORTH.synonym;
            for (const slot of slots) {
              const share = (slot.need / need) * (terms.length > 1 ? WORTH.phrase : 1);
              slot.senses.push({ postings: postings[meant], weight: weight * share, trust });
              slot.terms.set(meant, Math.max(trust, slot.terms.get(meant) ?? 0));
            }
          }
        }
      }
    }

    /** "Money" is rare in the FAQ, but asks for no more than "Energy" does. @param {Slot} slot */
    function easeEverydayWord(slot) {
      const meant = [...slot.terms].filter(([term, trust]) => trust > 0.8 && !slot.forms.has(term));
      const least = Math.min(slot.need, ...meant.map(([term]) => index.rarity(index.count(term))));
      const need = slot.need + (least - slot.need) * WORTH.plain;
      for (const sense of slot.senses) sense.weight = Math.min(sense.weight, need * WORTH.synonym);
      slot.need = need;
    }

    /** Whether most items that hold the word are among the page's. @param {Slot} slot @param {SearchPage} page */
    function belongsTo(slot, page) {
      const own = index.placesIn(page.items);
      const term = [...page.names, ...page.nicknames].flat().find((one) => slot.forms.has(one)) ?? 0;
      let among = 0;
      index.each(postings[term], (place) => (among += Number(own.has(place))));
      return among >= index.count(term) * 0.75;
    }

    /** @param {Slot[]} words @param {string} text */
    function namingsIn(words, text) {
      /** @type {Naming[]} */
      const namings = [];
      words.forEach((slot, start) => {
        for (const term of slot.forms.keys()) {
          for (const { page, terms, whole } of index.names.get(term) ?? []) {
            const found = follow(words, start, terms);
            if (!found || (terms.length === 1 && (slot.small || (slot.word.length < 4 && found.trust < 1)))) continue;
            const sure =
              !SHELVES.includes(page.kind) && found.trust > 0.6 && (terms.length > 1 || belongsTo(slot, page));
            namings.push({ page, ...found, whole, sure });
          }
        }
        // Initials that spell a word, or nearly do, count for most when they have capitals inside.
        const capitals = (text.match(/\p{L}+/gu) ?? []).some(
          (one) => /.\p{Lu}/u.test(one) && one.toLowerCase() === slot.word,
        );
        for (const page of slot.small ? [] : (index.initials.get(slot.word) ?? [])) {
          const plain = index.terms.has(slot.word) && index.count(index.terms.get(slot.word) ?? 0) > 0;
          const trust = capitals || !slot.forms.size ? 1 : page.kind === "spirit" ? (plain ? 0.6 : 1) : plain ? 0 : 0.5;
          if (trust) namings.push({ page, slots: [slot], trust, whole: false, sure: false });
        }
      });
      // "Heart" in "Guard the Isle's Heart" names nothing of its own.
      const isInside = (/** @type {Naming} */ one) =>
        namings.some(
          ({ slots, sure }) =>
            sure && slots.length > one.slots.length && one.slots.every((slot) => slots.includes(slot)),
        );
      return namings.filter((one) => !isInside(one));
    }

    /** @param {Naming} naming */
    function addName({ page, slots, trust }) {
      const rarity = index.rarity(page.items.length / 2);
      const weight = (WORTH.name * trust * rarity) / slots.length ** (1 - WORTH.nameWords);
      for (const slot of slots) {
        slot.senses.push({ postings: page.items, weight, trust });
        if (!index.terms.has(slot.word) || !slot.terms.size) slot.need = Math.min(slot.need, Math.max(rarity, weight));
      }
    }

    /** "England 5", "L5 England", "England at lvl 5"; but not "England terror level 2". @param {Query} query */
    function addLevel(query) {
      const { words } = query;
      const named = query.namings.filter(({ page, trust }) => page.levels.length && trust > 0.6);
      const isName = (/** @type {Slot} */ slot) => named.some(({ slots }) => slots.includes(slot));
      const follows = (/** @type {number} */ at) => LEVEL_WORDS.includes(words[at - 1]?.word);
      const at = words.findIndex(
        ({ word }, at) =>
          /^[1-9]$/.test(word) && (follows(at) ? !/^(terror|fear)$/.test(words[at - 2]?.word) : isName(words[at - 1])),
      );
      if (at < 0 || !named.length) return;
      // "Habsburg Mining 2" names one Habsburg twice, and the other once.
      const votes = named.map(({ page }) => new Set(named.flatMap((one) => (one.page === page ? one.slots : []))).size);
      const meant = named.filter((_, place) => votes[place] === Math.max(...votes));
      const level = { number: Number(words[at].word), adversaries: [...new Set(meant.map(({ page }) => page))] };
      words[at].need = index.rarity(20);
      const weight = words[at].need * WORTH.level;
      words[at].senses = level.adversaries.map((page) => ({
        postings: page.levels[level.number - 1] ?? [],
        weight,
        trust: 1,
      }));
      if (follows(at)) words[at - 1].small = true;
      query.level = level;
    }

    /** @param {string} typed @returns {Query} */
    return function read(typed) {
      const text = typed.slice(0, LONGEST_QUERY);
      const words = slotsOf(SearchWords.split(text).slice(0, MOST_WORDS), /[\p{L}\p{N}]$/u.test(text));
      // On its way to "Thunderspeaker", "th" is no small word.
      if (words.every((slot) => slot.small) && words.length === 1) words[0].small = false;
      words.filter((slot) => !slot.small).forEach(addSpellings);
      words.forEach((_, start) => addSynonyms(words, start));
      words.forEach(easeEverydayWord);
      const namings = namingsIn(words, text);
      namings.filter(({ page }) => page.kind !== "category" && page.kind !== "rule term").forEach(addName);
      const phrases = [...text.matchAll(/["“”„«»]([^"“”„«»]*)["“”„«»]/g)];
      const quoted = phrases.map(([, phrase]) => SearchWords.split(phrase).join(" ")).filter(Boolean);
      /** @type {Query} */
      const query = { text, words, slots: [], namings, quoted };
      addLevel(query);
      query.slots = words.filter((slot) => !slot.small);
      return query;
    };
  }

  return { reader, SHELVES };
})();
SI.provide("js/search-query", SearchQuery);
