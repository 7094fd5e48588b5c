declare const IID_Alarms: number, IID_Animal: number, IID_Armour: number, IID_Battery: number, IID_Builder: number,
	IID_Catalogue: number, IID_Census: number, IID_Construction: number, IID_Converter: number, IID_Cost: number,
	IID_Diplomacy: number, IID_DropSite: number, IID_Exchange: number, IID_Findable: number, IID_FogMemory: number,
	IID_FormationLeader: number, IID_Gate: number, IID_Gatherer: number, IID_Healer: number, IID_Health: number,
	IID_Housing: number, IID_Lifetime: number, IID_Masonry: number, IID_Missiles: number, IID_Offer: number,
	IID_Packing: number, IID_ProductionQueue: number, IID_Pulse: number, IID_Referee: number, IID_Relic: number,
	IID_RelicCarrier: number, IID_Reliquary: number, IID_Research: number, IID_ResourceSupply: number, IID_Rot: number,
	IID_Rulebook: number, IID_Statistics: number, IID_Successors: number, IID_Supplies: number, IID_Trader: number,
	IID_Triggers: number, IID_UnitAI: number, IID_WallPiece: number;
declare const MT_Attacked: number, MT_DiplomacyChanged: number, MT_HealthChanged: number, MT_Removing: number,
	MT_Transformed: number;
