<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="32" tileheight="32" tilecount="6" columns="6">
 <image source="tiles.png" width="192" height="32"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="spikes"/>
 <tile id="3" type="decoration"/>
 <tile id="4" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,32 32,0 32,32"/></object></objectgroup>
 </tile>
 <tile id="5">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,32 32,16 32,32"/></object></objectgroup>
 </tile>
</tileset>
