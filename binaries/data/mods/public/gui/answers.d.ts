// What the simulation's GuiInterface answers. Places are in metres, and times in milliseconds unless named otherwise.

type Cost = Record<string, number>;

interface Place
{
	x: number;
	z: number;
}

interface PlayerFacts
{
	id: number;
	name: string;
	civName: string;
	colour: string;
	state: "active" | "won" | "defeated";
	age: number;
	score: number;
	stances: string[];
	alliedVictory: boolean;
}

interface MatchFacts
{
	time: number;
	ended: boolean;
	winners: number[];
	reason: string;
	victory: string;
	timeLimit: number;
	scoreLimit: number;
	lockTeams: boolean;
	cheats: boolean;
	countdowns: { kind: string, player: number, endsAt: number }[];
	players: PlayerFacts[];
}

interface Status
{
	resources: Cost;
	population: number;
	housing: number;
	cap: number;
	age: number;
	ageName: string;
	workers: Cost;
	idle: number;
	bell: boolean;
	reseed: boolean;
	hasMarket: boolean;
	prices: Record<string, { buy: number, sell: number }>;
	tributeFee: number;
	treasonCost: Cost | null;
	wantsSelection: boolean;
	researching: { name: string, progress: number }[];
}

/** Something that has a picture. */
interface Pictured
{
	id: string | number;
	name: string;
	actor?: string;
	icon?: string;
}

interface Details extends Place, Pictured
{
	id: number;
	template: string;
	description: string;
	owner: number;
	health?: { points: number, max: number };
	armour?: Record<string, number>;
	attack?: { damage: Record<string, number>, range: number, reload: number };
	speed?: number;
	supply?: { resource: string, amount: number };
	progress?: number;
	carrying?: { resource: string, amount: number, max: number };
	order?: string;
	waypoints?: Place[];
	stance?: string;
	formation?: string;
	faith?: number;
	relics?: number;
	packing?: number;
	garrison?: { capacity: number, units: (Pictured & { health: number })[] };
	queue?: (Pictured & { progress: number, blocked: boolean })[];
	rally?: Place;
	locked?: boolean;
	commands?: string[];
}

interface Offer extends Pictured
{
	id: string;
	description: string;
	cost: Cost;
	age: number;
	/** Seconds. */
	time: number;
	reason: string;
	locked: boolean;
	page?: string;
	wall?: boolean;
}

interface Remembered extends Place
{
	id: number;
	template: string;
	owner: number;
	angle: number;
	look: string;
}

interface Missile
{
	kind: string;
	x0: number;
	y0: number;
	z0: number;
	x1: number;
	y1: number;
	z1: number;
	launched: number;
	lands: number;
}

interface TreeItem extends Pictured
{
	kind?: string;
	description: string;
	age: number;
	cost: Cost;
	state: "done" | "available" | "locked" | "barred";
}

interface TechTree
{
	ages: string[];
	buildings: (TreeItem & { items: TreeItem[] })[];
}

interface Achiever
{
	id: number;
	name: string;
	colour: string;
	state: string;
	score: Record<string, number>;
	achievements: Record<string, Record<string, number>>;
	ageTimes: number[];
	timeline: Record<string, number[]>;
}
