// What simulation scripts have. docs/script-api.md describes it.

/// <reference path="basics.d.ts" />

declare function deepfreeze<T>(value: T): T;

declare const SYSTEM_ENTITY: number, INVALID_ENTITY: number, INVALID_PLAYER: number;
declare const InitAttributes: { settings: Record<string, any> };

declare const IID_Test1: number, IID_Test2: number, IID_TemplateManager: number, IID_UnknownScript: number,
	IID_AIInterface: number, IID_AIManager: number, IID_Attack: number, IID_CinemaManager: number,
	IID_CommandQueue: number, IID_Decay: number, IID_Fogging: number, IID_Footprint: number,
	IID_GarrisonHolder: number, IID_GuiInterface: number, IID_Identity: number, IID_Minimap: number,
	IID_Mirage: number, IID_Motion: number, IID_Obstruction: number, IID_ObstructionManager: number,
	IID_OverlayRenderer: number, IID_Ownership: number, IID_ParticleManager: number, IID_Pathfinder: number,
	IID_Player: number, IID_PlayerManager: number, IID_Position: number, IID_ProjectileManager: number,
	IID_RallyPoint: number, IID_RallyPointRenderer: number, IID_RangeManager: number,
	IID_RangeOverlayRenderer: number, IID_Selectable: number, IID_Settlement: number, IID_Sound: number,
	IID_SoundManager: number, IID_ValueModificationManager: number, IID_Terrain: number,
	IID_TerritoryDecayManager: number, IID_TerritoryInfluence: number, IID_TerritoryManager: number,
	IID_TurretHolder: number, IID_UnitMotion: number, IID_UnitMotionManager: number, IID_UnitRenderer: number,
	IID_Visibility: number, IID_Vision: number, IID_Visual: number, IID_WaterManager: number;

declare const MT_TurnStart: number, MT_Update: number, MT_Update_MotionFormation: number,
	MT_Update_MotionUnit: number, MT_Update_Final: number, MT_Interpolate: number, MT_RenderSubmit: number,
	MT_ProgressiveLoad: number, MT_Deserialized: number, MT_Create: number, MT_Destroy: number,
	MT_OwnershipChanged: number, MT_PositionChanged: number, MT_InterpolatedPositionChanged: number,
	MT_TerritoryPositionChanged: number, MT_MotionUpdate: number, MT_RangeUpdate: number, MT_TerrainChanged: number,
	MT_VisibilityChanged: number, MT_WaterChanged: number, MT_MovementObstructionChanged: number,
	MT_ObstructionMapShapeChanged: number, MT_TerritoriesChanged: number, MT_PathResult: number,
	MT_ValueModification: number, MT_TemplateModification: number, MT_VisionRangeChanged: number,
	MT_VisionSharingChanged: number, MT_MinimapPing: number, MT_CinemaPathEnded: number, MT_CinemaQueueEnded: number,
	MT_PlayerColorChanged: number, MT_Hotloaded: number;

declare const Engine: {
	RegisterInterface(name: string): void;
	RegisterMessageType(name: string): void;
	RegisterGlobal(name: string, value: unknown): void;
	RegisterComponentType(iid: number, name: string, Class: Function): void;
	RegisterSystemComponentType(iid: number, name: string, Class: Function): void;
	ReRegisterComponentType(iid: number, name: string, Class: Function): void;

	AddEntity(template: string): number;
	AddLocalEntity(template: string): number;
	DestroyEntity(entity: number): void;
	FlushDestroyedEntities(): void;
	AddComponent(entity: number, type: string, parameters?: unknown): any;
	RemoveComponent(entity: number, iid: number): boolean;
	GetTemplate(name: string): any;

	QueryInterface(entity: number, iid: number): any;
	GetEntitiesWithInterface(iid: number): number[];
	GetComponentsWithInterface(iid: number): any[];
	CallComponent(entity: number, iid: number, method: string, ...rest: unknown[]): boolean;
	PostMessage(entity: number, type: number, message?: unknown): void;
	BroadcastMessage(type: number, message?: unknown): void;

	GetTick(): number;
	EndMatch(): void;
	EmitEvent(type: string, data?: unknown): void;

	ReadJSONFile(path: string): any;
	FileExists(path: string): boolean;
	ListDirectoryFiles(folder: string, pattern?: string, recursive?: boolean): string[];

	/** In tests only. */
	SerializationRoundTrip<T>(value: T): T;
};
