// What finder.lua writes into finder-entries.js.

type FinderEntry = [words: string, kind: string, address: string, page: string];

declare const FINDER_ENTRIES: FinderEntry[];
