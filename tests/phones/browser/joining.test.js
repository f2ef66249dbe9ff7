import assert from "node:assert/strict";
import { test } from "node:test";
import { command, Evening } from "./evening.js";

test("a guest types the code and a name, which stays text", async (context) => {
  const evening = await Evening.begin(context);
  const [address, code] = (await evening.launch()).split("#");
  const finn = await evening.openPhone(address, "fi-FI");
  await finn.says("phone.code.text", "fi");
  await finn.inspect("code");

  const phone = await evening.openPhone(address);
  await phone.type("AAAAAA", "code");
  await phone.says("phone.code.wrong");
  await phone.inspect("wrong-code");
  await phone.page.waitForTimeout(1100);
  await phone.type(code.toLowerCase(), "code");
  await phone.says("phone.who.name");
  await phone.inspect("name");
  await phone.type("<img src=x>&amp;", "name");
  await phone.says("phone.waiting");
  await phone.inspect("waiting");
  await evening.letIn(phone);
  await phone.says("phone.joined.text");
  await phone.inspect("joined");
  assert.equal(await phone.page.textContent("h1"), "<img src=x>&amp;");
});

test("a phone returns to its seat after a reload, a second scan and a restart", async (context) => {
  const evening = await Evening.begin(context);
  const players = [{ hand: ["spyglass", "junk"], deck: ["junk"] }, { hand: ["acorn"] }];
  await evening.launch(evening.write("game.json", { position: { game: "kilta", players, market: ["charm"] } }));
  const [phone] = await evening.seatPhones(1);
  const hand = () => phone.page.getByRole("button", { name: /Spyglass/ }).waitFor();

  const stranger = await evening.openPhone();
  await stranger.says("phone.has-phone");
  await stranger.inspect("seats");
  assert.doesNotMatch(await stranger.page.content(), /spyglass/i);

  await phone.page.evaluate(() => localStorage.clear());
  await phone.page.reload();
  await hand();
  await phone.page.goto("about:blank");
  await phone.page.goto(evening.url);
  await hand();

  await phone.page.waitForSelector("#page:not(.guarded)");
  await phone.control("do/pass").dblclick({ delay: 30 });
  await phone.says("kilta.phone.prepare");
  while (command("run", evening.saves()[0]).position.turn === 1) await phone.page.waitForTimeout(50);
  await evening.kill();
  await phone.says("phone.offline");
  await evening.launch(evening.saves()[0]);
  await phone.page.waitForSelector("#offline:empty", { state: "attached" });
  await hand();
  await phone.says("kilta.phone.prepare");
  assert.equal(command("run", evening.saves()[0]).position.turn, 2);
});
