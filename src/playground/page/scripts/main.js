// Joins the parts of the page to the feed of one member.

import { Composer } from "./composer.js";
import { offerSkip, showDay } from "./days.js";
import { byId, targetOf } from "./dom.js";
import { offerDrawer } from "./drawer.js";
import { attachFiles } from "./files.js";
import { askForm } from "./form.js";
import { localeOf, localised, showLocales } from "./locale.js";
import { ignoreRepeats } from "./repeats.js";
import { Scroller } from "./scroller.js";
import { follow, send } from "./server.js";
import { showSidebar, showStatus } from "./sidebar.js";
import { keepTimesFresh, setTimeLocale } from "./time.js";
import { Timeline } from "./timeline.js";
import { showWelcome } from "./welcome.js";

/** @implements {Chat} */
class Page {
  /** @type {Set<string>} */
  #unread = new Set();

  /** @param {World} world */
  constructor(world) {
    this.world = world;
    this.scroller = new Scroller();
    this.timeline = new Timeline(this, this.scroller);
    this.composer = new Composer(this);
    offerSkip(this);
    byId("timeline").addEventListener("click", (event) => {
      const channel = targetOf(event, "[data-goes-to]")?.getAttribute("data-goes-to");
      if (channel) this.switchChannel(channel);
    });
  }

  get channel() {
    const { channels } = this.world;
    const chosen = channels.find(({ id }) => id === sessionStorage.getItem("channel"));
    return /** @type {Channel} */ (chosen ?? channels[0]);
  }

  /** @param {News} news */
  hear({ world, messages, written, deleted }) {
    if (world) {
      // What went wrong before a restart, or before the bot came, no longer holds.
      if (messages || !this.world.online) this.composer.complain("");
      this.world = localised(world);
      setTimeLocale(localeOf(world.me));
      this.#show();
    }
    if (messages) this.timeline.reset(messages);
    if (deleted) this.timeline.delete(deleted);
    if (written) this.timeline.write(written);
    if (written && written.channel !== this.channel.id && !written.edited) {
      this.#unread.add(written.channel);
      showSidebar(this, this.#unread);
    }
  }

  /** @param {Deed} deed */
  async perform(deed) {
    this.composer.complain("");
    if (deed.kind === "command") {
      const command = this.world.commands.find(({ path }) => path === deed.path);
      const problem = await attachFiles(command, deed.values);
      if (problem) {
        this.composer.complain(problem);
        return false;
      }
    }
    const pressed = "message" in deed ? deed.message : "";
    if (deed.kind !== "dismiss" && deed.kind !== "skip") this.scroller.expectReply(pressed);
    const { error, form, opener } = await send(this, deed);
    if (error) this.composer.complain(deed.kind === "command" ? `/${deed.path}: ${error}` : error);
    if (form && opener) askForm(form, (values) => this.#submit(opener, values, pressed));
    return !error;
  }

  /**
   * @param {string} opener
   * @param {Values} values
   * @param {string} pressed The id of the message whose control opened the form, if one did.
   */
  async #submit(opener, values, pressed) {
    this.scroller.expectReply(pressed);
    const { error } = await send(this, { kind: "submit", opener, values });
    return error;
  }

  /** @param {string[]} lines */
  async run(lines) {
    for (const line of lines) {
      if (!(await this.composer.run(line))) return;
    }
  }

  /** @param {string} id */
  switchMember(id) {
    sessionStorage.setItem("member", id);
    connect();
  }

  /** @param {string} id */
  switchChannel(id) {
    sessionStorage.setItem("channel", id);
    this.composer.complain("");
    this.#unread.delete(id);
    this.#show();
    this.timeline.show();
  }

  #show() {
    document.title = `${this.world.me.name} · Ludus playground`;
    document.body.dataset.as = this.world.me.name;
    document.body.dataset.in = this.channel.name;
    byId("title").textContent = this.channel.name;
    showStatus(this.world.online ? "online" : "waiting");
    showDay(this.world);
    showSidebar(this, this.#unread);
    showLocales(this);
    showWelcome(this);
    this.composer.show();
  }
}

/** @type {Page | undefined} */
let page;
let stopFollowing = () => {};

function connect() {
  /** @param {News} news */
  const hear = (news) => {
    if (news.world) page ??= new Page(news.world);
    page?.hear(news);
  };
  stopFollowing();
  stopFollowing = follow(sessionStorage.getItem("member") ?? "0", hear, () => showStatus("stopped"));
}

function offerThemes() {
  const { style } = document.documentElement;
  style.colorScheme = localStorage.getItem("theme") ?? "";
  byId("theme").addEventListener("click", () => {
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    localStorage.setItem("theme", style.colorScheme);
  });
}

offerThemes();
offerDrawer();
ignoreRepeats();
keepTimesFresh();
connect();
