declare const IID_Collider: number, IID_Collisions: number, IID_Director: number, IID_Health: number,
	IID_InputActions: number, IID_Lifetime: number, IID_Marcher: number, IID_Movement: number, IID_Schedule: number,
	IID_Scheduler: number, IID_Score: number, IID_ScreenBounds: number, IID_Sprite: number, IID_Swarm: number,
	IID_Weapon: number;
declare const MT_Collided: number, MT_Died: number, MT_HealthChanged: number;
declare function Spawn(template: string, x: number, z: number, owner?: number): number;
declare function OwnerOf(entity: number): number;
declare function PlaySound(path: string | undefined): void;
declare const Tuning: any;
