// One call, from dialling to hanging up: joins the line, the audio and what the page shows.

import * as controls from "./controls.js";
import * as keypad from "./keypad.js";
import { Line, postTexts } from "./line.js";
import { Microphone } from "./microphone.js";
import { settings } from "./settings.js";
import { Speaker } from "./speaker.js";
import { Transcript } from "./transcript.js";

// The reasons for closing that the assistant has already spoken of, and the notice for each.
const NOTICES_BY_ENDING = new Map([
  ["goodbye", null],
  ["transfer", null],
  ["message_taken", null],
  ["silence", "idle"],
  ["too_long", "too_long"],
  ["engine_error", "engine_unavailable"],
  ["shutdown", "shutting_down"],
]);
// An engine may never announce the end of its turn, and held text must not wait for ever.
const PATIENCE_MS = 5000;

export class Call {
  isOver = false;
  #context = new AudioContext();
  #speaker = new Speaker(this.#context, settings.assistantRate, (at) => this.#reportPlayed(at));
  #turn = new AssistantTurn(() => this.#refresh());
  #outbox = new Outbox();
  #transcript = new Transcript();
  #microphone = null;
  #line;
  #isConnected = false;
  #hasHeldText = false;
  #inputStatus = "by_text";
  #proposal = { open: false, offer_key: false };
  // The server explains itself just before it closes the line.
  #lastWordWasAnError = false;

