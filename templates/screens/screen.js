// Shows the kernel's HTML, and sends it each press of a button with the fields that the button names.
const PIECE_BYTES = 2 ** 21;
const MOST_UPLOAD_MIB = 500;

function render({ model, el }) {
  const body = document.createElement("div");
  const said = document.createElement("div");
  el.classList.add("axiskit");
  el.append(body);
  said.setAttribute("role", "status");
  const waiting = new Map();
  let busy = false;
  let pressed = false;
  let repeating = false;

  const ask = (message, buffers) =>
    new Promise((resolve, reject) => {
      const number = Math.random();
      waiting.set(number, (reply, attached) => (reply.error ? reject(reply) : resolve({ ...reply, attached })));
      model.send({ ...message, number }, undefined, buffers);
    });

  function say(kind, text) {
    said.querySelector(".progress")?.remove();
    if (text) said.append(Object.assign(document.createElement("p"), { className: kind, textContent: text }));
  }

  // What the analyst typed, opened or scrolled to outlasts a redraw.
  const keyOf = (node) =>
    [node.closest("[data-key]")?.dataset.key, node.name, node.dataset.item, node.type === "checkbox" && node.value].join();
  function draw() {
    const edited = new Map([...body.querySelectorAll("[data-edited]")].map((field) => [keyOf(field), field]));
    const boxes = new Map([...body.querySelectorAll("details, .scroll")].map((box) => [keyOf(box), [box.open, box.scrollTop]]));
    const focus = body.contains(document.activeElement) && document.activeElement.name && keyOf(document.activeElement);
    body.innerHTML = model.get("html");
    if (said.hasChildNodes() && !said.isConnected) el.append(said);
    for (const field of body.querySelectorAll("[name]")) {
      const kept = edited.get(keyOf(field));
      if (kept) field.replaceWith(kept);
      if (keyOf(field) === focus) (kept ?? field).focus({ preventScroll: true });
    }
    for (const box of body.querySelectorAll("details, .scroll")) {
      if (boxes.has(keyOf(box))) [box.open, box.scrollTop] = boxes.get(keyOf(box));
    }
    const chosen = body.querySelector(".scroll .chosen");
    const box = chosen?.closest(".scroll");
    if (box && Math.abs(chosen.offsetTop - box.scrollTop - box.clientHeight / 2) > box.clientHeight / 2 - 20) {
      box.scrollTop = chosen.offsetTop - box.clientHeight / 3;
    }
    repeat();
  }

  // Long work goes in short calls, for as long as the screen asks for another. Clicks get through between them.
  async function repeat() {
    const again = body.querySelector("[data-again]");
    if (!again || repeating) return;
    repeating = true;
    if (!busy) again.after(said);
    try {
      await ask(JSON.parse(again.dataset.again));
      if (!busy) say();
    } catch (fault) {
      say("error", fault.error);
      await ask({ view: { judging: false } });
    }
    repeating = false;
    refresh();
  }

  // A redraw between the press and the release of a button would lose the click.
  const refresh = () => (pressed ? setTimeout(refresh, 100) : busy || draw());

  // The nearest keyed part of the screen around a node that has a match; failing that, the whole screen.
  function partWith(node, selector) {
    const part = node.closest("[data-key]");
    if (!part || !body.contains(part)) return body;
    return part.querySelector(selector) ? part : partWith(part.parentElement, selector);
  }

  // A field serves the buttons of the nearest part in which a button asks for its name, and no other.
  function buttonsOf(field) {
    const asking = `[data-use~="${field.name}"]`;
    const named = `[name="${field.name}"]`;
    const buttons = [...partWith(field, asking).querySelectorAll(asking)];
    return buttons.filter((button) => partWith(button, named).contains(field));
  }

  function fieldsOf(button, name) {
    const named = `[name="${name}"]`;
    return [...partWith(button, named).querySelectorAll(named)].filter((field) => buttonsOf(field).includes(button));
  }

  async function upload(file) {
    if (file.size > MOST_UPLOAD_MIB * 2 ** 20) {
      throw { error: `${file.name} is over ${MOST_UPLOAD_MIB} MiB, the most that can be uploaded. Type its path instead.` };
    }
    for (let offset = 0; ; offset += PIECE_BYTES) {
      say("progress", `Uploading ${file.name}: ${Math.round((100 * offset) / (file.size || 1))}%`);
      const { path } = await ask({ name: file.name, offset }, [await file.slice(offset, offset + PIECE_BYTES).arrayBuffer()]);
      if (offset + PIECE_BYTES >= file.size) return path;
    }
  }

  async function valueOf(fields) {
    const kind = fields[0].dataset.as;
    if (kind === "flag") return fields[0].checked;
    if (kind === "mapping") return Object.fromEntries(fields.map((field) => [field.dataset.item, field.value]));
    const texts = [];
    for (const field of fields) {
      if (field.type === "file") for (const file of field.files) texts.push(await upload(file));
      else if (field.type !== "checkbox" || field.checked) texts.push(field.value.trim());
    }
    if (kind === "lines") return [...new Set(texts.flatMap((text) => text.split("\n")).map((line) => line.trim()))].filter(Boolean);
    return kind === "number" ? Number(texts[0]) : (texts.find(Boolean) ?? "");
  }

  async function act(control, { call, view = {}, use = "", arguments: given = {} }) {
    if (busy) return;
    busy = true;
    el.ariaBusy = "true";
    said.replaceChildren();
    (control.closest(".row, figure") ?? control.closest("table, .scroll") ?? control).after(said);
    say("progress", "Working…");
    const used = new Map(use.split(" ").filter(Boolean).map((name) => [name, fieldsOf(control, name)]));
    try {
      for (const [name, fields] of used) {
        const value = fields.length ? await valueOf(fields) : [];
        if (value !== "" || !("optional" in fields[0].dataset)) (call ? given : view)[name] = value;
      }
      const reply = await ask({ call, view, arguments: given });
      [...used.values()].flat().forEach((field) => delete field.dataset.edited);
      say();
      el.append(said);
      draw();
      if (reply.download) {
        const link = Object.assign(document.createElement("a"), { download: reply.download });
        link.href = URL.createObjectURL(new Blob(reply.attached));
        link.click();
      }
    } catch (fault) {
      const named = `[name="${fault.field}"]`;
      const field = used.get(fault.field)?.at(-1) ?? partWith(control, named).querySelector(named);
      field?.closest("details")?.setAttribute("open", "");
      (field?.closest(".row") ?? field?.closest("label"))?.after(said);
      say("error", fault.error ?? String(fault));
    }
    busy = false;
    el.ariaBusy = "false";
    repeat();
  }

  // A chart's marks come in the order of its rows, and `data-picks` says what each stands for.
  const marksOf = (figure) => [...figure.querySelectorAll(".picked_marks > path")];
  body.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-act]");
    const figure = target.closest("figure[data-pick=click]");
    const position = figure ? marksOf(figure).indexOf(target) : -1;
    if (control) act(control, JSON.parse(control.dataset.act));
    if (position >= 0) act(figure, { view: { picked: JSON.parse(figure.dataset.picks)[position] } });
  });
  body.addEventListener("pointerdown", (start) => {
    const figure = start.target.closest("figure[data-pick=drag]");
    if (!figure) return;
    const between = (value, a, b) => (value - a) * (value - b) <= 0;
    const inside = (mark, end) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return between(x + width / 2, start.clientX, end.clientX) && between(y + height / 2, start.clientY, end.clientY);
    };
    figure.setPointerCapture(start.pointerId);
    figure.onpointermove = (end) => marksOf(figure).forEach((mark) => mark.classList.toggle("chosen", inside(mark, end)));
    figure.onpointerup = (end) => {
      figure.onpointermove = figure.onpointerup = null;
      const marks = marksOf(figure);
      act(figure, { view: { picked: JSON.parse(figure.dataset.picks).filter((_, n) => inside(marks[n], end)) } });
    };
  });
  body.addEventListener("pointerover", ({ target }) => {
    target.closest("figure")?.setAttribute("title", target.matches("path[aria-label]") ? target.ariaLabel : "");
  });
  body.addEventListener("input", ({ target }) => (target.dataset.edited = ""));
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[type=text], span[data-act]")) return;
    const controls = event.target.name ? buttonsOf(event.target) : [event.target];
    const offered = controls.filter((control) => !control.closest("details:not([open])"));
    if (offered.length === 1) offered[0].click(); // Enter never chooses between two.
  });

  body.addEventListener("pointerdown", () => (pressed = true));
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) body.addEventListener(end, () => (pressed = false));

  model.on("change:html", () => repeating || refresh());
  model.on("msg:custom", (message, attached) => {
    waiting.get(message.reply)?.(message, attached);
    waiting.delete(message.reply);
    if ((busy || repeating) && !("reply" in message)) say(message.notice ? "notice" : "progress", message.notice ?? message.progress);
  });
  draw();
  // Another notebook or a worker may have changed the study while this screen was out of sight.
  const watcher = new IntersectionObserver(([seen]) => seen.isIntersecting && !busy && model.send({}));
  watcher.observe(el);
  return () => watcher.disconnect();
}

export default { render };
