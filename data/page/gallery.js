// The page of `kineo gallery`: a card for each animation, and a closer look at one.
/* global data, make, counted, factsOf, Stage, onSearch, showFaults */

// Cards are made as the page is scrolled, so that a search through a whole game stays quick.
const CARDS_AT_ONCE = 120;

const grid = make("div", "grid");
const end = make("p", "empty");
const stills = document.getElementById("stills");
let matches = [];

function lookCloser(item) {
  const stage = Stage.of(item.preview);
  const count = item.preview.steps.length;
  const frame = make("p", "facts");
  const button = (label, action) => Object.assign(make("button", "button", label), {onclick: action});
  const step = (by) => {
    stage.held = [((stage.held ?? stage.shown ?? [0])[0] + by + count) % count];
  };
  stage.onStep = ([index]) => {
    const [, seconds, name] = item.preview.steps[index];
    frame.textContent = `${index + 1}/${count} \u00b7 ${Math.round(seconds * 1000)} ms ${name ?? ""}`;
  };
  const close = Object.assign(button("Close", () => dialog.close()), {autofocus: true});
  const steppers = [button("\u2039", () => step(-1)), button("\u203a", () => step(1))];
  steppers.forEach((stepper, i) => stepper.setAttribute("aria-label", i ? "Next frame" : "Previous frame"));
  const about = make("div", "", make("h2", "name", item.name), make("p", "file", item.file), frame);
  const dialog = make("dialog", "", stage.element, make("div", "about", about, ...steppers, close));
  dialog.setAttribute("aria-label", item.name);
  dialog.addEventListener("keydown", ({key}) => key in SIDEWAYS && step(SIDEWAYS[key]));
  dialog.addEventListener("click", ({target}) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function cardOf(item) {
  item.card = item.card ?? Object.assign(
    make("button", "card", Stage.of(item.preview).element, make("span", "name", item.name),
      make("span", "file", item.file.split("/").pop()),
      make("span", "facts", factsOf(item.preview))),
    {title: `${item.name}\n${item.file}`, onclick: () => lookCloser(item)});
  return item.card;
}

const nearEnd = new IntersectionObserver((entries) => {
  if (entries.some((entry) => entry.isIntersecting)) addCards();
}, {rootMargin: "800px"});

function addCards() {
  const first = grid.childElementCount;
  grid.append(...matches.slice(first, first + CARDS_AT_ONCE).map(cardOf));
  nearEnd.unobserve(end);
  if (grid.childElementCount < matches.length) nearEnd.observe(end);
}

// Stills wait to be asked for, unless they are all that there is.
function filter(holdsWords) {
  const found = data.items.filter((item) => holdsWords(item.text));
  const moving = found.filter((item) => !item.preview.still);
  const stillCount = found.length - moving.length;
  matches = stills.checked || !moving.length ? found : moving;
  document.getElementById("count").textContent = counted(moving.length, "animation");
  stills.parentElement.hidden = !stillCount || !moving.length;
  stills.nextElementSibling.textContent = counted(stillCount, "still");
  end.textContent = matches.length ? "" : "Nothing matches.";
  grid.replaceChildren();
  addCards();
}

const SIDEWAYS = {ArrowLeft: -1, ArrowRight: 1};

grid.addEventListener("keydown", (event) => {
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const by = {...SIDEWAYS, ArrowUp: -columns, ArrowDown: columns}[event.key];
  if (!by) return;
  event.preventDefault();
  grid.children[[...grid.children].indexOf(event.target) + by]?.focus();
});
document.getElementById("search").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  grid.firstElementChild?.focus();
});

for (const item of data.items) {
  const frames = new Set(item.preview.steps.map(([, , name]) => name ?? ""));
  item.text = [item.name, item.file, ...frames].join("\n").normalize().toLowerCase();
}
showFaults(document.getElementById("main"));
document.getElementById("main").append(grid, end);
stills.addEventListener("change", onSearch(filter));
