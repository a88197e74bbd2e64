// phaser SHEET [ANIMATIONS.json]: Phaser 3 or 4 draws each frame with WebGL and plays each animation once.
// SHEET is a multi-atlas, TexturePacker's hash or array, Aseprite's JSON or Sparrow XML.
const { folder, judge } = require("./browser.js");

judge([{ path: `${folder("phaser")}/dist/phaser.min.js` }], async ([sheet, animationFile]) => {
  const base = sheet.replace(/[^/]*$/, "");
  const text = await (await fetch(sheet)).text();
  const json = sheet.endsWith(".xml") ? null : JSON.parse(text);
  const list = animationFile && (await (await fetch(animationFile)).json());
  const key = list ? list.anims[0].frames[0].key : "sheet";
  const scene = await new Promise((resolve) => {
    function preload() {
      if (!json) this.load.atlasXML(key, base + text.match(/imagePath="(.*?)"/)[1], sheet);
      else if (json.textures) this.load.multiatlas(key, sheet, base);
      else this.load[json.meta.frameTags ? "aseprite" : "atlas"](key, base + json.meta.image, sheet);
    }
    const settings = {
      type: Phaser.WEBGL, transparent: true, preserveDrawingBuffer: true, banner: false, audio: { noAudio: true },
    };
    new Phaser.Game({ ...settings, width: 16, height: 16, scene: { preload, create() { resolve(this); } } });
  });
  scene.game.loop.stop();
  if (!scene.textures.exists(key)) throw new Error("Phaser did not load the sheet");

  const frames = {};
  const texture = scene.textures.get(key);
  const names = texture.getFrameNames();
  // On a canvas with an odd side, Phaser's camera draws half a pixel off.
  const longest = (side) => 2 * Math.ceil(Math.max(...names.map((name) => texture.get(name)[side])) / 2);
  scene.scale.resize(longest("realWidth"), longest("realHeight"));
  const sprite = scene.add.sprite(0, 0, key);
  for (const name of names) {
    sprite.setFrame(name).setOrigin(0);
    scene.game.step(0, 0);
    frames[name] = await describe(scene.game.canvas, sprite.width, sprite.height);
  }

  const animations = {};
  if (list) scene.anims.fromJSON(list);
  else if (json && json.meta.frameTags) scene.anims.createFromAseprite(key);
  for (const name of scene.anims.anims.keys()) {
    const shown = (animations[name] = []);
    sprite.play({ key: name, repeat: 0 });
    for (let current; sprite.anims.isPlaying; sprite.anims.update(0, 0.1)) {
      if (current !== sprite.anims.currentFrame) shown.push([String(sprite.anims.currentFrame.textureFrame), 0]);
      current = sprite.anims.currentFrame;
      shown.at(-1)[1] += 0.0001;
    }
    // A yoyo ends on its first frame, which in a loop is the start of the next pass. A tag is a loop.
    const { yoyo, repeat } = scene.anims.get(name);
    if (yoyo && (repeat || !list)) shown.pop();
  }
  for (const step of Object.values(animations).flat()) step[1] = Number(step[1].toFixed(4));
  return { client: `Phaser ${Phaser.VERSION}`, frames, animations };
});
