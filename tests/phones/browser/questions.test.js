// Every question of both games is reached and answered by taps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Evening, phrases } from "./evening.js";

function kilta(hand, own = {}) {
  const deck = ["cookies", "charm", "gamble", "junk", "junk", "junk"];
  const players = [
    { name: "Aino", hand, deck, discard: ["accordion", "acorn"], ...own },
    { name: "Veikko", hand: ["sabotage", "junk", "junk"], deck, stall: [["swift-broker"], ["cookies"]] },
    { name: "Helmi", hand: ["accordion", "junk"], deck, discard: ["spyglass"] },
  ];
  const market = ["essential-purchase", "cookies", "spyglass", "nuisance", "charm"];
  return { game: "kilta", players, market, market_deck: ["nuisance", "sabotage", "gamble", "acorn"] };
}

// Cards for the questions that only a pack's cards ask.
const inventions = {
  sorter: [
    { do: "move", from: "hand", to: "deck" },
    { do: "move", from: "hand", to: "discard" },
    { do: "move", from: "hand", to: "reserve" },
    { do: "show", from: "hand" },
    { do: "swap", from: "hand", with: { from: "discard" } },
  ],
  caller: [
    { do: "name", what: "number", n: { min: 1, max: 3 }, as: "number" },
    { do: "name", what: "set", as: "named-set" },
    { do: "name", what: "card", as: "named-card" },
    { do: "name", what: "player", among: "everyone", as: "named-player" },
  ],
  waverer: [
    { do: "may", steps: [{ do: "draw" }] },
    { do: "one-of", options: [[{ do: "draw" }], [{ do: "act-again" }]] },
    { do: "pay", n: 1 },
  ],
  seeker: [{ do: "move", from: "deck", depth: 2, n: { max: 1 }, only: { value: 9 }, to: "hand" }],
};
const pack = {
  format: 1,
  game: "kilta",
  sets: [{ id: "inventors", name: "Inventors", colour: "#3b7ea1" }],
  cards: Object.entries(inventions).map(([id, steps]) => ({ id, name: id, set: "inventors", value: 1, steps })),
};

function wilds(own, more = {}) {
  const deck = ["grit", "grit", "grit", "grit", "grit", "grit"];
  const climbers = [
    { name: "Aino", character: "aino", class: "pathfinder", at: "d1", hand: ["rope-swing", "stride"], deck, ...own },
    { name: "Veikko", character: "kullervo", class: "seer", at: "e1", hand: ["poultice"], deck, mushrooms: ["cep"] },
  ];
  const threats = [{ id: "heavy-paw" }, { id: "roar" }];
  return { game: "wilds", giant: "otso", threats, crystals: { d3: 2, j8: 4 }, climbers, ...more };
}

