// The real program in its window, and Chromium at a phone's size. scripts/check-phones sets both up.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const { GAMENIGHT: program, CHROMIUM: browserPath, SCREENSHOTS: screenshots } = process.env;

export const phrases = Object.assign(
  {},
  ...readdirSync("data/lang").map((file) => JSON.parse(readFileSync(join("data/lang", file), "utf8"))),
);

function pattern(key, language) {
  const forms = [phrases[key][language]].flat();
  return new RegExp(forms.map((form) => form.replace(/[.?()+]/g, "\\$&").replace(/\{\w+\}/g, ".+")).join("|"));
}

export function command(...words) {
  return JSON.parse(execFileSync(program, words, { encoding: "utf8" }));
}

class Phone {
  constructor(page) {
    this.page = page;
  }

  control(id) {
    return this.page.locator(`[data-id="${id}"]`).first();
  }

  /** Waits for the table's answer. */
  async tap(id) {
    const ready = `#page:not(.guarded, [data-guarded-id="${id}"])`;
    let landed;
    // A new scene may come just before the finger lands, and the page then rightly ignores the tap.
    do {
      await this.page.waitForSelector(`${ready} [data-id="${id}"]`, { state: "attached" });
      await this.page.evaluate(watchNextTap, ready);
      await this.control(id).tap();
      landed = await (await this.page.waitForFunction(() => window.landed)).jsonValue();
    } while (!landed.wasReady);
    await this.page.waitForSelector(`#page:not([data-taps="${landed.before}"])`);
  }

  async type(text, id) {
    await this.page.waitForSelector("#page:not(.guarded, [data-guarded-id]) input");
    await this.page.fill("input", text);
    await this.control(id).tap();
  }

  async says(key, language = "en") {
    await this.page
      .locator("body")
      .filter({ hasText: pattern(key, language) })
      .waitFor();
  }

  async isToMove() {
    return (await this.page.locator("footer.to-move").count()) > 0;
  }

  /** Asks for a hint, and taps what it marks until the move is made. */
  async followHint() {
    const hinted = this.page.locator(".hinted");
    await this.tap("hint");
    await hinted.first().waitFor();
    for (let taps = 0; (await hinted.count()) > 0; taps++) {
      assert(taps < 40, "the hint goes round in circles");
      await this.tap(await hinted.first().getAttribute("data-id"));
    }
  }

  /** In both languages, where the page has a button for that. */
  async inspect(name) {
    const languages = (await this.control("language").count()) > 0 ? 2 : 1;
    for (let shown = 0; shown < languages; shown++) {
      const language = await this.page.getAttribute("html", "lang");
      if (screenshots) {
        await this.page.waitForLoadState("networkidle");
        await sleep(250);
        await this.page.screenshot({ path: join(screenshots, `${name}-${language}.png`) });
      }
      assert.deepEqual(await this.page.evaluate(layoutFaults), [], `${name} in ${language}`);
      if (languages > 1) await this.tap("language");
    }
  }
}

/** It runs in the page. */
function watchNextTap(ready) {
  window.landed = undefined;
  const note = () => {
    const page = document.querySelector("#page");
    window.landed = { wasReady: page.matches(ready), before: page.dataset.taps };
  };
  document.addEventListener("click", note, { capture: true, once: true });
}

/** It runs in the page. */
function layoutFaults() {
  const faults = [];
  for (const control of document.querySelectorAll("button, input")) {
    const { width, height } = control.getBoundingClientRect();
    const name = control.getAttribute("aria-label") ?? (control.labels[0] ?? control).textContent;
    if (!name) faults.push(`${control.dataset.id} has no name`);
    if (Math.min(width, height) < 43.5 && !control.closest(".whole")) faults.push(`${name} is too small for a thumb`);
  }
  for (const box of document.querySelectorAll("html, header, nav, main, footer, .button, .words")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.textContent.slice(0, 40)} is too wide`);
  }
  if (document.querySelector("nav button") && document.querySelector("main").clientHeight < 250)
    faults.push("there is little room left for the cards");
  return faults;
}

export class Evening {
  folder = mkdtempSync(join(tmpdir(), "gamenight-"));
  faults = [];

  static async begin(test) {
    const evening = new Evening();
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
    evening.browser = await chromium.launch({ executablePath: browserPath, args });
    test.after(async () => {
      await evening.browser.close();
      await evening.kill();
      rmSync(evening.folder, { recursive: true });
      assert.deepEqual(evening.faults, []);
    });
    mkdirSync(join(evening.folder, "gamenight"));
    writeFileSync(join(evening.folder, "gamenight/settings.json"), '{"format": 1, "reduced_motion": true}');
    return evening;
  }

  write(name, document) {
    writeFileSync(join(this.folder, name), JSON.stringify(document));
    return join(this.folder, name);
  }

  saves(folder = "") {
    const path = join(this.folder, "gamenight/saves", folder);
    return readdirSync(path).flatMap((name) => (name.endsWith(".json") ? [join(path, name)] : []));
  }

  async kill() {
    if (this.window?.kill("SIGKILL")) await once(this.window, "exit");
  }

  /** In place of the program that is running. */
  async launch(...words) {
    await this.kill();
    const env = { ...process.env, XDG_DATA_HOME: this.folder, SDL_AUDIODRIVER: "dummy" };
    const stdio = ["ignore", "pipe", "inherit"];
    this.window = spawn(program, [...words, "--lang", "en", "--phones", "127.0.0.1:0"], { env, stdio });
    for await (const line of createInterface(this.window.stdout)) return (this.url = line);
    assert.fail("the program printed no address");
  }

  async openPhone(url = this.url, locale = "en-GB") {
    const viewport = { width: 360, height: 640 };
    const deviceScaleFactor = screenshots ? 2 : 1;
    const page = await this.browser.newPage({ viewport, deviceScaleFactor, isMobile: true, hasTouch: true, locale });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && this.faults.push(line.text()));
    page.on("response", (response) => response.ok() || this.faults.push(`${response.url()}: ${response.status()}`));
    await page.goto(url);
    return new Phone(page);
  }

  /** The host presses Y, and again if the window was not ready for it. */
  async letIn(phone) {
    await phone.says("phone.waiting");
    for (let tries = 0; (await phone.page.getByText(pattern("phone.waiting", "en")).count()) > 0; tries++) {
      assert(tries < 60, "the big screen lets nobody in");
      execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--name", "Game Night", "windowfocus", "key", "y"]);
      await sleep(600);
    }
  }

  async seatPhones(count) {
    const phones = [];
    while (phones.length < count) {
      const phone = await this.openPhone();
      await phone.tap(`player/${phones.push(phone)}`);
      await this.letIn(phone);
    }
    return phones;
  }
}
