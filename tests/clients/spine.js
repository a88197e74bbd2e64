// spine SHEET.atlas: Spine's runtime reads libGDX's format. Each frame is drawn from the quad that it computes.
const { folder, judge } = require("./browser.js");

judge([{ path: `${folder("@esotericsoftware/spine-core")}/dist/iife/spine-core.min.js` }], async ([file]) => {
  const atlas = new spine.TextureAtlas(await (await fetch(file)).text());
  const frames = {};
  for (const region of atlas.regions) {
    const { page, originalWidth: width, originalHeight: height } = region;
    const picture = await createImageBitmap(await (await fetch(file.replace(/[^/]*$/, page.name))).blob());
    const quad = Object.assign(new spine.RegionAttachment(region.name, region.name), { region, width, height });
    quad.updateRegion();
    const corners = (list, place) => [0, 2, 4, 6].map((i) => place(list[i], list[i + 1]).map(Math.round));
    const basis = ([[x, y], b, , d]) => new DOMMatrix([b[0] - x, b[1] - y, d[0] - x, d[1] - y, x, y]);
    const onScreen = corners(quad.offset, (x, y) => [width / 2 + x, height / 2 - y]);
    const inTexture = corners(quad.uvs, (u, v) => [u * picture.width, v * picture.height]);
    const context = new OffscreenCanvas(width, height).getContext("2d");
    onScreen.forEach(([x, y]) => context.lineTo(x, y));
    context.clip();
    context.imageSmoothingEnabled = false;
    context.setTransform(basis(onScreen).multiply(basis(inTexture).inverse()));
    context.drawImage(picture, 0, 0);
    const numbered = atlas.regions.some((other) => other.name === region.name && other.index > 0);
    frames[numbered ? `${region.name}_${region.index}` : region.name] = await describe(context.canvas, width, height);
  }
  return { client: "spine-core", frames, animations: {} };
});
