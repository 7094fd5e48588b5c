declare const IID_Battle: number, IID_Look: number, IID_MassAttack: number, IID_MassHealth: number, IID_MassMotion: number,
	IID_MassOwner: number, IID_MassPosition: number, IID_Morale: number, IID_Regiment: number;
declare const METRE: number, RANK_STEP: number, Stance: { ENGAGE: number, HOLD: number, IGNORE: number };

/** Where a regiment starts, in metres. `facing` is -1 or 1, along z. */
interface Post { player: number, arm: string, count: number, files: number, x: number, z: number, facing: number }
declare function PlanArmies(units: number, deploy: string): { width: number, height: number, posts: Post[] };
declare function ShakeMorale(reach: { first: number, count: number }, losses: number, homeZ: number): void;
