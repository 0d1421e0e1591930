// Shows the kernel's HTML, and sends it each press of a button with the fields that the button names.
const QUICK_MS = 500; // Work that takes longer gets a progress bar.
const FOLLOW_MS = 3000; // So often, the screens look at long work again.
const UNASKED = ""; // Where the note stands for work that no control began.

class Screen {
  notes = new Map();
  presses = new Set();
  otherScreens = new BroadcastChannel("axiskit"); // Those of other notebooks and windows too.
  looking = Promise.resolve();
  followedAt = 0;

  constructor(model, el) {
    this.model = model;
    this.el = el;
    this.body = element("div", { className: "body", tabIndex: -1 });
    el.classList.add("axiskit");
    el.append(this.body);
    this.ask = connect(model, { onLive: (isLive) => this.setLive(isLive), onMessage: (message) => this.hear(message) });
    this.otherScreens.onmessage = () => this.lookAgain();
    model.on("change:html", () => this.drawWhenFree());
    model.on("change:selection", () => this.presses.size || this.ask({})); // It was set from Python.
    this.draw();
  }

  setLive(isLive) {
    this.el.classList.toggle("live", isLive);
    this.el.classList.toggle("dead", !isLive);
    this.body.inert = !isLive;
  }

  hear({ at, progress, changed, ...reply }) {
    if (changed) return this.lookAgain(); // An agent did something.
    const note = this.notes.get(at);
    if (!progress) return note?.isWorking && this.finish(note, reply);
    (note && !note.hasEnded ? note : this.newNote(at)).working(progress);
    if (at !== UNASKED && Date.now() - this.followedAt > FOLLOW_MS) {
      this.followedAt = Date.now();
      this.otherScreens.postMessage("changed");
      this.lookAgain();
    }
  }

  newNote(at) {
    this.keepingFocus(() => this.notes.get(at)?.remove());
    const note = new Note(this.body, at, () => this.ask({ stop: at }));
    this.notes.set(at, note);
    return note;
  }

  dropEndedNotes() {
    for (const note of [...this.notes.values()].filter((note) => note.hasEnded)) {
      note.remove();
      this.notes.delete(note.at);
    }
  }

  // A screen that is out of sight catches up when it shows again. Calls that come during a look make one more.
  lookAgain() {
    if (this.isLookDue || !this.el.checkVisibility()) return;
    this.isLookDue = true;
    this.looking = this.looking.then(async () => {
      this.isLookDue = false;
      const reply = await this.ask({ reload: true, at: UNASKED });
      this.hear({ ...reply, at: UNASKED });
    });
  }

  // A redraw would lose a click between its press and its release, a Korean syllable half typed, or a tick on its way.
  drawWhenFree() {
    if (this.isHeld || this.awaitsQuickReply()) setTimeout(() => this.drawWhenFree(), 100);
    else if (this.drawn !== this.model.get("html")) this.keepingFocus(() => this.draw());
  }

  awaitsQuickReply() {
    return [...this.presses].some((note) => !note.isWorking);
  }

  draw() {
    this.drawn = this.model.get("html");
    this.notes.forEach((note) => note.remove());
    redrawKeepingEdits(this.body, this.drawn);
    markChosen(this.body);
    this.notes.forEach((note) => note.place());
  }

  // Focus that fell back to the notebook would make shortcuts of the next keys.
  keepingFocus(change, fallback = this.body) {
    const focused = document.activeElement;
    if (!this.body.contains(focused)) return change();
    const key = keyOf(focused);
    change();
    const kept = focused !== this.body && focused.isConnected ? focused : findControl(this.body, key);
    (kept ?? (fallback.isConnected ? fallback : this.body)).focus({ preventScroll: true });
  }

  async press(control, { use = "", ...action }) {
    const at = keyOf(control);
    if (action.call && this.presses.has(this.notes.get(at))) return;
    const holder = [...this.notes.values()].find((note) => note.box.contains(control));
    const note = this.newNote(at);
    if (holder) note.standInFor(holder);
    else note.standBy(control);
    const slow = setTimeout(() => note.working(), QUICK_MS);
    this.setPressed(note, true);
    const reply = await this.send(control, note, use, { view: {}, arguments: {}, ...action, at });
    clearTimeout(slow);
    if (reply.field) this.pointAtField(note, reply.field);
    note.reveals = action.pick && !reply.error;
    this.setPressed(note, false);
    this.finish(note, reply);
    if (action.call) this.otherScreens.postMessage("changed");
    if (reply.download) {
      element("a", { download: reply.download, href: URL.createObjectURL(new Blob(reply.attached)) }).click();
    }
  }

