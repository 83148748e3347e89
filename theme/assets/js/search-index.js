// Loads the parts of the search index that a query needs. The compiler writes them to search/.
(() => {
  "use strict";

  // On a large site a short prefix matches more words than are worth loading.
  const COMPLETION_BYTES = 400_000;

  const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

  // By code point, as the compiler sorts. JavaScript's own order differs past U+FFFF.
  function isBefore(first, second) {
    let i = 0;
    while (i < first.length && first[i] === second[i]) i++;
    return (first.codePointAt(i) ?? -1) < (second.codePointAt(i) ?? -1);
  }

  class Index {
    constructor(contents) {
      Object.assign(this, contents);
      this.shards = contents.shards.map(([prefix, name, bytes]) => ({ prefix, name, bytes }));
    }

    load(name) {
      return anchorpressSearch.load(`search/${name}.js?${this.edition}`);
    }

    shardOf(word) {
      return this.shards.findLast(({ prefix }) => !isBefore(word, prefix));
    }

    // A word's postings, each as its distance from the one before.
    async gaps(word) {
      return own((await this.load(this.shardOf(word).name)).words, word);
    }

    async forms(stem) {
      return [stem, ...(own((await this.load(this.shardOf(stem).name)).stems, stem) ?? [])];
    }

    async completions(prefix) {
      const needed = new Set([this.shardOf(prefix)]);
      let budget = COMPLETION_BYTES;
      for (const shard of this.shards) {
        if (shard.prefix.startsWith(prefix) && !needed.has(shard) && shard.bytes <= budget) {
          needed.add(shard);
          budget -= shard.bytes;
        }
      }
      const loaded = await Promise.all([...needed].map(({ name }) => this.load(name)));
      const words = loaded.flatMap((shard) => Object.keys(shard.words));
      return words.filter((word) => word.startsWith(prefix));
    }

    async entry(number) {
      const file = Math.floor(number / this.hitsPerFile);
      const entries = await this.load(`hits/${Math.floor(file / this.filesPerFolder)}/${file}`);
      const [url, kind, status, title, text, context] = entries[number % this.hitsPerFile];
      return { url, kind, status, title, text, context };
    }
  }

  let index;
  anchorpressSearch.index = async () =>
    (index ??= new Index(await anchorpressSearch.load("search/index.js")));
})();
