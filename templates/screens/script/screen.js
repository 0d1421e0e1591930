// Shows the kernel's HTML, and sends it each press of a button with the fields that the button names.
const QUICK_MS = 500; // Work that takes longer gets a progress bar.
const FOLLOW_MS = 3000; // So often, the screens look at long work again.
const RETRY_MS = 100; // A redraw that has to wait tries again so soon that nobody notices.
const UNASKED = ""; // Where the note stands for work that no control began.

class Screen {
  notes = new Map();
  presses = new Set();
  otherScreens = new BroadcastChannel("axiskit"); // Those of other notebooks and windows too.
  // A box can be scrolled only once it has a size, which a screen that is hidden has not.
  places = new ResizeObserver((boxes) => boxes.forEach(({ target }) => scrollToMarks(target)));
  looking = Promise.resolve();
  followedAt = 0;

  constructor(model, el) {
    this.model = model;
    this.el = el;
    this.body = element("div", { className: "body", tabIndex: -1 });
    el.classList.add("axiskit");
    el.append(this.body);
    this.ask = connect(model, {
      onLive: (isLive) => this.setLive(isLive),
      onMessage: (message) => this.hear(message),
    });
    this.otherScreens.onmessage = () => this.lookAgain();
    model.on("change:html", () => this.drawWhenFree());
    model.on("change:_study", () => this.forgetTheOldStudy());
    model.on("change:selection", () => {
      if (this.presses.size === 0) this.ask({}); // With no press under way, it was set from Python.
    });
    this.draw();
  }

  hasFocus() {
    return document.hasFocus() && this.body.contains(document.activeElement);
  }

  setLive(isLive) {
    this.el.classList.toggle("live", isLive);
    this.el.classList.toggle("dead", !isLive);
    this.body.inert = !isLive;
  }

  hear({ at, progress, changed, ...reply }) {
    if (changed) {
      this.lookAgain(); // An agent did something.
    } else if (progress) {
      this.showProgress(at, progress);
    } else if (this.notes.get(at)?.isWorking) {
      this.finish(this.notes.get(at), reply);
    }
  }

  showProgress(at, progress) {
    let note = this.notes.get(at);
    if (!note || note.hasEnded) note = this.newNote(at);
    note.working(progress);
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
    const ended = [...this.notes.values()].filter((note) => note.hasEnded);
    for (const note of ended) {
      note.remove();
      this.notes.delete(note.at);
    }
  }

  forgetTheOldStudy() {
    this.dropEndedNotes();
    for (const field of allIn(this.body, "[data-edited]")) delete field.dataset.edited;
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
    if (this.isHeld || this.awaitsQuickReply()) setTimeout(() => this.drawWhenFree(), RETRY_MS);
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
    scrollToChosenText(this.body);
    this.notes.forEach((note) => note.place());
    this.places.disconnect();
    for (const box of allIn(this.body, PLACES)) this.places.observe(box);
  }

  // Focus that fell back to the notebook would make shortcuts of the next keys.
  keepingFocus(change, fallback = this.body) {
    const focused = document.activeElement;
    if (!this.body.contains(focused)) return change();
    const key = keyOf(focused);
    const hadKeys = focused.closest(KEYED);
    change();
    const isStillThere = focused !== this.body && focused.isConnected;
    const same = isStillThere ? focused : findControl(this.body, key);
    const otherwise = (hadKeys && this.body.querySelector(KEYED)) || (fallback.isConnected ? fallback : this.body);
    (same ?? otherwise).focus({ preventScroll: true });
  }

  async press(control, { use = "", ...action }) {
    const at = keyOf(control);
    const isInARow = control.closest("[data-in-a-row]");
    if (action.call && this.presses.has(this.notes.get(at))) return; // Its call is still under way.
    const holder = [...this.notes.values()].find((note) => note.box.contains(control));
    const note = this.newNote(at);
    if (holder) note.standInFor(holder);
    else note.standBy(control);
    const slow = setTimeout(() => note.working(), QUICK_MS);
    this.setPressed(note, true);
    const message = { view: {}, arguments: {}, ...action, at };
    const reply = await this.send(control, note, use, message);
    clearTimeout(slow);
    if (reply.field) this.pointAtField(note, reply.field);
    note.reveals = action.pick && !reply.error;
    this.setPressed(note, false);
    this.finish(note, reply);
    if (action.call && isInARow) this.owesNews = true;
    else if (action.call) this.tellOtherScreens();
    if (reply.download) {
      const href = URL.createObjectURL(new Blob(reply.attached));
      element("a", { download: reply.download, href }).click();
    }
  }

