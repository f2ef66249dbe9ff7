import assert from "node:assert/strict";
import { test } from "node:test";
import { command, Evening, phrases } from "./evening.js";

async function playToTheEnd(context, name, seats, script) {
  const evening = await Evening.begin(context);
  await evening.launch(evening.write("game.json", script));
  const phones = await evening.seatPhones(seats);
  const ending = phones[0].page.getByText(phrases["phone.stays-joined"].en);
  let moves = 0;
  while ((await ending.count()) === 0) {
    for (const phone of phones) {
      if (!(await phone.isToMove())) continue;
      assert(++moves < 1000, "the game does not end");
      await phone.followHint();
    }
  }
  await phones[1].inspect(`${name}-ending`);
  const report = command("run", evening.saves("finished")[0]);
  assert.equal(report.to_move, null);
  context.diagnostic(`${moves} moves in ${report.position.turn} turns`);
}

test("three players play a whole game of Kilta by taps", (context) =>
  playToTheEnd(context, "kilta", 3, command("new", "kilta", "--players", "3", "--seed", "7")));

test("two climbers play a whole climb by taps", (context) => {
  const options = ["--giant", "otso", "--climbers", "aino:pathfinder,ilmari:stonebreaker", "--seed", "7"];
  return playToTheEnd(context, "wilds", 2, command("new", "wilds", ...options));
});
