// The fields of a screen: which button they serve, their values, and what of them outlasts a redraw.
const MIB = 2 ** 20;
const PIECE_BYTES = 2 * MIB; // Well under the 10 MiB that the server takes in one message.
const MOST_UPLOAD_MIB = 500; // More would be slow to send, and a typed path needs no upload.
const CONTROLS = "input, select, textarea, button, summary, a, [data-act]";
const BOXES = "details, .scroll";

function allIn(node, selector) {
  return [...node.querySelectorAll(selector)];
}

// Names a control or a box, the same from one drawing to the next.
function keyOf(node) {
  const words = node.matches("button, a, [data-act]") && node.textContent;
  const value = node.type === "checkbox" && node.value;
  const part = node.closest("[data-key]")?.dataset.key;
  return [part, node.tagName, node.type, node.name, node.ariaLabel, value, words].join();
}

function findControl(body, key) {
  return allIn(body, CONTROLS).find((control) => keyOf(control) === key);
}

// What was typed, what is open and how far it is scrolled all carry over to the new drawing.
function redrawKeepingEdits(body, html) {
  const edited = new Map();
  for (const field of allIn(body, "[data-edited]")) edited.set(keyOf(field), field);
  const states = new Map();
  for (const box of allIn(body, BOXES)) {
    const { open, scrollTop, scrollLeft } = box;
    states.set(keyOf(box), { open, scrollTop, scrollLeft });
  }

  body.innerHTML = html;

  for (const field of allIn(body, "[name]")) {
    const earlier = edited.get(keyOf(field));
    if (earlier) field.replaceWith(earlier);
  }
  for (const box of allIn(body, BOXES)) {
    const state = states.get(keyOf(box));
    if (state) Object.assign(box, state);
  }
}

// The nearest keyed part around a node that has a match; failing that, the whole screen.
function partWith(node, selector) {
  const part = node.closest("[data-key], .body");
  if (part.matches(".body") || part.querySelector(selector)) return part;
  return partWith(part.parentElement, selector);
}

// A field serves the buttons of the nearest part in which a button asks for its name, and no other.
function buttonsOf(field) {
  const asking = `[data-use~="${field.name}"]`;
  const buttons = allIn(partWith(field, asking), asking);
  return buttons.filter((button) => partWith(button, `[name="${field.name}"]`).contains(field));
}

function fieldsNear(control, name) {
  const named = `[name="${CSS.escape(name)}"], [data-item="${CSS.escape(name)}"]`;
  return allIn(partWith(control, named), named);
}

function fieldsOf(button, name) {
  return fieldsNear(button, name).filter((field) => buttonsOf(field).includes(button));
}

// One argument, from the fields that share its name. Unless they are of another kind, it is the first text given.
async function valueOf(fields, upload) {
  const kind = fields[0].dataset.as;
  if (kind === "flag") return fields[0].checked;
  if (kind === "mapping") {
    const given = fields.filter((field) => field.type !== "checkbox" || field.checked);
    return Object.fromEntries(given.map((field) => [field.dataset.item, field.value]));
  }
  const texts = await textsOf(fields, upload);
  if (kind === "lines") {
    const lines = texts.flatMap((text) => text.split("\n")).map((line) => line.trim());
    return [...new Set(lines)].filter(Boolean);
  }
  return texts.find(Boolean) ?? "";
}

async function textsOf(fields, upload) {
  const texts = [];
  for (const field of fields) {
    if (field.type === "file") {
      for (const file of field.files) texts.push(await upload(file));
    } else if (field.type !== "checkbox" || field.checked) {
      texts.push(field.value.trim());
    }
  }
  return texts;
}

// Gives the file's path on the kernel's side. `onProgress` may throw, to stop it.
async function uploadInPieces(file, ask, onProgress) {
  if (file.size > MOST_UPLOAD_MIB * MIB) {
    const problem = `${file.name} is over ${MOST_UPLOAD_MIB} MiB, the most that can be uploaded.`;
    throw new Error(`${problem} Type its path instead.`);
  }
  const total = Math.max(Math.ceil(file.size / PIECE_BYTES), 1); // An empty file is one piece too.
  let reply;
  for (let done = 1; done <= total; done++) {
    const offset = (done - 1) * PIECE_BYTES;
    const piece = await file.slice(offset, offset + PIECE_BYTES).arrayBuffer();
    reply = await ask({ name: file.name, offset }, [piece]);
    if (reply.error) throw new Error(reply.error);
    if (total > 1) onProgress({ what: `Uploading ${file.name}, in parts`, done, total });
  }
  return reply.path;
}
