/** @type {(a: bigint, b: bigint) => number} */
const ascending = (a, b) => Number(a - b);

/** @type {<Item>(items: Item[]) => Item} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @type {(length: number | bigint) => number[]} */
const indexes = (length) => [...Array(Number(length)).keys()];

/** @type {<Item>(items: Item[], size: number) => Item[][]} */
const chunks = (items, size) => indexes(Math.ceil(items.length / size)).map((chunk) => items.slice(size * chunk, size * (chunk + 1)));
