// cocos2d [SHEET.plist...] [ANIMATIONS.plist]: cocos2d-html5 2.2 draws each frame, and parses the animations.
const fs = require("fs");
const { folder, judge } = require("./browser.js");

const root = folder("cocos2d-html5");
const where = fs.readFileSync(`${root}/cfg/jsRes.js`, "utf8");
const order = fs.readFileSync(`${root}/cfg/resCfg.js`, "utf8").split("};").find((part) => part.includes("ref :"));
const scripts = [...order.matchAll(/jsRes\.(\w+)_js/g)]
  .map(([, name]) => ({ path: `${root}/${where.match(`lib/(\\w+/)?${name}\\.js`)[0]}` }));

judge([{ content: "document.ccConfig = { renderMode: 1, COCOS2D_DEBUG: 2 }" }, ...scripts], async (files) => {
  cc.setup("view", 16, 16);
  cc.log = (text) => console.warn(text);
  const [sheets, lists] = [cc.SpriteFrameCache.getInstance(), cc.AnimationCache.getInstance()];
  // All at once, since a second preload may call back before it has loaded anything.
  await new Promise((loaded) => cc.Loader.preload(files.map((src) => ({ src })), loaded));
  for (const file of files) {
    const { animations } = cc.FileUtils.getInstance().dictionaryWithContentsOfFileThreadSafe(file);
    if (animations) lists.addAnimations(file);
    else sheets.addSpriteFrames(file);
  }
  const textures = Object.values(sheets._spriteFrames).map((frame) => frame.getTexture());
  const areLoaded = () => textures.every((texture) => texture.isLoaded());
  for (let wait = 0; wait < 600 && !areLoaded(); wait++) await new Promise((go) => setTimeout(go, 50));
  if (!areLoaded()) throw new Error("cocos2d did not load a texture");

  const frames = {};
  const names = new Map();
  for (const [name, frame] of Object.entries(sheets._spriteFrames)) {
    names.set(frame, name);
    const sprite = cc.Sprite.createWithSpriteFrame(frame);
    const { width, height } = sprite.getContentSize();
    Object.assign(cc.canvas, { width, height });
    cc.renderContext.translate(0, height);
    sprite.setAnchorPoint(cc.p(0, 0));
    sprite.visit(cc.renderContext);
    frames[name] = await describe(cc.canvas, width, height);
  }
  const animations = {};
  for (const [name, animation] of Object.entries(lists._animations)) {
    animations[name] = animation.getFrames()
      .map((step) => [names.get(step.getSpriteFrame()), step.getDelayUnits() * animation.getDelayPerUnit()]);
  }
  return { client: cc.ENGINE_VERSION, frames, animations };
});
