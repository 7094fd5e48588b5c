// Written by `maniple types`. Do not edit.

declare const IID_Alarms: InterfaceId<ComponentOf<"Alarms">>;
declare const IID_Animal: InterfaceId<ComponentOf<"Animal">>;
declare const IID_Armour: InterfaceId<ComponentOf<"Armour">>;
declare const IID_Battery: InterfaceId<ComponentOf<"Battery">>;
declare const IID_Builder: InterfaceId<ComponentOf<"Builder">>;
declare const IID_Catalogue: InterfaceId<ComponentOf<"Catalogue">>;
declare const IID_Census: InterfaceId<ComponentOf<"Census">>;
declare const IID_Construction: InterfaceId<ComponentOf<"Construction">>;
declare const IID_Converter: InterfaceId<ComponentOf<"Converter">>;
declare const IID_Cost: InterfaceId<ComponentOf<"Cost">>;
declare const IID_Diplomacy: InterfaceId<ComponentOf<"Diplomacy">>;
declare const IID_DropSite: InterfaceId<ComponentOf<"DropSite">>;
declare const IID_Exchange: InterfaceId<ComponentOf<"Exchange">>;
declare const IID_Findable: InterfaceId<ComponentOf<"Findable">>;
declare const IID_FogMemory: InterfaceId<ComponentOf<"FogMemory">>;
declare const IID_FormationLeader: InterfaceId<ComponentOf<"FormationLeader">>;
declare const IID_Gate: InterfaceId<ComponentOf<"Gate">>;
declare const IID_Gatherer: InterfaceId<ComponentOf<"Gatherer">>;
declare const IID_Healer: InterfaceId<ComponentOf<"Healer">>;
declare const IID_Health: InterfaceId<ComponentOf<"Health">>;
declare const IID_Housing: InterfaceId<ComponentOf<"Housing">>;
declare const IID_Lifetime: InterfaceId<ComponentOf<"Lifetime">>;
declare const IID_Masonry: InterfaceId<ComponentOf<"Masonry">>;
declare const IID_Missiles: InterfaceId<ComponentOf<"Missiles">>;
declare const IID_Offer: InterfaceId<ComponentOf<"Offer">>;
declare const IID_Packing: InterfaceId<ComponentOf<"Packing">>;
declare const IID_ProductionQueue: InterfaceId<ComponentOf<"ProductionQueue">>;
declare const IID_Pulse: InterfaceId<ComponentOf<"Pulse">>;
declare const IID_Referee: InterfaceId<ComponentOf<"Referee">>;
declare const IID_Relic: InterfaceId<ComponentOf<"Relic">>;
declare const IID_RelicCarrier: InterfaceId<ComponentOf<"RelicCarrier">>;
declare const IID_Reliquary: InterfaceId<ComponentOf<"Reliquary">>;
declare const IID_Research: InterfaceId<ComponentOf<"Research">>;
declare const IID_ResourceSupply: InterfaceId<ComponentOf<"ResourceSupply">>;
declare const IID_Rot: InterfaceId<ComponentOf<"Rot">>;
declare const IID_Rulebook: InterfaceId<ComponentOf<"Rulebook">>;
declare const IID_Statistics: InterfaceId<ComponentOf<"Statistics">>;
declare const IID_Successors: InterfaceId<ComponentOf<"Successors">>;
declare const IID_Supplies: InterfaceId<ComponentOf<"Supplies">>;
declare const IID_Trader: InterfaceId<ComponentOf<"Trader">>;
declare const IID_Triggers: InterfaceId<ComponentOf<"Triggers">>;
declare const IID_UnitAI: InterfaceId<ComponentOf<"UnitAI">>;
declare const IID_WallPiece: InterfaceId<ComponentOf<"WallPiece">>;

interface ScriptComponents
{
	Alarms: Alarms;
	Animal: Animal;
	Armour: Armour;
	Attack: Attack;
	Battery: Battery;
	Builder: Builder;
	Catalogue: Catalogue;
	Census: Census;
	Construction: Construction;
	Converter: Converter;
	Cost: Cost;
	Diplomacy: Diplomacy;
	DropSite: DropSite;
	Exchange: Exchange;
	Findable: Findable;
	FogMemory: FogMemory;
	Fogging: Fogging;
	FormationLeader: FormationLeader;
	GarrisonHolder: GarrisonHolder;
	Gate: Gate;
	Gatherer: Gatherer;
	GuiInterface: GuiInterface;
	Healer: Healer;
	Health: Health;
	Housing: Housing;
	Identity: Identity;
	Lifetime: Lifetime;
	Masonry: Masonry;
	Missiles: Missiles;
	Offer: Offer;
	Packing: Packing;
	Player: Player;
	PlayerManager: PlayerManager;
	ProductionQueue: ProductionQueue;
	Pulse: Pulse;
	RallyPoint: RallyPoint;
	Referee: Referee;
	Relic: Relic;
	RelicCarrier: RelicCarrier;
	Reliquary: Reliquary;
	Research: Research;
	ResourceSupply: ResourceSupply;
	Rot: Rot;
	Rulebook: Rulebook;
	Statistics: Statistics;
	Successors: Successors;
	Supplies: Supplies;
	Trader: Trader;
	Triggers: Triggers;
	UnitAI: UnitAI;
	ValueModificationManager: ValueModificationManager;
	WallPiece: WallPiece;
}

