// Shows the kernel's HTML, and sends it each press of a button with the fields that the button names.
const QUICK_MS = 500; // Work that takes longer gets a progress bar.
const FOLLOW_MS = 3000; // So often, the screens look at long work again.

function render({ model, el }) {
  const body = element("div", { className: "body" });
  el.classList.add("axiskit");
  el.append(body);
  const notes = new Map();
  const otherScreens = new BroadcastChannel("axiskit"); // Those of other notebooks and windows too.
  let waits = 0;
  let isHeld = false;
  let drawn = null;
  let followedAt = 0;

  const ask = connect(model, {
    onLive(isLive) {
      el.classList.toggle("live", isLive);
      el.classList.toggle("dead", !isLive);
      body.inert = !isLive;
    },
    onMessage({ at, progress, ...reply }) {
      const note = notes.get(at);
      if (progress) showProgress(note && !note.hasEnded ? note : newNote(at), progress);
      else if (note?.isWorking) finish(note, reply);
    },
  });

  function newNote(at) {
    notes.get(at)?.remove();
    const note = new Note(body, at, () => ask({ stop: at }));
    notes.set(at, note);
    return note;
  }

  function showProgress(note, progress) {
    note.working(progress);
    if (note.at && Date.now() - followedAt > FOLLOW_MS) {
      followedAt = Date.now();
      otherScreens.postMessage("changed");
      lookAgain();
    }
  }

  // A redraw would lose a click between its press and its release, a Korean syllable half typed, or a tick on its way.
  function drawWhenFree() {
    if (isHeld || waits) setTimeout(drawWhenFree, 100);
    else if (drawn !== model.get("html")) draw();
  }

  function draw() {
    const focused = body.contains(document.activeElement) ? document.activeElement : null;
    const focusKey = focused && keyOf(focused);
    const revealed = body.querySelector("[data-reveal]")?.dataset.reveal;
    drawn = model.get("html");
    notes.forEach((note) => note.remove());
    redrawKeepingEdits(body, drawn);
    markChosen(body);
    notes.forEach((note) => note.place());
    if (!focused) return;
    // Focus that fell to the notebook would make its shortcuts of the next keys.
    body.tabIndex = -1;
    (focused.isConnected ? focused : (findControl(body, focusKey) ?? body)).focus({ preventScroll: true });
    const opened = body.querySelector("[data-reveal]");
    if (opened && opened.dataset.reveal !== revealed) opened.scrollIntoView({ block: "nearest" });
  }

  let looking = Promise.resolve();
  let isLookDue = false;
  function lookAgain() {
    if (isLookDue || !el.checkVisibility()) return;
    isLookDue = true;
    looking = looking.then(async () => {
      isLookDue = false;
      const reply = await ask({ reload: true, at: "" });
      if (notes.get("")?.isWorking) finish(notes.get(""), reply);
    });
  }

  function finish(note, reply) {
    const wasLong = note.isWorking;
    const hadFocus = body.contains(document.activeElement);
    note.end(reply);
    if (waits) note.place();
    else draw();
    if (hadFocus && note.box.isConnected) {
      if (document.activeElement === body) note.box.focus({ preventScroll: true });
      if (reply.error || !wasLong) note.box.scrollIntoView({ block: "nearest" });
    }
    if (wasLong && note.at) lookAgain();
  }

  async function readFields(control, note, message, use) {
    const used = [];
    const upload = (file) =>
      uploadInPieces(file, ask, (progress) => {
        if (note.isStopped) throw new Error("Stopped. Nothing was added.");
        note.working(progress);
      });
    const named = use.split(" ").filter(Boolean).map((name) => [name, fieldsOf(control, name)]);
    for (const [name, fields] of named) {
      const value = fields.length ? await valueOf(fields, upload) : [];
      if (value !== "" || !("optional" in fields[0].dataset)) message[message.call ? "arguments" : "view"][name] = value;
      used.push(...fields);
    }
    return used;
  }

  async function press(control, { use = "", ...action }) {
    const earlier = [...notes.values()].find((note) => note.box.contains(control));
    const at = keyOf(control);
    if (action.call && notes.has(at) && !notes.get(at).hasEnded) return;
    const ended = [...notes.values()].filter((note) => note.hasEnded);
    const note = newNote(at);
    if (earlier) Object.assign(note, { trail: earlier.trail, beside: earlier.beside });
    else note.standBy(control);
    const message = { view: {}, arguments: {}, ...action, at };
    const stopWaiting = startWaiting(note);
    let reply;
    try {
      const used = await readFields(control, note, message, use);
      reply = await ask(message);
      if (!reply.error) used.forEach((field) => delete field.dataset.edited);
    } catch (fault) {
      reply = { error: fault.message };
    }
    stopWaiting();
    if (body.contains(document.activeElement) && !document.activeElement.isSameNode(body)) keepFocusOutOf(ended, note);
    for (const old of ended) {
      old.remove();
      if (notes.get(old.at) === old) notes.delete(old.at);
    }
    if (reply.field) pointAtField(note, reply.field);
    finish(note, reply);
    if (action.call) otherScreens.postMessage("changed");
    if (reply.download) element("a", { download: reply.download, href: URL.createObjectURL(new Blob(reply.attached)) }).click();
  }

  function keepFocusOutOf(...leaving) {
    if (!leaving.flat().some((note) => note.box.contains(document.activeElement))) return;
    body.tabIndex = -1;
    body.focus({ preventScroll: true });
  }

  let pending = 0;
  function startWaiting(note) {
    let isQuick = true;
    const turnSlow = () => {
      waits -= isQuick;
      isQuick = false;
    };
    const timer = setTimeout(() => {
      turnSlow();
      note.working();
    }, QUICK_MS);
    waits++;
    el.ariaBusy = String(++pending > 0);
    return () => {
      clearTimeout(timer);
      turnSlow();
      el.ariaBusy = String(--pending > 0);
    };
  }

  function pointAtField(note, name) {
    const control = findControl(body, note.at);
    const field = control && fieldsNear(control, name).at(-1);
    if (!field) return;
    for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    note.standBy(field);
  }

  body.addEventListener("click", ({ target, detail }) => {
    const control = target.closest("[data-act]");
    const action = control && JSON.parse(control.dataset.act);
    // The second click of a double-click may find the next card's button under it.
    if (action && !(action.call && detail > 1)) press(control, action);
  });
  body.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation(); // Or JupyterLab takes the key for a shortcut.
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.repeat) return event.preventDefault();
    if (!event.target.matches("input[type=text], span[data-act]")) return;
    const controls = event.target.name ? buttonsOf(event.target) : [event.target];
    const offered = controls.filter((control) => !control.closest("details:not([open])"));
    if (offered.length === 1) offered[0].click(); // Enter never chooses between two.
  });
  body.addEventListener("input", ({ target }) => target.name && (target.dataset.edited = ""));
  for (const start of ["pointerdown", "compositionstart"]) body.addEventListener(start, () => (isHeld = true));
  for (const end of ["pointerup", "pointercancel", "pointerleave", "compositionend", "change"]) {
    body.addEventListener(end, () => (isHeld = false));
  }
  listenForPicks(body, press);
  model.on("change:html", drawWhenFree);
  model.on("change:selection", () => pending || ask({}));
  draw();

  // An agent or a cell may have changed the study while this screen was out of sight.
  const watcher = new IntersectionObserver(([seen]) => seen.isIntersecting && lookAgain());
  watcher.observe(el);
  otherScreens.onmessage = lookAgain;
  window.addEventListener("focus", lookAgain);
  return () => {
    watcher.disconnect();
    otherScreens.close();
    window.removeEventListener("focus", lookAgain);
  };
}

export default { render };
