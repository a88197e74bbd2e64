// The page of `kineo diff`: a summary, and then each change as old, new and the difference.
/* global data, make, counted, factsOf, Stage, onSearch, showFaults */

const ALARM = [255, 61, 129, 255];
const GHOST = 0.25;
const MOST_LISTED = 30;

// The box that holds both versions when they are aligned: animations on their anchors, and
// frames on their corners.
function boxRound(previews) {
  const most = (measure) => Math.max(...previews.map(measure));
  const pin = (preview) => preview.corner ?? preview.anchor;
  const x = most((preview) => pin(preview)[0]);
  const y = most((preview) => pin(preview)[1]);
  const place = (preview) => [Math.round(x - pin(preview)[0]), Math.round(y - pin(preview)[1])];
  return {
    place,
    width: most((preview) => place(preview)[0] + preview.width),
    height: most((preview) => place(preview)[1] + preview.height),
    seconds: most((preview) => preview.seconds),
  };
}

// Colour counts only as far as it shows, and a canvas rounds what is half transparent.
function differ(a, b, at) {
  const colour = Math.max(...[0, 1, 2].map((channel) => Math.abs(a[at + channel] - b[at + channel])));
  const alpha = Math.min(a[at + 3], b[at + 3]);
  return Math.abs(a[at + 3] - b[at + 3]) > data.tolerance ||
    colour * alpha > (data.tolerance + (alpha < 255 ? 1 : 0)) * 255;
}

function paintDifference(box, context, previews, steps) {
  const pictures = previews.map((preview, i) => {
    const drawn = preview.draw(context, steps[i], ...box.place(preview));
    const picture = drawn && context.getImageData(0, 0, box.width, box.height);
    context.clearRect(0, 0, box.width, box.height);
    return picture;
  });
  if (pictures.includes(false)) return false;
  const result = pictures.pop();
  const other = pictures.pop() ?? context.createImageData(result);
  const [words, otherWords] = [result, other].map((picture) => new Uint32Array(picture.data.buffer));
  for (let i = 0; i < words.length; i++) {
    if (words[i] !== otherWords[i] && differ(result.data, other.data, 4 * i)) result.data.set(ALARM, 4 * i);
    else result.data[4 * i + 3] *= GHOST;
  }
  context.putImageData(result, 0, 0);
  return true;
}

function sidesOf(change) {
  const previews = [change.old, change.new].filter(Boolean);
  if (!previews.length) return "";
  const box = boxRound(previews);
  const figure = (picture, caption) => make("figure", "", picture, make("figcaption", "", caption));
  const side = (preview, label) => {
    if (!preview) return figure(make("span", "picture absent", "none"), label);
    const paint = (context, [own], [step]) => own.draw(context, step, ...box.place(own));
    return figure(new Stage([preview], box, paint).element, `${label} \u00b7 ${factsOf(preview)}`);
  };
  const difference = new Stage(previews, box, (...rest) => paintDifference(box, ...rest));
  difference.readsPixels = true;
  return make("div", "sides", side(change.old, "Old"), side(change.new, "New"),
    figure(difference.element, "Difference"));
}

function badge(kind) {
  return make("span", `kind ${kind}`, kind);
}

function summaryOf(changes) {
  const counts = new Map();
  for (const {about} of changes) {
    const key = `${about.change} ${about.kind}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const totals = [...counts].sort().map(([key, count]) => {
    const [change, kind] = key.split(" ");
    return make("li", "", badge(change), counted(count, kind));
  });
  const links = changes.slice(0, MOST_LISTED).map((change, i) =>
    make("li", "", Object.assign(make("a", "", change.line), {href: `#change-${i}`})));
  if (changes.length > MOST_LISTED) links.push(make("li", "facts", `and ${changes.length - MOST_LISTED} more`));
  return make("section", "summary",
    make("h2", "", changes.length ? counted(changes.length, "change") : "No difference"),
    make("ul", "", ...totals), links.length ? make("ul", "", ...links) : "");
}

const list = make("div", "changes", summaryOf(data.items));
showFaults(list);
data.items.forEach((change, i) => {
  const {about} = change;
  const name = `${about.kind} ${about.name}${about.to ? ` \u2192 ${about.to}` : ""}`;
  const facts = [about.file, change.detail].filter(Boolean).join(" \u00b7 ");
  change.element = make("article", "change", make("h3", "", badge(about.change), name),
    make("p", "facts", facts), sidesOf(change));
  change.element.id = `change-${i}`;
  list.append(change.element);
});
document.getElementById("main").append(list);

onSearch((holdsWords) => {
  for (const change of data.items) change.element.hidden = !holdsWords(change.line.normalize().toLowerCase());
  const shown = data.items.filter((change) => !change.element.hidden);
  document.getElementById("count").textContent = counted(shown.length, "change");
});