  // A browser allows this only on https or on this machine. Elsewhere the text is left selected.
  async copyPrompt(control) {
    const prompt = control.closest(".card").querySelector(".prompt");
    const note = this.newNote(keyOf(control));
    note.standBy(control);
    try {
      await navigator.clipboard.writeText(prompt.value);
      this.finish(note, { said: "<p>Copied. Paste it into your assistant.</p>" });
    } catch {
      prompt.closest("details").open = true;
      this.finish(note, { error: "The browser did not let it be copied. It is selected below: press Ctrl+C or ⌘C." });
      this.body.querySelector(".prompt").select();
    }
  }

  setPressed(note, isPressed) {
    this.presses[isPressed ? "add" : "delete"](note);
    this.el.ariaBusy = String(this.presses.size > 0);
  }

  async send(control, note, use, message) {
    const upload = (file) =>
      uploadInPieces(file, this.ask, (progress) => {
        if (note.isStopped) throw new Error("Stopped. Nothing was added.");
        note.working(progress);
      });
    const named = use.split(" ").filter(Boolean).map((name) => [name, fieldsOf(control, name)]);
    try {
      for (const [name, fields] of named) {
        const value = fields.length ? await valueOf(fields, upload) : [];
        if (value !== "" || !("optional" in fields[0].dataset)) message[message.call ? "arguments" : "view"][name] = value;
      }
    } catch (fault) {
      return { error: fault.message };
    }
    const reply = await this.ask(message);
    const isDone = !reply.error && !reply.stopped;
    if (isDone) named.flatMap(([, fields]) => fields).forEach((field) => delete field.dataset.edited);
    return reply;
  }

  pointAtField(note, name) {
    const control = findControl(this.body, note.at);
    const field = control && fieldsNear(control, name).at(-1);
    if (!field) return;
    for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    note.standBy(field);
  }

  // The new outcome takes the place of the earlier ones. It scrolls into view, with what a pick has opened,
  // unless the analyst has moved on.
  finish(note, reply) {
    const isAttended = this.body.contains(document.activeElement);
    this.keepingFocus(() => {
      if (note.at !== UNASKED) this.dropEndedNotes();
      note.end(reply);
      if (this.awaitsQuickReply() || this.isHeld) note.place();
      else this.draw();
    }, note.box);
    if (isAttended && note.reveals) this.body.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
    if (isAttended && note.box.isConnected) note.box.scrollIntoView({ block: "nearest" });
    // Work that was stopped or refused came back with no new drawing, though the study may have changed.
    if ((reply.stopped || reply.error) && note.at !== UNASKED) this.lookAgain();
  }
}

function listenForPresses(screen) {
  const { body } = screen;
  body.addEventListener("click", ({ target, detail }) => {
    if (target.matches("[data-copy]")) return screen.copyPrompt(target);
    const control = target.closest("[data-act]");
    const action = control && JSON.parse(control.dataset.act);
    // The second click of a double-click may find the next card's button under it.
    if (action && !(action.call && detail > 1)) screen.press(control, action);
  });
  body.addEventListener("keydown", (event) => {
    const isJupyters = event.ctrlKey || event.metaKey || event.key === "Escape";
    if (!isJupyters) event.stopPropagation(); // Or JupyterLab takes a letter for a shortcut.
    if (event.key !== "Enter" || event.isComposing || event.target.matches("textarea")) return;
    if (event.repeat) return event.preventDefault();
    if (!event.target.matches("input[type=text]")) return;
    const offered = buttonsOf(event.target).filter((button) => !button.closest("details:not([open])"));
    if (offered.length === 1) offered[0].click(); // Enter never chooses between two.
  });
  body.addEventListener("input", ({ target }) => target.name && (target.dataset.edited = ""));
  for (const start of ["pointerdown", "compositionstart"]) body.addEventListener(start, () => (screen.isHeld = true));
  for (const end of ["pointerup", "pointercancel", "pointerleave", "compositionend", "change"]) {
    body.addEventListener(end, () => (screen.isHeld = false));
  }
  listenForPicks(body, (control, action) => screen.press(control, action));
}

function render({ model, el }) {
  const screen = new Screen(model, el);
  listenForPresses(screen);
  // An agent or a cell may have changed the study while the analyst looked elsewhere.
  const lookAgain = () => screen.lookAgain();
  const watcher = new IntersectionObserver(([seen]) => seen.isIntersecting && lookAgain());
  watcher.observe(el);
  window.addEventListener("focus", lookAgain);
  return () => {
    watcher.disconnect();
    window.removeEventListener("focus", lookAgain);
    screen.otherScreens.close();
  };
}

export default { render };