declare const MT_Attacked: MessageType;
interface AttackedMessage { attacker: any, by: any }
declare const MT_DiplomacyChanged: MessageType;
interface DiplomacyChangedMessage { player: any }
declare const MT_HealthChanged: MessageType;
interface HealthChangedMessage { share: any }
declare const MT_Removing: MessageType;
interface RemovingMessage { entity: any }
declare const MT_Transformed: MessageType;
interface TransformedMessage { from: any, to: any }

interface Alarms { get entity(): number; get template(): any }
interface Animal
{
	get entity(): number;
	get template(): {
		/** Tame ones stand still; shy ones flee; fierce ones strike back; predators hunt */
		readonly Temper: any;
		/** The most metres that it strays from where it was first found */
		readonly Roam: any;
		/** The mean time between two strolls */
		readonly RestSeconds: any;
		/** Metres within which it notices people */
		readonly Wary: any;
	};
}
interface Armour
{
	get entity(): number;
	get template(): {
		readonly [name: string]: any;
	};
}
interface Attack
{
	get entity(): number;
	get template(): {
		/** By class of armour */
		readonly Damage: any;
		/** Metres, from edge to edge */
		readonly Range: any;
		/** Seconds between blows */
		readonly Reload: any;
		/** Metres */
		readonly MinRange: any;
		/** Metres from which it throws its missile at wild animals; it strikes all else by hand */
		readonly HuntRange: any;
		/** Classes that it looks for, the best first */
		readonly Prefers: any;
		/** The only classes that it attacks unbidden */
		readonly Seeks: any;
		/** Classes that it cannot attack */
		readonly Spares: any;
		readonly Missile: any;
	};
}
interface Battery
{
	get entity(): number;
	get template(): {
		/** In each volley, when it is empty */
		readonly Arrows: any;
		/** With a full garrison */
		readonly MostArrows: any;
		/** The classes that add an arrow each */
		readonly Crew: any;
	};
}
interface Builder
{
	get entity(): number;
	get template(): {
		/** Seconds of building done in each second */
		readonly Rate: any;
	};
}
interface Catalogue { get entity(): number; get template(): any }
interface Census { get entity(): number; get template(): any }
interface Construction
{
	get entity(): number;
	get template(): {
		/** Where it can stand */
		readonly Site: any;
	};
}
interface Converter
{
	get entity(): number;
	get template(): {
		/** Metres */
		readonly Range: any;
		/** Of preaching, before a unit can yield */
		readonly LeastSeconds: any;
		/** By when it does */
		readonly MostSeconds: any;
		/** For faith to come back */
		readonly RestSeconds: any;
		/** The classes that it can convert */
		readonly Targets: any;
	};
}
interface Cost
{
	get entity(): number;
	get template(): {
		readonly Resources: any;
		/** To train it, or for one villager to build it */
		readonly Seconds: any;
		/** The room that it takes in houses */
		readonly Population: any;
	};
}
interface Diplomacy { get entity(): number; get template(): any }
interface DropSite
{
	get entity(): number;
	get template(): {
		/** What it takes */
		readonly Resources: any;
		/** The class that may bring it */
		readonly From: any;
		/** What those who have built it look for nearby */
		readonly Jobs: any;
	};
}
interface Exchange { get entity(): number; get template(): any }
interface Findable
{
	get entity(): number;
	get template(): {
		/** Metres */
		readonly Range: any;
	};
}
interface FogMemory { get entity(): number; get template(): any }
interface Fogging { get entity(): number; get template(): any }
interface FormationLeader { get entity(): number; get template(): any }
interface GarrisonHolder
{
	get entity(): number;
	get template(): {
		/** How many units */
		readonly Capacity: any;
		/** The classes that may enter */
		readonly Takes: any;
		/** Hit points a second, for each */
		readonly Heals: any;
		/** Metres from which a unit can enter */
		readonly Reach: any;
	};
}
interface Gate
{
	get entity(): number;
	get template(): {
		/** Metres within which a friend makes it swing open */
		readonly OpenRange: any;
	};
}
interface Gatherer
{
	get entity(): number;
	get template(): {
		/** Amount a second, by job */
		readonly Rates: any;
		/** The most that it carries */
		readonly Capacity: any;
	};
}
interface GuiInterface { get entity(): number; get template(): any }
interface Healer
{
	get entity(): number;
	get template(): {
		/** Metres */
		readonly Range: any;
		/** Hit points a second */
		readonly Rate: any;
		/** The classes that it can heal */
		readonly Targets: any;
	};
}
interface Health
{
	get entity(): number;
	get template(): {
		/** Hit points */
		readonly Max: any;
		/** A template; one that ends in | is a filter, which is laid over the entity's own */
		readonly Leaves: any;
		/** The name in the sound event */
		readonly DeathSound: any;
	};
}
interface Housing
{
	get entity(): number;
	get template(): {
		/** How many it houses */
		readonly Room: any;
	};
}
interface Identity
{
	get entity(): number;
	get template(): {
		/** As players see it */
		readonly Name: any;
		/** For tooltips */
		readonly Description: any;
		/** Any words */
		readonly Classes: any;
	};
}
interface Lifetime
{
	get entity(): number;
	get template(): {
		/** Until it goes */
		readonly Seconds: any;
		/** The variant to draw */
		readonly Look: any;
	};
}
interface Masonry { get entity(): number; get template(): any }
interface Missiles { get entity(): number; get template(): any }
interface Offer
{
	get entity(): number;
	get template(): {
		/** The first age in which it can be made */
		readonly Age: any;
		/** The template of the building that trains it; villagers build what has none */
		readonly At: any;
		/** One that must be known */
		readonly Technology: any;
		/** A class, of which the player must have a finished building */
		readonly Needs: any;
		/** The only civilisation that has it */
		readonly Civ: any;
		/** Its place among the buttons */
		readonly Rank: any;
		/** A building's page of buttons */
		readonly Page: any;
	};
}
interface Packing
{
	get entity(): number;
	get template(): {
		/** Whether this is the form that moves */
		readonly Packed: any;
		/** The other form's template */
		readonly Becomes: any;
		/** To change */
		readonly Seconds: any;
	};
}
interface Player
{
	get entity(): number;
	get template(): {
		/** The share that the market keeps */
		readonly MarketFee: any;
		/** The share that a tribute costs on top */
		readonly TributeFee: any;
		/** Whether the player sees all that the others do */
		readonly Spies: any;
	};
}
interface PlayerManager { get entity(): number; get template(): any }
interface ProductionQueue
{
	get entity(): number;
	get template(): {
		/** Seconds of work done in each second */
		readonly Speed: any;
	};
}
interface Pulse { get entity(): number; get template(): any }
interface RallyPoint { get entity(): number; get template(): any }
interface Referee { get entity(): number; get template(): any }
interface Relic { get entity(): number; get template(): any }
interface RelicCarrier { get entity(): number; get template(): any }
interface Reliquary
{
	get entity(): number;
	get template(): {
		/** A second, for each relic */
		readonly Gold: any;
	};
}
interface Research { get entity(): number; get template(): any }
interface ResourceSupply
{
	get entity(): number;
	get template(): {
		/** What it gives */
		readonly Resource: any;
		/** Which of a gatherer's rates applies */
		readonly Job: any;
		/** What the gatherer plays */
		readonly Animation: any;
		/** In all */
		readonly Amount: any;
		/** Work that comes before anything is gathered */
		readonly FellSeconds: any;
		/** Metres from which it is gathered, if further than usual */
		readonly Reach: any;
		/** The name in the sound event */
		readonly Sound: any;
		/** The template of what is left when it is used up */
		readonly Leaves: any;
	};
}
interface Rot
{
	get entity(): number;
	get template(): {
		/** Food a second */
		readonly Rate: any;
	};
}
interface Rulebook { get entity(): number; get template(): any }
interface Statistics { get entity(): number; get template(): any }
interface Successors { get entity(): number; get template(): any }
interface Supplies { get entity(): number; get template(): any }
interface Trader
{
	get entity(): number;
	get template(): {
		/** The class of the buildings */
		readonly Between: any;
		/** Gold for each metre between them */
		readonly Gain: any;
		/** The metres at which the gain for each is doubled */
		readonly DoubleAt: any;
		/** What is left of the gain when both are its owner's */
		readonly OwnShare: any;
	};
}
interface Triggers { get entity(): number; get template(): any }
interface UnitAI
{
	get entity(): number;
	get template(): {
		/** Its first */
		readonly Stance: any;
		/** A factor on the time to convert it */
		readonly Resolve: any;
	};
}
interface ValueModificationManager { get entity(): number; get template(): any }
interface WallPiece { get entity(): number; get template(): any }
