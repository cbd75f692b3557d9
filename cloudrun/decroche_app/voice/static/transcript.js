// One call's conversation on screen, in the order it was spoken rather than the order it arrived.

import { settings, words } from "./settings.js";

const lines = document.getElementById("transcript");
const pendingLines = document.getElementById("pending");
const announcements = document.getElementById("announcements");

const PIXELS_FROM_THE_END = 32;
const SECONDS = new Intl.NumberFormat(settings.lang, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export class Transcript {
  #unfinished = { caller: null, assistant: null };
  #lastRole = null;
  #untimedReply = null;
  // A reply that began before we had the caller's words: they belong above it.
  #earlyReply = null;
  #pendingShown = "[]";
  #language = settings.lang;

  constructor() {
    lines.replaceChildren();
    announcements.replaceChildren();
  }

  write({ role, text, final }, { mayBeLate, holdReason } = {}) {
    if (role === "caller" && !mayBeLate) this.settleOrder();
    const line = this.#unfinished[role] ?? this.#begin(role);
    fill(line, { text: withUnbrokenPunctuation(text) });
    if (holdReason) fill(line, { note: words.held[holdReason] });
    this.#unfinished[role] = final ? null : line;
    if (final) announce(`${words.roles[role]}. ${text}`);
  }

  /** A latency comes with its reply's first audio, before or after that reply's first words. */
  time(latency) {
    const reply = this.#untimedReply ?? this.#unfinished.assistant ?? this.#begin("assistant");
    fill(reply, { note: describeLatency(latency) });
    this.#untimedReply = null;
    if (latency.kind !== "speech") this.settleOrder();
  }

  endReply() {
    this.#untimedReply = null;
    // A reply whose words never came must not take those of the next one.
    const reply = this.#unfinished.assistant;
    if (reply && !field(reply, "text").textContent) this.#unfinished.assistant = null;
  }

  /** From now on, the caller's words follow the latest reply. */
  settleOrder() {
    this.#earlyReply = null;
  }

  /** Cards follow the call's language, if the clinic speaks it. The rest of the page does not. */
  changeLanguage(language) {
    if (language in settings.cards) this.#language = language;
  }

  /** An appointment, or a series, that was booked, moved or cancelled. */
  addChange({ type, when, later, visit_type, patient }) {
    const title = settings.cards[this.#language].saved[type];
    const card = fromTemplate("booking", { title, when, visit_type, patient });
    if (later.length) field(card, "when").replaceChildren(numberedList([when, ...later]));
    this.#addCard(card);
    announce([title, when, ...later].join(". "));
  }

  addSavedMessage() {
    const title = settings.cards[this.#language].saved.message;
    this.#addCard(fromTemplate("saved", { title }));
    announce(title);
  }

  showPending(texts) {
    const wanted = JSON.stringify(texts);
    if (wanted === this.#pendingShown) return;
    this.#pendingShown = wanted;
    const shown = texts.map((text) => newLine("caller", { text, note: words.page.sending }));
    pendingLines.replaceChildren(...shown);
  }

  #addCard(card) {
    card.lang = this.#language;
    for (const label of card.querySelectorAll("[data-label]")) {
      label.textContent = settings.cards[this.#language].booking[label.dataset.label];
    }
    lines.append(card);
  }

  #begin(role) {
    const line = newLine(role);
    if (role === "caller") this.#placeCallerLine(line);
    else this.#placeReply(line);
    this.#unfinished[role] = line;
    return line;
  }

  #placeCallerLine(line) {
    lines.insertBefore(line, this.#earlyReply);
    if (!this.#earlyReply) this.#lastRole = "caller";
    this.settleOrder();
  }

  #placeReply(line) {
    lines.append(line);
    if (this.#lastRole === "assistant") this.#earlyReply ??= line;
    this.#lastRole = "assistant";
    this.#untimedReply = line;
  }
}

/** Keep the latest line in view, unless the caller has scrolled up to read. */
export function followTheEnd(scroller) {
  let isFollowing = true;
  let lastTop = 0;

  scroller.addEventListener("scroll", () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    if (scrollHeight - scrollTop - clientHeight < PIXELS_FROM_THE_END) isFollowing = true;
    else if (scrollTop < lastTop) isFollowing = false;
    lastTop = scrollTop;
  });

  // The box is watched as well as its content: a notice or a phone's keyboard shrinks it.
  const observer = new ResizeObserver(() => {
    if (isFollowing) scroller.scrollTop = scroller.scrollHeight;
  });
  for (const element of [scroller, ...scroller.children]) observer.observe(element);
}

/** French puts a space before these marks, and a line must not break there. */
function withUnbrokenPunctuation(text) {
  return text.replace(/ (?=[?!:;])/g, "\u00a0");
}

function describeLatency({ kind, ms, after_tool }) {
  const reply = after_tool ? words.latency.after_tool : words.latency.reply;
  const sentence = kind === "greeting" ? words.latency.greeting : reply;
  return sentence.replace("{seconds}", SECONDS.format(ms / 1000));
}

function newLine(role, texts = {}) {
  const line = fromTemplate("line", { speaker: words.roles[role], ...texts });
  line.classList.add(role);
  return line;
}

function fromTemplate(id, texts) {
  const element = document.getElementById(id).content.firstElementChild.cloneNode(true);
  fill(element, texts);
  return element;
}

function numberedList(texts) {
  const list = document.createElement("ol");
  for (const text of texts) list.appendChild(document.createElement("li")).textContent = text;
  return list;
}

function fill(element, texts) {
  for (const [name, text] of Object.entries(texts)) field(element, name).textContent = text;
}

function field(element, name) {
  return element.querySelector(`[data-field="${name}"]`);
}

/** Screen readers get whole sentences here, not every word of a growing line. */
function announce(text) {
  announcements.append(Object.assign(document.createElement("p"), { textContent: text }));
}
