// The fields of a screen: which button they serve, their values, and what of them outlasts a redraw.
const PIECE_BYTES = 2 ** 21;
const MOST_UPLOAD_MIB = 500;
const CONTROLS = "input, select, textarea, button, summary, a, [data-act]";

// Names a control or a box, the same from one drawing to the next.
function keyOf(node) {
  const words = node.matches("button, a, [data-act]") && node.textContent;
  const value = node.type === "checkbox" && node.value;
  const part = node.closest("[data-key]")?.dataset.key;
  return [part, node.tagName, node.type, node.name, node.ariaLabel, value, words].join();
}

const findControl = (body, key) => [...body.querySelectorAll(CONTROLS)].find((control) => keyOf(control) === key);

function redrawKeepingEdits(body, html) {
  const boxesOf = () => [...body.querySelectorAll("details, .scroll")];
  const edited = new Map([...body.querySelectorAll("[data-edited]")].map((field) => [keyOf(field), field]));
  const boxes = new Map(boxesOf().map((box) => [keyOf(box), [box.open, box.scrollTop]]));
  body.innerHTML = html;
  for (const field of body.querySelectorAll("[name]")) {
    if (edited.has(keyOf(field))) field.replaceWith(edited.get(keyOf(field)));
  }
  for (const box of boxesOf()) {
    if (boxes.has(keyOf(box))) [box.open, box.scrollTop] = boxes.get(keyOf(box));
  }
}

// The nearest keyed part around a node that has a match; failing that, the whole screen.
function partWith(node, selector) {
  const part = node.closest("[data-key], .body");
  return part.matches(".body") || part.querySelector(selector) ? part : partWith(part.parentElement, selector);
}

// A field serves the buttons of the nearest part in which a button asks for its name, and no other.
function buttonsOf(field) {
  const asking = `[data-use~="${field.name}"]`;
  const buttons = [...partWith(field, asking).querySelectorAll(asking)];
  return buttons.filter((button) => partWith(button, `[name="${field.name}"]`).contains(field));
}

function fieldsNear(control, name) {
  const named = `[name="${CSS.escape(name)}"], [data-item="${CSS.escape(name)}"]`;
  return [...partWith(control, named).querySelectorAll(named)];
}

const fieldsOf = (button, name) => fieldsNear(button, name).filter((field) => buttonsOf(field).includes(button));

async function valueOf(fields, upload) {
  const kind = fields[0].dataset.as;
  if (kind === "flag") return fields[0].checked;
  if (kind === "mapping") return Object.fromEntries(fields.map((field) => [field.dataset.item, field.value]));
  const texts = [];
  for (const field of fields) {
    if (field.type === "file") for (const file of field.files) texts.push(await upload(file));
    else if (field.type !== "checkbox" || field.checked) texts.push(field.value.trim());
  }
  if (kind !== "lines") return texts.find(Boolean) ?? "";
  const lines = texts.flatMap((text) => text.split("\n")).map((line) => line.trim());
  return [...new Set(lines)].filter(Boolean);
}

// Gives the file's path on the kernel's side. `onProgress` may throw, to stop it.
async function uploadInPieces(file, ask, onProgress) {
  if (file.size > MOST_UPLOAD_MIB * 2 ** 20) {
    throw new Error(`${file.name} is over ${MOST_UPLOAD_MIB} MiB, the most that can be uploaded. Type its path instead.`);
  }
  const total = Math.ceil(file.size / PIECE_BYTES) || 1;
  for (let done = 1; ; done++) {
    const offset = (done - 1) * PIECE_BYTES;
    const piece = await file.slice(offset, offset + PIECE_BYTES).arrayBuffer();
    const { path, error } = await ask({ name: file.name, offset }, [piece]);
    if (error) throw new Error(error);
    if (total > 1) onProgress({ what: `Uploading ${file.name}, in parts`, done, total });
    if (done === total) return path;
  }
}
