// What both pages share: the controls, the clock, and pictures that load once they are in sight.
// A name from a file only ever becomes a text node.
/* exported data, make, counted, factsOf, Preview, Stage, onSearch, showFaults */
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const CELL_SIZES = [96, 132, 176, 248, 360, 520];

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function factsOf(preview) {
  const size = `${preview.size[0]}\u00d7${preview.size[1]}`;
  if (preview.still) return size;
  const time = `${preview.cut ? "first " : ""}${Number(preview.seconds.toFixed(3))} s`;
  return [...(preview.frames ? [counted(preview.frames, "frame")] : []), time, size].join(" \u00b7 ");
}

// The pictures of one clip, stacked in strips. Each step is a picture's number and its seconds.
class Preview {
  constructor(description) {
    Object.assign(this, description);
    this.images = [];
  }

  load() {
    this.images = this.strips.map((src) => Object.assign(new Image(), {src}));
  }

  unload() {
    this.images = [];
  }

  // The last step holds past the end.
  stepAt(seconds) {
    let end = 0;
    const step = this.steps.findIndex(([, length]) => (end += length) > seconds);
    return step < 0 ? this.steps.length - 1 : step;
  }

  // False while the picture is still on its way.
  draw(context, step, x, y) {
    const picture = this.steps[step][0];
    const image = this.images[Math.floor(picture / this.perStrip)];
    if (!image || !image.naturalWidth) return false;
    const {width, height} = this;
    context.drawImage(image, 0, (picture % this.perStrip) * height, width, height, x, y, width, height);
    return true;
  }
}

const clock = {seconds: 0, last: null, paused: false};
const stagesInSight = new Set();
const stageOf = new WeakMap();

const sight = new IntersectionObserver((entries) => {
  for (const entry of entries) stageOf.get(entry.target).setInSight(entry.isIntersecting);
}, {rootMargin: "200px"});

const sizes = new ResizeObserver((entries) => {
  for (const entry of entries) stageOf.get(entry.target).fit();
});

// A box that plays previews. `paint` gets the context and each preview's step, and says if it could.
class Stage {
  constructor(previews, {width, height, seconds}, paint) {
    this.previews = previews.map((preview) => new Preview(preview));
    Object.assign(this, {width, height, seconds, paint});
    this.element = make("span", "picture");
    stageOf.set(this.element, this);
    sight.observe(this.element);
  }

  static of(preview) {
    return new Stage([preview], preview, (context, [own], [step]) => own.draw(context, step, 0, 0));
  }

  // Out of sight it holds no pixels, so that a whole game fits in a phone.
  setInSight(inSight) {
    if (inSight === stagesInSight.has(this)) return;
    stagesInSight[inSight ? "add" : "delete"](this);
    sizes[inSight ? "observe" : "unobserve"](this.element);
    for (const preview of this.previews) preview[inSight ? "load" : "unload"]();
    this.shown = null;
    this.canvas = inSight ? Object.assign(make("canvas", ""), {width: this.width, height: this.height}) : null;
    this.element.replaceChildren(...(inSight ? [this.canvas] : []));
  }

  // Small art is enlarged by a whole number, which keeps its pixels square.
  fit() {
    if (!this.canvas) return;
    const room = Math.min(this.element.clientWidth / this.width, this.element.clientHeight / this.height);
    const zoom = room >= 1 ? Math.floor(room) : room;
    Object.assign(this.canvas.style, {
      width: `${this.width * zoom}px`,
      height: `${this.height * zoom}px`,
      imageRendering: zoom >= 1 ? "pixelated" : "auto",
    });
  }

  show(seconds) {
    const time = this.seconds > 0 ? seconds % this.seconds : 0;
    const steps = this.held ?? this.previews.map((preview) => preview.stepAt(time));
    if (String(steps) === String(this.shown)) return;
    const context = this.canvas.getContext("2d", {willReadFrequently: this.readsPixels});
    context.clearRect(0, 0, this.width, this.height);
    this.shown = this.paint(context, this.previews, steps) ? steps : null;
    this.onStep?.(steps);
  }
}

function tick(now) {
  if (!clock.paused && clock.last !== null) clock.seconds += (now - clock.last) / 1000;
  clock.last = now;
  for (const stage of stagesInSight) stage.show(clock.seconds);
  requestAnimationFrame(tick);
}

function setPaused(paused) {
  clock.paused = paused;
  document.getElementById("pause").setAttribute("aria-pressed", paused);
}

// Calls back now and on each keystroke, with a test for text that holds every word typed.
function onSearch(filter) {
  const search = document.getElementById("search");
  const run = () => {
    const words = search.value.normalize().toLowerCase().split(/\s+/);
    filter((text) => words.every((word) => text.includes(word)));
  };
  search.addEventListener("input", run);
  run();
  return run;
}

function showFaults(parent) {
  const byFile = new Map();
  for (const {file, message} of data.faults) byFile.set(file, [...(byFile.get(file) ?? []), message]);
  if (!byFile.size) return;
  const rows = [...byFile].map(([file, messages]) =>
    make("div", "fault", make("b", "", file), ...messages.map((message) => make("p", "", message))));
  const summary = make("summary", "", `${counted(byFile.size, "file")} could not be shown in full`);
  parent.append(Object.assign(make("details", "faults", summary, ...rows), {open: byFile.size <= 2}));
}

document.title = document.getElementById("title").textContent = data.title;
document.getElementById("pause").addEventListener("click", () => setPaused(!clock.paused));
document.getElementById("zoom").addEventListener("input", ({target}) => {
  document.documentElement.style.setProperty("--cell", `${CELL_SIZES[target.value]}px`);
});
document.getElementById("backgrounds").addEventListener("change", ({target}) => {
  document.body.dataset.background = target.value;
});
document.addEventListener("keydown", (event) => {
  const search = document.getElementById("search");
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.select();
  search.focus();
});
setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
requestAnimationFrame(tick);
