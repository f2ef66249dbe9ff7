// What the table sends, as src/phones/messages.cpp writes it. A member that would be empty is left out.

/**
 * @typedef {object} Offer
 * @property {string} [id] What a tap sends. With none, it is only to be read.
 * @property {string} [label]
 * @property {string} [note]
 * @property {string} [icon]
 * @property {"plain" | "lit" | "primary" | "chosen"} emphasis
 * @property {string} [refusal]
 * @property {boolean} [hinted]
 */

/**
 * @typedef {object} Card
 * @property {Offer} offer
 * @property {string} [text]
 * @property {string} [picture]
 * @property {boolean} [isPainting]
 * @property {string} [figure]
 * @property {string} [sign]
 * @property {string} [colour]
 * @property {string} [tag]
 */

/**
 * @typedef {object} Piece
 * @property {[number, number, number, number]} box Its middle and its size, in spaces.
 * @property {string} style
 * @property {string} [picture]
 * @property {string} [text]
 * @property {string} [colour]
 * @property {Offer} [offer]
 */

/**
 * @typedef {object} Board
 * @property {[number, number]} size
 * @property {[number, number]} centre
 * @property {boolean} [showsWhole]
 * @property {Piece[]} pieces
 */

/**
 * @typedef {object} Block
 * @property {string} [heading]
 * @property {string[]} [lines]
 * @property {Card[]} [cards]
 * @property {boolean} [hasSmallCards]
 * @property {Offer[]} [buttons]
 * @property {Board} [board]
 */

/** @typedef {{label: string, mostLetters: number, enter: Offer}} Field */

/**
 * @typedef {object} Screenful
 * @property {string} [token]
 * @property {number} scene
 * @property {number} taps
 * @property {string} language
 * @property {string} offline What to say while the table cannot be reached.
 * @property {string} hintedLabel
 * @property {string} title
 * @property {string} portrait
 * @property {string} [colour]
 * @property {boolean} [isToMove]
 * @property {Offer[]} [tools]
 * @property {Offer[]} [tabs]
 * @property {Block[]} [blocks]
 * @property {Field} [field]
 * @property {string} [heading]
 * @property {string} [text]
 * @property {string} [hint]
 * @property {string} [news]
 * @property {string} [notice]
 * @property {Offer[]} [bar]
 */

export {};
