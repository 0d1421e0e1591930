// The desk of a review: the keys that press its buttons, and the way from a figure to its place in the source.
const KEYED = "[data-keys]";
const PLACES = ".place > .scroll";
const MARKS = "[data-rank]";

function pressByHotkey(event) {
  const part = event.target.closest(KEYED);
  const isTyping = event.isComposing || event.target.matches("input, select, textarea");
  const isCombined = event.ctrlKey || event.metaKey || event.altKey;
  if (!part || isTyping || isCombined || event.repeat) return;
  // A Korean or a Russian keyboard has other letters, so there the key's place counts.
  const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const button = allIn(part, "[aria-keyshortcuts]").find((each) => each.ariaKeyShortcuts === letter);
  if (!button) return;
  event.preventDefault();
  // Nobody decides what they cannot see.
  const top = part.querySelector(".desk .head");
  if (isInSight(button) && isInSight(top)) button.click();
  else part.querySelector(".desk").scrollIntoView({ block: "nearest" });
}

function isInSight(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

function edgesAround(nodes) {
  const all = nodes.map((node) => node.getBoundingClientRect());
  const least = (side) => Math.min(...all.map((edges) => edges[side]));
  const most = (side) => Math.max(...all.map((edges) => edges[side]));
  return { left: least("left"), top: least("top"), right: most("right"), bottom: most("bottom") };
}

// In each direction, it centres the first of the `choices` that fits. A choice is some nodes.
function centre(box, ...choices) {
  const frame = box.getBoundingClientRect();
  const spans = choices.filter((nodes) => nodes.length).map(edgesAround);
  const across = spans.find(({ left, right }) => right - left <= box.clientWidth) ?? spans.at(-1);
  const down = spans.find(({ top, bottom }) => bottom - top <= box.clientHeight) ?? spans.at(-1);
  box.scrollLeft += (across.left + across.right - box.clientWidth) / 2 - frame.left;
  box.scrollTop += (down.top + down.bottom - box.clientHeight) / 2 - frame.top;
}

// With as much of their headings as there is room for, and at the least the best mark. A box that was scrolled stays.
function scrollToMarks(box) {
  const marks = allIn(box, MARKS).sort((one, other) => one.dataset.rank - other.dataset.rank);
  if (!marks.length || box.scrollTop || box.scrollLeft) return;
  const headings = allIn(box, "[data-to-read], .caption, .cells tr:first-child > :first-child");
  centre(box, [...headings, ...marks], marks, marks.slice(0, 1));
}

function light(desk, marks) {
  for (const mark of allIn(desk, MARKS)) mark.classList.toggle("lit", marks.includes(mark));
  for (const mark of marks.toReversed()) {
    if (isInSight(mark)) continue;
    const place = mark.closest(PLACES);
    if (place) centre(place, [mark]);
    if (!isInSight(mark)) centre(desk.querySelector("[data-key=sources] > .scroll"), [mark]);
  }
}

function followLead({ target }) {
  const { leadsTo, goesTo } = target.dataset;
  const desk = target.closest(".desk");
  if (leadsTo) light(desk, allIn(desk, `[data-figure="${CSS.escape(leadsTo)}"]`));
  else if (goesTo) light(desk, allIn(target.closest(".place"), `[data-rank="${goesTo}"]`));
}

// What was clicked stays under the pointer.
function zoom({ target, clientX, clientY }) {
  const sheet = target.closest(".sheet");
  if (!sheet) return;
  const before = sheet.getBoundingClientRect();
  sheet.classList.toggle("zoomed");
  const after = sheet.getBoundingClientRect();
  const growth = after.width / before.width;
  const x = after.left + (clientX - before.left) * growth;
  const y = after.top + (clientY - before.top) * growth;
  sheet.parentElement.scrollBy(x - clientX, y - clientY);
}

function listenAtTheDesk(body) {
  for (const kind of ["click", "focusin"]) body.addEventListener(kind, followLead);
  body.addEventListener("click", zoom);
}
