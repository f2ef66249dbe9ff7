// Turns a screenful into elements. Every word and every option comes from the table.
import { element } from "./dom.js";

/** @import { Block, Board, Card, Field, Offer, Piece, Screenful } from "./types.js" */
/** @import { Child } from "./dom.js" */

/**
 * @param {string | undefined} url Of a picture in one colour, which takes that of the text.
 * @returns {Child}
 */
function icon(url) {
  return url && element("span", { class: "icon", "--picture": `url("${url}")` });
}

/**
 * A refused one can still be tapped, and the table then says why.
 * @param {Offer} offer
 * @param {Record<string, string | false | undefined>} attributes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
function control(offer, attributes, ...children) {
  const classes = [attributes["class"], offer.emphasis, offer.refusal && "refused", offer.hinted && "hinted"];
  const all = { ...attributes, class: classes.filter(Boolean).join(" ") };
  if (!offer.id) return element("div", all, ...children);
  const state = {
    "aria-pressed": offer.emphasis === "chosen" && "true",
    "aria-description": offer.refusal,
    "aria-describedby": offer.hinted === true && "hinted-label",
  };
  return element("button", { type: "button", "data-id": offer.id, ...state, ...all }, ...children);
}

/**
 * @param {Offer} offer
 * @returns {HTMLElement}
 */
function button(offer) {
  const label = element("span", { class: "label" }, icon(offer.icon), offer.label);
  return control(offer, { class: "button" }, label, offer.note && element("small", {}, offer.note));
}

/**
 * @param {Offer} offer
 * @returns {HTMLElement}
 */
function tool(offer) {
  return control(offer, { class: "tool", "aria-label": offer.label }, icon(offer.icon));
}

/**
 * @param {Card} card
 * @returns {HTMLElement}
 */
function drawCard(card) {
  const { offer } = card;
  const picture = element(
    "span",
    { class: "picture" },
    card.picture && element("img", { src: card.picture, alt: "", class: card.isPainting === true && "painting" }),
    card.figure && element("span", { class: "figure" }, card.figure, icon(card.sign)),
  );
  const words = element(
    "span",
    { class: "words" },
    element(
      "span",
      { class: "name" },
      element("b", {}, offer.label),
      offer.note && element("small", {}, offer.note),
      card.tag && element("mark", {}, card.tag),
    ),
    card.text && element("span", { class: "text" }, card.text),
  );
  // With the focus, a small card shows its text.
  return control(offer, { class: "card", "--colour": card.colour, tabindex: "0" }, picture, words);
}

/**
 * @param {Piece} piece
 * @returns {HTMLElement}
 */
function drawPiece(piece) {
  const [x, y, width, height] = piece.box.map(String);
  const look = {
    class: `piece ${piece.style}`,
    "--x": x,
    "--y": y,
    "--width": width,
    "--height": height,
    "--colour": piece.colour,
    "--picture": piece.picture && `url("${piece.picture}")`,
  };
  if (piece.offer) return control(piece.offer, { ...look, "aria-label": piece.offer.label });
  return element("span", { ...look, "aria-hidden": "true" }, piece.text);
}

/**
 * @param {Board} board
 * @returns {HTMLElement}
 */
function drawBoard(board) {
  const [columns, rows] = board.size;
  const [x, y] = board.centre;
  const look = { class: board.showsWhole ? "board whole" : "board", "--columns": `${columns}`, "--rows": `${rows}` };
  const view = { class: "view", "data-centre": `${x / columns} ${y / rows} ${board.showsWhole}` };
  return element("div", view, element("div", look, ...board.pieces.map(drawPiece)));
}

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
function drawBlock(block) {
  const { heading, lines = [], cards, buttons, board } = block;
  return element(
    "section",
    { class: board && "with-board" },
    heading && element("h3", {}, heading),
    ...lines.map((line) => element("p", {}, line)),
    board && drawBoard(board),
    buttons && element("div", { class: "buttons" }, ...buttons.map(board ? tool : button)),
    cards && element("div", { class: block.hasSmallCards ? "cards small" : "cards" }, ...cards.map(drawCard)),
  );
}

/**
 * @param {Field} field
 * @returns {HTMLElement}
 */
function drawField(field) {
  const input = element("input", { maxlength: `${field.mostLetters}`, autocomplete: "off", spellcheck: "false" });
  const enter = button(field.enter);
  enter.setAttribute("type", "submit");
  return element("form", { "data-key": field.enter.id }, element("label", {}, field.label, input), enter);
}

/**
 * @param {Screenful} screen
 * @returns {HTMLElement}
 */
export function drawScreen(screen) {
  const { tools = [], tabs = [], blocks = [], bar = [] } = screen;
  const header = element(
    "header",
    { "--colour": screen.colour },
    element("img", { src: screen.portrait, alt: "" }),
    element("h1", {}, screen.title),
    ...tools.map(tool),
  );
  // Another tab starts from its top.
  const key = tabs.find((tab) => tab.emphasis === "chosen")?.id;
  const main = element("main", { "data-key": key }, screen.field && drawField(screen.field), ...blocks.map(drawBlock));
  const footer = element(
    "footer",
    { class: screen.isToMove ? "to-move" : tabs.length > 0 ? "waiting" : "alone" },
    element(
      "div",
      { role: "status" },
      element("p", { class: "news" }, screen.news),
      element("h2", {}, screen.heading),
      element("p", {}, screen.text),
      element("p", { class: "hint" }, screen.hint),
    ),
    element("p", { role: "alert" }, screen.notice),
    element("div", { class: bar.length > 5 ? "buttons many" : "buttons" }, ...bar.map(button)),
  );
  const hinted = element("span", { id: "hinted-label", hidden: "" }, screen.hintedLabel);
  return element("div", {}, header, element("nav", {}, ...tabs.map(button)), main, footer, hinted);
}