  /** Call this inside a click or a key press: Safari starts audio nowhere else. */
  constructor() {
    this.resumeSound();
    this.#context.onstatechange = () => this.#refresh();
    this.#line = new Line(settings.linePath, {
      onOpen: () => this.#connected(),
      onAudio: (pcm) => this.#play(pcm),
      onMessage: (message) => this.#receive(message),
      onClose: (reason) => this.#closed(reason),
    });
    controls.clearNotice();
    this.#refresh();
  }

  listen() {
    this.#setInputStatus("asking");
    this.#microphone = new Microphone(this.#context, settings.callerRate, {
      onOpen: () => this.#setInputStatus("by_voice"),
      onFrame: (pcm) => this.#line.sendAudio(pcm),
      onProblem: (problem) => {
        controls.showNotice(problem);
        this.#setInputStatus("by_text");
      },
    });
    this.#microphone.open();
  }

  resumeSound() {
    if (!this.isOver) this.#context.resume();
  }

  type(text) {
    controls.clearNotice(); // It has been read, and a phone's screen needs the room.
    this.#outbox.add(text);
    this.#refresh();
  }

  press(key) {
    this.#line.send({ type: "key", key });
  }

  /** A socket that is open delivers what it was given, even as it closes. */
  async hangUp() {
    const texts = this.#outbox.undelivered;
    controls.clearNotice();
    this.#end();
    for (const text of texts) this.#transcript.write({ role: "caller", text, final: true });
    if (this.#isConnected || texts.length === 0) return;
    if (!(await postTexts(settings.linePath, texts))) {
      controls.showNotice("not_delivered");
      controls.addWhereToCall();
      controls.restoreDraft(texts);
    }
  }

  get #isAssistantSpeaking() {
    return this.#turn.isUnderWay || this.#speaker.isPlaying;
  }

  /** Why the answer to a text must wait, if so. The guard rejects a yes before the read-back. */
  get #holdReason() {
    if (!this.#turn.hasGreeted) return "greeting";
    return this.#proposal.open && this.#isAssistantSpeaking ? "read_back" : null;
  }

  #connected() {
    this.#isConnected = true;
    // Until its first report, the server assumes that we play in real time.
    this.#reportPlayed(0);
  }

  #setInputStatus(status) {
    this.#inputStatus = status;
    this.#refresh();
  }

  #play(pcm) {
    this.#speaker.play(pcm);
    this.#turn.prolong();
    this.#refresh();
  }

  #reportPlayed(seconds) {
    this.#line.send({ type: "played", ms: seconds * 1000 });
    this.#refresh();
  }

  #receive(message) {
    this.#lastWordWasAnError = message.type === "error";
    this.#handlers[message.type]?.(message);
    this.#refresh();
  }

  #handlers = {
    transcript: (message) => this.#transcribe(message),
    latency: (message) => this.#transcript.time(message),
    booked: (message) => this.#transcript.addChange(message),
    moved: (message) => this.#transcript.addChange(message),
    cancelled: (message) => this.#transcript.addChange(message),
    language: ({ language }) => this.#transcript.changeLanguage(language),
    message_saved: () => this.#transcript.addSavedMessage(),
    error: ({ code, message }) => controls.showNotice(code, message),
    proposal: (message) => {
      this.#proposal = message;
    },
    turn_complete: () => {
      keypad.clearDigits();
      this.#endTurn();
    },
    interrupted: () => {
      this.#speaker.clear();
      this.#endTurn();
    },
  };

  #transcribe(message) {
    const { role, text, final } = message;
    if (role === "assistant" && !final) this.#turn.prolong();
    const typed = role === "caller" && final && this.#outbox.acknowledge(text);
    this.#transcript.write(message, { mayBeLate: !typed, holdReason: typed?.holdReason });
  }

  #endTurn() {
    this.#transcript.endReply();
    this.#turn.end();
  }

  #refresh() {
    if (this.isOver) return;
    const holdReason = this.#holdReason;
    if (this.#isConnected) this.#sendTexts(holdReason);
    if (!this.#isAssistantSpeaking) this.#transcript.settleOrder();
    this.#transcript.showPending(this.#outbox.undelivered);
    controls.showStatus(this.#isConnected ? this.#inputStatus : "dialling");
    controls.showConfirm({ isOffered: this.#proposal.offer_key, isEnabled: !holdReason });
    keypad.showAvailable(this.#isConnected);
    controls.showSoundPaused(this.#speaker.isPlaying && this.#context.state !== "running");
  }

  /** Text never waits here: the server checks it for danger at once, and holds only its answer. */
  #sendTexts(holdReason) {
    const hold = Boolean(holdReason);
    if (this.#hasHeldText && !hold) {
      this.#line.send({ type: "release" });
      this.#hasHeldText = false;
    }
    for (const text of this.#outbox.takeUnsent(holdReason)) {
      this.#line.send({ type: "text", text, hold });
      this.#hasHeldText = hold;
    }
  }

  #closed(reason) {
    if (NOTICES_BY_ENDING.has(reason)) {
      const notice = NOTICES_BY_ENDING.get(reason);
      if (notice) controls.showNotice(notice);
    } else if (!this.#lastWordWasAnError) {
      controls.showNotice(this.#isConnected ? "line_dropped" : "line_unreachable");
    }
    const unread = this.#outbox.undelivered;
    if (unread.length > 0 || !NOTICES_BY_ENDING.has(reason)) controls.addWhereToCall();
    this.#end();
    controls.restoreDraft(unread);
  }

  #end() {
    this.isOver = true;
    this.#line.close();
    this.#microphone?.close();
    this.#context.close();
    this.#transcript.showPending([]);
    controls.showStatus("ended");
    controls.showConfirm({ isOffered: false, isEnabled: false });
    keypad.showAvailable(false);
  }
}

/**
 * Whether the assistant has more to say. An empty playback queue does not tell: an engine that is
 * slower than real time lets it run dry between two sentences.
 */
class AssistantTurn {
  isUnderWay = false;
  hasGreeted = false;
  #onEnd;
  #deadline;

  constructor(onEnd) {
    this.#onEnd = onEnd;
  }

  prolong() {
    this.isUnderWay = true;
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.end(), PATIENCE_MS);
  }

  end() {
    clearTimeout(this.#deadline);
    this.isUnderWay = false;
    this.hasGreeted = true;
    this.#onEnd();
  }
}

/** Typed messages, kept until the server echoes them, so that a dropped line loses none. */
class Outbox {
  // Only while the line is connecting.
  #unsent = [];
  #sent = [];

  get undelivered() {
    return [...this.#sent, ...this.#unsent].map(({ text }) => text);
  }

  add(text) {
    this.#unsent.push({ text });
  }

  /** Return the texts that the caller of this must now send. `holdReason` is kept with them. */
  takeUnsent(holdReason) {
    const texts = this.#unsent.splice(0).map(({ text }) => text);
    this.#sent.push(...texts.map((text) => ({ text, holdReason })));
    return texts;
  }

  /** Return the message that this text is the echo of, if there is one. */
  acknowledge(text) {
    const index = this.#sent.findIndex((message) => message.text === text);
    return index >= 0 ? this.#sent.splice(index, 1)[0] : undefined;
  }
}
