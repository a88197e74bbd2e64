<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="sheet.png">
  <SubTexture name="walk_1.png" x="0" y="0" width="4" height="3"/>
  <SubTexture name="walk_2.png" x="5" y="0" width="3" height="2"
              frameX="-1" frameY="-3" frameWidth="7" frameHeight="6"/>
  <SubTexture name="jump.png" x="10" y="0" width="4" height="2" rotated="true"/>
</TextureAtlas>
