// Ticks, lists, and clicks and drags on a chart. Each is a pick, of which the kernel makes the screen's selection.

// A chart's first marks come in the order of its rows, and `data-picks` names them.
const marksOf = (figure) => [...figure.querySelector(".role-mark").children];
const picksOf = (figure) => JSON.parse(figure.dataset.picks);

function markChosen(body) {
  for (const figure of body.querySelectorAll("figure[data-picks]")) {
    const chosen = new Set(JSON.parse(figure.dataset.chosen));
    const picks = picksOf(figure);
    marksOf(figure).forEach((mark, number) => mark.classList.toggle("chosen", chosen.has(picks[number])));
  }
  const sentence = body.querySelector(".scroll .chosen");
  const box = sentence?.closest(".scroll");
  if (box && Math.abs(sentence.offsetTop - box.scrollTop - box.clientHeight / 2) > box.clientHeight / 2 - 20) {
    box.scrollTop = sentence.offsetTop - box.clientHeight / 3;
  }
}

function listenForPicks(body, press) {
  body.addEventListener("change", ({ target }) => {
    if (target.matches("input[data-pick]")) press(target, { pick: [target.value], how: target.checked ? "add" : "drop" });
    if (target.matches("select[data-pick]")) press(target, { pick: target.value ? [target.value] : [] });
  });
  body.addEventListener("click", ({ target }) => {
    const figure = target.closest("figure[data-pick=click]");
    const number = figure ? marksOf(figure).indexOf(target) : -1;
    if (number >= 0) press(figure, { pick: [picksOf(figure)[number]] });
  });
  body.addEventListener("pointerdown", (start) => {
    const figure = start.target.closest("figure[data-pick=drag]");
    if (!figure) return;
    const marks = marksOf(figure);
    const between = (value, one, other) => (value - one) * (value - other) <= 0;
    const isInside = (mark, end) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return between(x + width / 2, start.clientX, end.clientX) && between(y + height / 2, start.clientY, end.clientY);
    };
    figure.setPointerCapture(start.pointerId);
    figure.onpointermove = (end) => marks.forEach((mark) => mark.classList.toggle("chosen", isInside(mark, end)));
    figure.onpointerup = (end) => {
      figure.onpointermove = figure.onpointerup = null;
      press(figure, { pick: picksOf(figure).filter((_, number) => isInside(marks[number], end)) });
    };
  });
  // A report's sentences are one stop for Tab, or its verdict buttons would be hundreds of stops away.
  body.addEventListener("keydown", (event) => {
    if (!event.target.matches(".sentence")) return;
    const sentences = [...body.querySelectorAll(".sentence")];
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (step) sentences[sentences.indexOf(event.target) + step]?.focus();
    else if (["Enter", " "].includes(event.key)) event.target.click();
    else return;
    event.preventDefault();
  });
  body.addEventListener("pointerover", ({ target }) => {
    target.closest("figure")?.setAttribute("title", target.matches("path[aria-label]") ? target.ariaLabel : "");
  });
}