// A word with a dot is a phrase that must show, a number changes the phone, and any other word is tapped.
const rounds = [
  [
    kilta(["spyglass", "acorn", "junk", "flashy-show", "cookies"]),
    `kilta.prompt.turn-help tab/market kilta.price tab/piles kilta.pile.deck tab/rivals kilta.phone.top-discard
    tab/market market/1 kilta.paying clear hand/1 do/play kilta.ask.keep option/card/1 kilta.ask.order-top-first option/enough kilta.prompt.turn
    undo undo phone.undo.stops tab/log seat-note.to-phone 2 kilta.phone.prepare tab/market market/0 do/buy kilta.phone.not-yet`,
  ],
  [kilta(["junk", "junk", "junk"]), "tab/market market/0 do/buy kilta.ask.junk option/number/2 kilta.phone.prepare"],
  [
    kilta(["rotten-food", "junk", "acorn"]),
    "hand/1 do/play kilta.ask.opponent option/seat/2 kilta.ask.plant hand/2 kilta.prompt.turn",
  ],
  [kilta(["nuisance", "junk"]), "hand/1 do/play kilta.ask.opponents option/seat/3 option/enough kilta.prompt.turn"],
  [kilta(["prepaid-good", "junk"]), "hand/1 do/play kilta.ask.slot market/2 kilta.phone.prepare"],
  [kilta(["acorn", "junk"]), "hand/1 do/play kilta.ask.stack-card option/card/2 kilta.prompt.turn"],
  [kilta(["shattered-relic", "junk", "acorn"]), "hand/1 do/play kilta.ask.throw hand/2 kilta.prompt.turn"],
  [kilta(["dirty-exchange", "junk"]), "hand/1 do/play option/seat/2 kilta.ask.give hand/1 kilta.prompt.turn"],
  [kilta(["swift-broker", "junk", "acorn"]), "hand/1 do/play kilta.ask.order hand/3 kilta.prompt.turn"],
  [
    kilta(["blindfold", "junk", "acorn"]),
    `hand/1 do/play option/seat/2 kilta.ask.wager hand/2 2 kilta.ask.guess option/number/5
    1 kilta.ask.value option/number/3 kilta.prompt.turn`,
  ],
  [kilta(["trendsetting", "junk"]), "hand/1 do/play kilta.ask.copy option/card/3 kilta.ask.keep"],
  [kilta(["trendsetting", "junk"]), "do/pass kilta.ask.refill do/done kilta.phone.prepare"],
  [
    kilta(["winter-is-coming", "acorn"], {
      stall: [["stashing-vendor"], ["empty-chest"], ["nostalgic-item"], ["acorn"]],
    }),
    "hand/1 do/build kilta.prompt.build-again do/done kilta.phone.prepare",
  ],
  [
    kilta(["sorter", "junk", "acorn", "cookies", "charm", "gamble"]),
    `hand/1 do/play kilta.ask.to-deck hand/2 kilta.ask.discard hand/1 kilta.ask.reserve hand/1 kilta.ask.card hand/1
    kilta.ask.swap hand/1 kilta.phone.prepare`,
  ],
  [
    kilta(["caller", "junk"]),
    `hand/1 do/play kilta.ask.number option/number/2 kilta.ask.name-set option/number/1 kilta.ask.name-card option/number/1
    kilta.ask.player option/seat/2 kilta.phone.prepare`,
  ],
  [
    kilta(["waverer", "junk", "acorn"]),
    "hand/1 do/play kilta.ask.may option/number/1 kilta.ask.option option/number/1 kilta.ask.pay hand/1 kilta.phone.prepare",
  ],
  [kilta(["great-migration", "junk"]), "hand/1 do/play kilta.ask.label option/number/2"],
  [kilta(["seeker", "junk"]), "hand/1 do/play kilta.ask.none-fits do/done kilta.phone.prepare"],
  [{ ...kilta(["waggle-dance"]), waiting: [{ card: "short-nap", owner: 1 }] }, "kilta.ask.next option/number/1"],
  [
    wilds({}),
    `wilds.do.activate activate/2 wilds.ap-left space/d3 wilds.phone.go go zoom action/strike wilds.do.strike strike/1 zoom
    tab/party wilds.forecast action/end wilds.do.refill discard/1 wilds.discarding action/refill wilds.phone.any-time`,
  ],
  [
    wilds({ damage: 4 }),
    `2 card/2/1 wilds.use.skill use/skill wilds.do.aim-climber aim/1 wilds.phone.any-time
    1 card/1/1 use/skill wilds.do.aim-space space/d3 wilds.phone.aim-here go wilds.do.activate`,
  ],
  [wilds({ at: "d3" }), "climber/1 use/let-go wilds.do.fall action/fall wilds.do.activate"],
  [
    wilds({ at: "a1" }, { mushrooms: { b1: "cep" } }),
    "activate/2 space/c1 go wilds.do.pick-on-way way/pick tab/cards wilds.kind.mushroom",
  ],
  [
    wilds({ at: "d3", damage: 9, hand: [] }),
    "activate action/strike strike/2 wilds.do.end action/finish wilds.risk.defeat risk/agree wilds.defeated",
  ],
  [wilds({ at: null }), "wilds.do.start space/h1 go wilds.do.activate"],
  [
    wilds({ at: null }, { giant: "nakki", threats: [{ id: "fiddle-tune" }], crystals: { f2: 2 } }),
    "wilds.do.start-marked space/h12 go wilds.do.activate",
  ],
];

// The board takes the place of the first, and the others are not questions.
const neverAsked = ["wilds.do.act", "wilds.do.watch", "kilta.ask.unlikely"];

test("the rounds below have every question that there is", () => {
  const reached = rounds.flatMap(([, steps]) => steps.split(/\s+/));
  const questions = Object.keys(phrases).filter((key) => /^(kilta\.ask|wilds\.do)\./.test(key));
  assert.deepEqual(questions.filter((key) => !reached.includes(key)).sort(), neverAsked.sort());
});

test("each question is reached and answered, by phones that stay joined from game to game", async (context) => {
  const evening = await Evening.begin(context);
  let phones;
  for (const [nth, [position, steps]] of rounds.entries()) {
    await evening.kill();
    for (const phone of phones ?? []) await phone.says("phone.offline");
    await evening.launch(evening.write("round.json", { position }), "--pack", evening.write("pack.json", pack));
    phones ??= await evening.seatPhones(2);
    for (const phone of phones) await phone.page.waitForSelector("#offline:empty", { state: "attached" });
    let phone = phones[0];
    await context.test(steps.split(/\s+/).join(" "), async () => {
      for (const step of steps.split(/\s+/)) {
        if (/^\d$/.test(step)) {
          phone = phones[step - 1];
        } else if (step in phrases) {
          await phone.says(step);
          await phone.inspect(`${nth + 10}-${step}`);
        } else {
          await phone.tap(step);
        }
      }
    });
  }
});
