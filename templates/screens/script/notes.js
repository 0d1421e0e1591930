// A note stands beside the control that was pressed. It shows the work's progress with Stop, and then its outcome.
const MOST_NOTICES = 10; // More would push the screen itself out of sight.
const ALL_COLUMNS = 9; // More than any table has, so that a note spans its row.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The children that the kernel drew, without the notes that were put among them.
function drawnChildren(parent) {
  return [...parent.children].filter((child) => !child.matches(".note, .note-row"));
}

function progressBar({ what, done, total }) {
  const bar = element("progress", { max: total, value: done });
  return element("label", {}, `${what}: ${done} of ${total}`, bar);
}

class Note {
  constructor(body, at, onStop) {
    this.body = body;
    this.at = at;
    this.onStop = onStop;
    this.trail = [];
    this.beside = at;
    this.bars = new Map();
    this.box = element("div", { className: "note", role: "status", tabIndex: -1 });
  }

  // Remembers the way to a control's row, so that the note keeps its place when the row goes.
  standBy(control) {
    const row = control.closest(".row, tr, figure, .fields > *") ?? control;
    this.trail = [];
    for (let node = row; node !== this.body; node = node.parentElement) {
      const siblings = drawnChildren(node.parentElement);
      this.trail.unshift({ key: node.dataset.key, tag: node.tagName, index: siblings.indexOf(node) });
    }
    this.beside = keyOf(control);
  }

  // For a button in another note, such as Undo.
  standInFor(other) {
    this.trail = other.trail;
    this.beside = other.beside;
  }

  place() {
    this.remove();
    if (!this.box.hasChildNodes()) return;
    const control = findControl(this.body, this.beside);
    if (control) this.standBy(control);
    const { parent, before } = this.followTrail();
    let node = this.box;
    if (parent.matches("tbody")) {
      const cell = element("td", { colSpan: ALL_COLUMNS }, this.box);
      node = element("tr", { className: "note-row" }, cell);
    }
    parent.insertBefore(node, before ?? null);
  }

  // Where the note goes: after the row that the trail leads to, or where the trail breaks off.
  followTrail() {
    let node = this.body;
    for (const { key, tag, index } of this.trail) {
      const children = drawnChildren(node);
      const child = key ? children.find((other) => other.dataset.key === key) : children[index];
      const isTheSame = child?.tagName === tag && child.dataset.key === key;
      const isShut = node !== this.body && child?.matches("details:not([open])");
      if (!isTheSame || isShut) return { parent: node, before: children[index] };
      node = child;
    }
    if (node === this.body) return { parent: node, before: node.firstChild };
    return { parent: node.parentElement, before: node.nextSibling };
  }

  remove() {
    (this.box.closest(".note-row") ?? this.box).remove();
  }

  // With no progress to give, the bar only shows that something is going on.
  working(progress) {
    if (!this.isWorking) this.startWorking();
    if (progress) this.bars.set(progress.what, progress);
    const unfinished = [...this.bars.values()].filter(({ done, total }) => done < total);
    if (unfinished.length) this.lines.replaceChildren(...unfinished.map(progressBar));
    else this.lines.replaceChildren(element("label", {}, "Working…", element("progress")));
  }

  startWorking() {
    this.isWorking = true;
    this.lines = element("div");
    const stop = element("button", { textContent: "Stop" });
    stop.onclick = () => {
      this.isStopped = true;
      stop.textContent = "Stopping…";
      stop.ariaDisabled = "true";
      this.onStop();
    };
    this.box.className = "note working";
    this.box.replaceChildren(this.lines, stop);
    this.place();
  }

  // `said` is HTML that the kernel has escaped. Everything else is text.
  end({ said = "", error, notices = [] }) {
    const distinct = [...new Set(notices)];
    const lines = distinct.slice(0, MOST_NOTICES);
    if (distinct.length > lines.length) lines.push(`And ${distinct.length - lines.length} more.`);
    this.isWorking = false;
    this.hasEnded = true;
    this.box.className = error ? "note error" : "note";
    this.box.innerHTML = said;
    if (error) this.box.append(element("p", { textContent: error }));
    if (said || error) this.box.append(...lines.map((line) => element("p", { textContent: line })));
  }
}
