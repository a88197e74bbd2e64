// pixi SHEET.json: PixiJS 8 draws each frame with WebGL. Its animations have no timing, so their seconds are null.
const { folder, judge } = require("./browser.js");

judge([{ path: `${folder("pixi.js")}/dist/pixi.min.js` }], async ([file]) => {
  await PIXI.Assets.init({ skipDetections: true, preferences: { preferWorkers: false } });
  const first = await PIXI.Assets.load(file);
  const sheets = [first, ...first.linkedSheets];
  const textures = sheets.flatMap((sheet) => Object.entries(sheet.textures));
  const [width, height] = ["width", "height"].map((side) => Math.max(...textures.map(([, own]) => own[side])));
  const renderer = await PIXI.autoDetectRenderer({
    preference: "webgl", width, height, backgroundAlpha: 0, preserveDrawingBuffer: true,
  });

  const frames = {};
  for (const [name, texture] of textures) {
    // A plain 0 would leave the sprite the frame's own anchor.
    renderer.render(new PIXI.Sprite({ texture, anchor: { x: 0, y: 0 } }));
    frames[name] = await describe(renderer.canvas, texture.width, texture.height);
  }
  const animations = {};
  for (const [name, list] of sheets.flatMap((sheet) => Object.entries(sheet.animations))) {
    animations[name] = list.map((texture) => [texture ? texture.label : null, null]);
  }
  return { client: `PixiJS ${PIXI.VERSION}`, frames, animations };
});
