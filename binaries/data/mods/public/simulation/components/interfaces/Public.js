// The engine itself defines Attack, Fogging, GarrisonHolder, GuiInterface, Identity,
// Player, PlayerManager, RallyPoint, ValueModificationManager.
Engine.RegisterInterface("Alarms");
Engine.RegisterInterface("Animal");
Engine.RegisterInterface("Armour");
Engine.RegisterInterface("Battery");
Engine.RegisterInterface("Builder");
Engine.RegisterInterface("Catalogue");
Engine.RegisterInterface("Census");
Engine.RegisterInterface("Construction");
Engine.RegisterInterface("Converter");
Engine.RegisterInterface("Cost");
Engine.RegisterInterface("Diplomacy");
Engine.RegisterInterface("DropSite");
Engine.RegisterInterface("Exchange");
Engine.RegisterInterface("Findable");
Engine.RegisterInterface("FogMemory");
Engine.RegisterInterface("FormationLeader");
Engine.RegisterInterface("Gate");
Engine.RegisterInterface("Gatherer");
Engine.RegisterInterface("Healer");
Engine.RegisterInterface("Health");
Engine.RegisterInterface("Housing");
Engine.RegisterInterface("Lifetime");
Engine.RegisterInterface("Masonry");
Engine.RegisterInterface("Missiles");
Engine.RegisterInterface("Offer");
Engine.RegisterInterface("Packing");
Engine.RegisterInterface("ProductionQueue");
Engine.RegisterInterface("Pulse");
Engine.RegisterInterface("Referee");
Engine.RegisterInterface("Relic");
Engine.RegisterInterface("RelicCarrier");
Engine.RegisterInterface("Reliquary");
Engine.RegisterInterface("Research");
Engine.RegisterInterface("ResourceSupply");
Engine.RegisterInterface("Rot");
Engine.RegisterInterface("Rulebook");
Engine.RegisterInterface("Statistics");
Engine.RegisterInterface("Successors");
Engine.RegisterInterface("Supplies");
Engine.RegisterInterface("Trader");
Engine.RegisterInterface("Triggers");
Engine.RegisterInterface("UnitAI");
Engine.RegisterInterface("WallPiece");

Engine.RegisterMessageType("Attacked"); // { attacker, by }, to the victim, if it lives
Engine.RegisterMessageType("DiplomacyChanged"); // { player }, broadcast
Engine.RegisterMessageType("HealthChanged"); // { share }, to the entity
Engine.RegisterMessageType("Removing"); // { entity }, to the entity, while it still has its place and owner
Engine.RegisterMessageType("Transformed"); // { from, to }, to the old entity, before it is removed