  // After one of many quick decisions this waits until the analyst leaves, or the next key would wait for the others.
  tellOtherScreens() {
    this.owesNews = false;
    this.otherScreens.postMessage("changed");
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
    if (isPressed) this.presses.add(note);
    else this.presses.delete(note);
    this.el.ariaBusy = String(this.presses.size > 0);
  }

  // Adds the values of the fields that `use` names to the message, and gives the kernel's reply.
  async send(control, note, use, message) {
    const onProgress = (progress) => {
      if (note.isStopped) throw new Error("Stopped. Nothing was added.");
      note.working(progress);
    };
    const upload = (file) => uploadInPieces(file, this.ask, onProgress);
    const names = use.split(" ").filter(Boolean);
    const fieldsByName = new Map(names.map((name) => [name, fieldsOf(control, name)]));
    const values = message.call ? message.arguments : message.view;
    try {
      for (const [name, fields] of fieldsByName) {
        const value = fields.length ? await valueOf(fields, upload) : [];
        const isLeftOut = value === "" && "optional" in fields[0].dataset;
        if (!isLeftOut) values[name] = value;
      }
    } catch (fault) {
      return { error: fault.message };
    }
    const reply = await this.ask(message);
    if (!reply.error && !reply.stopped) {
      const sent = [...fieldsByName.values()].flat();
      for (const field of sent) delete field.dataset.edited;
    }
    return reply;
  }

  pointAtField(note, name) {
    const control = findControl(this.body, note.at);
    const field = control && fieldsNear(control, name).at(-1);
    if (!field) return;
    for (const details of allIn(this.body, "details")) {
      if (details.contains(field)) details.open = true;
    }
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
    const opened = note.reveals && this.body.querySelector("[data-reveal]");
    if (isAttended && opened) {
      opened.scrollIntoView({ block: "nearest" });
      if (!document.activeElement.closest(KEYED)) opened.closest(KEYED)?.focus({ preventScroll: true });
    }
    if (isAttended && note.box.isConnected) note.box.scrollIntoView({ block: "nearest" });
    // Work that was stopped or refused came back with no new drawing, though the study may have changed.
    if ((reply.stopped || reply.error) && note.at !== UNASKED) this.lookAgain();
  }
}

function listenForPresses(screen) {
  const { body } = screen;
  body.addEventListener("click", (event) => pressByClick(event, screen));
  body.addEventListener("keydown", (event) => {
    const isJupyters = event.ctrlKey || event.metaKey || event.key === "Escape";
    if (!isJupyters) event.stopPropagation(); // Or JupyterLab takes a letter for a shortcut.
    if (event.key === "Enter") pressByEnter(event);
    else if (screen.presses.size === 0) pressByHotkey(event); // Or it would decide a claim that is not yet shown.
  });
  body.addEventListener("focusout", () => {
    // A redraw gives the focus back at once.
    setTimeout(() => screen.owesNews && !screen.hasFocus() && screen.tellOtherScreens());
  });
  body.addEventListener("input", ({ target }) => {
    if (target.name) target.dataset.edited = "";
  });
  for (const start of ["pointerdown", "compositionstart"]) {
    body.addEventListener(start, () => (screen.isHeld = true));
  }
  for (const end of ["pointerup", "pointercancel", "pointerleave", "compositionend", "change"]) {
    body.addEventListener(end, () => (screen.isHeld = false));
  }
  listenAtTheDesk(body);
  listenForPicks(body, (control, action) => screen.press(control, action));
}

function pressByClick({ target, detail: clickCount }, screen) {
  if (target.matches("[data-copy]")) return screen.copyPrompt(target);
  const control = target.closest("[data-act]");
  if (!control) return;
  const action = JSON.parse(control.dataset.act);
  // The second click of a double-click may find the next card's button under it.
  if (action.call && clickCount > 1) return;
  screen.press(control, action);
}

function pressByEnter(event) {
  if (event.isComposing || event.target.matches("textarea")) return;
  if (event.repeat) return event.preventDefault();
  if (!event.target.matches("input[type=text]")) return;
  const offered = buttonsOf(event.target).filter((button) => !button.closest("details:not([open])"));
  if (offered.length === 1) offered[0].click(); // Enter never chooses between two.
  else event.target.closest(KEYED)?.focus({ preventScroll: true }); // The next letter is a verdict again.
}

function render({ model, el }) {
  const screen = new Screen(model, el);
  listenForPresses(screen);
  // An agent or a cell may have changed the study while the analyst looked elsewhere.
  const lookAgain = () => screen.lookAgain();
  const watcher = new IntersectionObserver(([seen]) => {
    if (seen.isIntersecting) lookAgain();
  });
  watcher.observe(el);
  window.addEventListener("focus", lookAgain);
  return () => {
    watcher.disconnect();
    screen.places.disconnect();
    window.removeEventListener("focus", lookAgain);
    screen.otherScreens.close();
  };
}

export default { render };
