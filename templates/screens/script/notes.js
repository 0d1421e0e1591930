// A note stands beside the control that was pressed. It shows the work's progress with Stop, and then its outcome.
const MOST_NOTICES = 10;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const drawnChildren = (parent) => [...parent.children].filter((child) => !child.matches(".note, .note-row"));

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
    const [parent, next] = this.followTrail();
    const inTable = parent.matches("tbody");
    const cell = inTable && element("td", { colSpan: 9 }, this.box);
    parent.insertBefore(inTable ? element("tr", { className: "note-row" }, cell) : this.box, next ?? null);
  }

  followTrail() {
    let parent = this.body;
    for (const { key, tag, index } of this.trail) {
      const children = drawnChildren(parent);
      const child = key ? children.find((other) => other.dataset.key === key) : children[index];
      const isShut = parent !== this.body && child?.matches("details:not([open])");
      if (!child || isShut || child.tagName !== tag || child.dataset.key !== key) return [parent, children[index]];
      parent = child;
    }
    return parent === this.body ? [parent, parent.firstChild] : [parent.parentElement, parent.nextSibling];
  }

  remove() {
    (this.box.closest(".note-row") ?? this.box).remove();
  }

  // With no progress to give, the bar only shows that something is going on.
  working(progress) {
    if (!this.isWorking) {
      this.isWorking = true;
      this.lines = element("div");
      const stop = element("button", { textContent: "Stop" });
      stop.onclick = () => {
        this.isStopped = true;
        Object.assign(stop, { textContent: "Stopping…", ariaDisabled: "true" });
        this.onStop();
      };
      this.box.className = "note working";
      this.box.replaceChildren(this.lines, stop);
      this.place();
    }
    if (progress) this.bars.set(progress.what, progress);
    const bar = ({ what, done, total }) =>
      element("label", {}, `${what}: ${done} of ${total}`, element("progress", { max: total, value: done }));
    const bars = [...this.bars.values()].filter(({ done, total }) => done < total).map(bar);
    this.lines.replaceChildren(...(bars.length ? bars : [element("label", {}, "Working…", element("progress"))]));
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
