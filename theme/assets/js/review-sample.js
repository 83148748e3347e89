// Draws a random sample of pairs to review. Each pair is ranked by a hash of the seed and its ID
// alone, so anyone can repeat the draw, and a new edition leaves most of a sample as it was.
window.anchorpressReview.sampling = (() => {
  "use strict";

  // Exports name the method, so it must never change under this name.
  const METHOD = "fnv1a-fmix32";
  const encoder = new TextEncoder();

  // 32-bit FNV-1a, then MurmurHash3's finaliser, without which similar IDs would rank together.
  /** @param {string} text */
  function rank(text) {
    let hash = 0x811c9dc5;
    for (const byte of encoder.encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (hash ^ (hash >>> 16)) >>> 0;
  }

  // The lowest ranks, in the order of the page.
  /** @param {Pair[]} pairs @param {SampleSettings} settings */
  function draw(pairs, { seed, size }) {
    const ranked = pairs.map((pair) => ({ pair, rank: rank(`${seed}\n${pair.id}`) }));
    ranked.sort((one, other) => one.rank - other.rank);
    const drawn = new Set(ranked.slice(0, size).map(({ pair }) => pair));
    return pairs.filter((pair) => drawn.has(pair));
  }

  /** @param {Unchecked} settings @returns {settings is SampleSettings} */
  const isSettings = (settings) =>
    settings?.method === METHOD &&
    typeof settings.seed === "string" &&
    typeof settings.size === "number" &&
    Number.isInteger(settings.size) &&
    settings.size > 0;

  return { METHOD, draw, isSettings };
})();
