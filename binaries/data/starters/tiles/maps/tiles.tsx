<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="../art/tiles.png" width="128" height="64"/>
 <tile id="3" type="water">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="500"/>
   <frame tileid="4" duration="500"/>
  </animation>
 </tile>
 <tile id="5" type="tree">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10" type="doorway"/>
 <tile id="11" type="stairs"/>
 <tile id="12" type="spikes"/>
 <tile id="13" type="flag"/>
 <tile id="14" type="raised flag"/>
 <tile id="15" type="treasure"/>
 <tile id="16" type="coin">
  <animation>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
  </animation>
 </tile>
 <tile id="20" type="key"/>
 <tile id="21" type="slime">
  <properties>
   <property name="speed" type="float" value="2.5"/>
  </properties>
  <animation>
   <frame tileid="21" duration="250"/>
   <frame tileid="22" duration="250"/>
  </animation>
 </tile>
 <tile id="23" type="torch">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="23" duration="180"/>
   <frame tileid="24" duration="180"/>
  </animation>
 </tile>
</tileset>
