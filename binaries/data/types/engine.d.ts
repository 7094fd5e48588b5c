// Written by `maniple types`. Do not edit.

declare const SYSTEM_ENTITY: number;
declare const INVALID_ENTITY: number;
declare const INVALID_PLAYER: number;

interface EngineApi
{
	/** Adds and gives a component. `parameters` is its `this.template`, and must fit its schema. */
	AddComponent(entity: number, type: string, parameters?: unknown): any;
	/** Makes many with consecutive ids, and gives the first. */
	AddEntities(template: string, count: number): number;
	/** Makes an entity, and gives its id. */
	AddEntity(template: string): number;
	/** Makes an entity that is in no save or hash, and gives its id. */
	AddLocalEntity(template: string): number;
	/** As `PostMessage`, but to every entity. */
	BroadcastMessage<T = any, M extends T = T>(type: MessageType<T>, message?: M): void;
	/** Calls a method so that an error in it is that entity's. Gives whether the component is there. */
	CallComponent(entity: number, iid: number, method: string, ...rest: unknown[]): boolean;
	/** Names packed fields, which `ForEach` then gives as typed arrays. Call it while the script loads. */
	DeclareBulk<R extends string = never, W extends string = never>(fields: { reads?: Record<R, string>, writes?: Record<W, string> }): Bulk<R | W>;
	/** Empties a slot of the match. Its file stays. */
	DeleteSavedGame(name: string): void;
	/** Queues those of a run of ids that live. */
	DestroyEntities(first: number, count: number): void;
	/** Queues its destruction, for the end of the tick. */
	DestroyEntity(entity: number): void;
	/** Adds JSON to the event log, which is no part of the state. `Gui.OnEvent` gets it. */
	EmitEvent(type: string, data?: unknown): void;
	/** Ends the match after this tick, for good. A result is also emitted as the event `ended`. */
	EndMatch(result?: { winners: number[] }): void;
	/** Whether any loaded mod has that file under `simulation/`. */
	FileExists(path: string): boolean;
	/** The number of the first tile of that class. */
	FindTile(className: string): number;
	/** Destroys the doomed entities now. */
	FlushDestroyedEntities(): void;
	/** A copy of what was carried into this level, or `undefined`. It works in any `Init`. */
	GetCarried(): any;
	/** The components, local ones too. */
	GetComponentsWithInterface<T = any>(iid: InterfaceId<T>): T[];
	/** Ids, ascending, without local entities. */
	GetEntitiesWithInterface(iid: number): number[];
	/** The name of the map, as `--map` takes it; empty with none. */
	GetLevel(): string;
	/** The object of the tile map that an entity was made for. It works in `Init`. */
	GetMapObject(entity: number): MapObject | null;
	/** The objects of one layer or group of the tile map, or of all, as it was saved. */
	GetMapObjects(layer?: string): MapObject[];
	/** The checked, frozen template. For an unknown name, a logged error and `undefined`. */
	GetTemplate(name: string): any;
	/** The running tick, counted from 1. */
	GetTick(): number;
	/** The number of the tile in the cell that holds the point; 0 for none, and off the map. */
	GetTile(layer: string, x: number, z: number): number;
	/** How that tile is flipped: some of `x`, `y`, `d` (along the diagonal) and `r` (a hexagon's third of a turn). */
	GetTileFlips(layer: string, x: number, z: number): string;
	/** What its tile set says of a tile: its class, properties, shapes and image. */
	GetTileInfo(tile: number): TileInfo | null;
	/** The size, properties, layers and tile sets of the map, if it is one of Tiled's. */
	GetTileMap(): TileMapInfo | null;
	/** A custom property of that tile, or `undefined`. */
	GetTileProperty(layer: string, x: number, z: number, name: string): any;
	/** Full paths under `simulation/`, sorted. The pattern may hold `*` and `?`. */
	ListDirectoryFiles(folder: string, pattern?: string, recursive?: boolean): string[];
	/** The slots of this match that `Engine.SaveGame` has filled; the latest comes last. */
	ListSavedGames(): string[];
	/** After this tick, goes back to the world in that slot, and calls the global `ResumeGame(carried)` in it. */
	LoadGame(name: string, carried?: unknown): void;
	/** After this tick, the match goes on in a new world on that map. `settings` replace those of the match. */
	LoadLevel(map: string, carried?: unknown, settings?: Record<string, unknown>): void;
	/** The reverse of `TileToPixel`. On a staggered or hexagonal map, it gives the centre of the cell. */
	PixelToTile(x: number, y: number): { x: number, z: number };
	/** Handlers get the sender's own object. The engine's messages are copied, and need every field. */
	PostMessage<T = any, M extends T = T>(entity: number, type: MessageType<T>, message?: M): void;
	/** For the sections of `run --profile`. No effect on the state. */
	ProfileAttribute(text?: string): void;
	/** For the sections of `run --profile`. No effect on the state. */
	ProfileStart(text?: string): void;
	/** For the sections of `run --profile`. No effect on the state. */
	ProfileStop(text?: string): void;
	/** The component, or `null`. An argument that is no number is an error that cannot be caught. */
	QueryInterface<T = any>(entity: number, iid: InterfaceId<T>): T;
	/** Swaps in a class, and works out its subscriptions anew. */
	ReRegisterComponentType(iid: number, name: string, Class: Function): void;
	/** Only under `simulation/`. For a missing file, a logged error and `undefined`. */
	ReadJSONFile(path: string): any;
	/** Also defines the global `name`. A handler for an unknown message throws. */
	RegisterComponentType(iid: number, name: string, Class: Function): void;
	/** Runs once on each game that began without it, after that is loaded. It may change anything. */
	RegisterFixUp(name: string, fixUp: () => void): void;
	/** Defines a read-only global. Instances of a class given here can be saved. */
	RegisterGlobal(name: string, value: unknown): void;
	/** Defines `IID_name`. A repeat throws. */
	RegisterInterface(name: string): void;
	/** Defines `MT_name`. A repeat throws. */
	RegisterMessageType(name: string): void;
	/** A type held as one column a field. With no description, the engine's own of that name. */
	RegisterPackedComponentType(iid: number, name: string, description?: PackedDescription): void;
	/** As `RegisterComponentType`, and entity 1 gets one. */
	RegisterSystemComponentType(iid: number, name: string, Class: Function): void;
	/** Runs `Deinit` and removes it at once. Gives whether there was one. */
	RemoveComponent(entity: number, iid: number): boolean;
	/** The saved state of a type that is gone goes to the new one. */
	RenameComponentType(from: string, to: string): void;
	/** Entities of a save whose template is gone take the new one. */
	RenameTemplate(from: string, to: string): void;
	/** Ends the match unless this many more entities fit the limit and the machine's memory. */
	RequireRoom(count: number): void;
	/** As `LoadLevel`, for this level. With no `carried`, it gets what it began with. */
	RestartLevel(carried?: unknown, settings?: Record<string, unknown>): void;
	/** After this tick, saves the world in a slot of the match. The window also writes a file. */
	SaveGame(name: string): void;
	/** Puts a tile, or 0 for none, in the cell that holds the point. The change is saved and hashed. */
	SetTile(layer: string, x: number, z: number, tile: number, flips?: string): void;
	/** Where a position lies in the picture of the tile map. */
	TileToPixel(x: number, z: number): { x: number, y: number };
}

declare const IID_Test1: InterfaceId<ComponentOf<"Test1", any>>;
declare const IID_Test2: InterfaceId<ComponentOf<"Test2", any>>;
declare const IID_TemplateManager: InterfaceId<ComponentOf<"TemplateManager", ITemplateManager>>;
declare const IID_UnknownScript: InterfaceId<ComponentOf<"UnknownScript", any>>;
declare const IID_AIInterface: InterfaceId<ComponentOf<"AIInterface", any>>;
declare const IID_AIManager: InterfaceId<ComponentOf<"AIManager", IAIManager>>;
declare const IID_Attack: InterfaceId<ComponentOf<"Attack", any>>;
declare const IID_CinemaManager: InterfaceId<ComponentOf<"CinemaManager", ICinemaManager>>;
declare const IID_CommandQueue: InterfaceId<ComponentOf<"CommandQueue", ICommandQueue>>;
declare const IID_Decay: InterfaceId<ComponentOf<"Decay", IDecay>>;
declare const IID_Fogging: InterfaceId<ComponentOf<"Fogging", any>>;
declare const IID_Footprint: InterfaceId<ComponentOf<"Footprint", IFootprint>>;
declare const IID_GarrisonHolder: InterfaceId<ComponentOf<"GarrisonHolder", any>>;
declare const IID_GuiInterface: InterfaceId<ComponentOf<"GuiInterface", any>>;
declare const IID_Identity: InterfaceId<ComponentOf<"Identity", any>>;
declare const IID_Minimap: InterfaceId<ComponentOf<"Minimap", IMinimap>>;
declare const IID_Mirage: InterfaceId<ComponentOf<"Mirage", any>>;
declare const IID_Motion: InterfaceId<ComponentOf<"Motion", any>>;
declare const IID_Obstruction: InterfaceId<ComponentOf<"Obstruction", IObstruction>>;
declare const IID_ObstructionManager: InterfaceId<ComponentOf<"ObstructionManager", IObstructionManager>>;
declare const IID_OverlayRenderer: InterfaceId<ComponentOf<"OverlayRenderer", IOverlayRenderer>>;
declare const IID_Ownership: InterfaceId<ComponentOf<"Ownership", IOwnership>>;
declare const IID_ParticleManager: InterfaceId<ComponentOf<"ParticleManager", any>>;
declare const IID_Pathfinder: InterfaceId<ComponentOf<"Pathfinder", IPathfinder>>;
declare const IID_Player: InterfaceId<ComponentOf<"Player", any>>;
declare const IID_PlayerManager: InterfaceId<ComponentOf<"PlayerManager", any>>;
declare const IID_Position: InterfaceId<ComponentOf<"Position", IPosition>>;
declare const IID_ProjectileManager: InterfaceId<ComponentOf<"ProjectileManager", IProjectileManager>>;
declare const IID_RallyPoint: InterfaceId<ComponentOf<"RallyPoint", any>>;
declare const IID_RallyPointRenderer: InterfaceId<ComponentOf<"RallyPointRenderer", IRallyPointRenderer>>;
declare const IID_RangeManager: InterfaceId<ComponentOf<"RangeManager", IRangeManager>>;
declare const IID_RangeOverlayRenderer: InterfaceId<ComponentOf<"RangeOverlayRenderer", IRangeOverlayRenderer>>;
declare const IID_Selectable: InterfaceId<ComponentOf<"Selectable", ISelectable>>;
declare const IID_Settlement: InterfaceId<ComponentOf<"Settlement", any>>;
declare const IID_Sound: InterfaceId<ComponentOf<"Sound", any>>;
declare const IID_SoundManager: InterfaceId<ComponentOf<"SoundManager", ISoundManager>>;
declare const IID_ValueModificationManager: InterfaceId<ComponentOf<"ValueModificationManager", any>>;
declare const IID_Terrain: InterfaceId<ComponentOf<"Terrain", ITerrain>>;
declare const IID_TerritoryDecayManager: InterfaceId<ComponentOf<"TerritoryDecayManager", any>>;
declare const IID_TerritoryInfluence: InterfaceId<ComponentOf<"TerritoryInfluence", ITerritoryInfluence>>;
declare const IID_TerritoryManager: InterfaceId<ComponentOf<"TerritoryManager", ITerritoryManager>>;
declare const IID_TurretHolder: InterfaceId<ComponentOf<"TurretHolder", any>>;
declare const IID_UnitMotion: InterfaceId<ComponentOf<"UnitMotion", IUnitMotion>>;
declare const IID_UnitMotionManager: InterfaceId<ComponentOf<"UnitMotionManager", any>>;
declare const IID_UnitRenderer: InterfaceId<ComponentOf<"UnitRenderer", any>>;
declare const IID_Visibility: InterfaceId<ComponentOf<"Visibility", any>>;
declare const IID_Vision: InterfaceId<ComponentOf<"Vision", IVision>>;
declare const IID_Visual: InterfaceId<ComponentOf<"Visual", IVisual>>;
declare const IID_WaterManager: InterfaceId<ComponentOf<"WaterManager", IWaterManager>>;

interface IAIManager extends NativeComponent
{
	/** Gives a seat to a bot of 0 A.D.'s kind, and shows it the whole map. */
	AddPlayer(name: string, player: number, difficulty: number, behavior: string): void;
	/** Does nothing: the host loads it with the bots. */
	TryLoadSharedComponent(...ignored: unknown[]): void;
	/** Gives the bots their first view of the match. */
	RunGamestateInit(...ignored: unknown[]): void;
}

interface ICinemaManager extends NativeComponent
{
	/** Each path takes one tick, and emits the event `cinemaPath`. */
	AddCinemaPathToQueue(name: string): void;
	/** Does nothing here: a path is known by its name alone. */
	AddPath(...ignored: unknown[]): void;
	/** Does nothing here. */
	DeletePath(...ignored: unknown[]): void;
	/** Starts on the queue. */
	Play(...ignored: unknown[]): void;
	/** Stops, and keeps the queue. */
	Stop(...ignored: unknown[]): void;
	/** Until the queue is empty. */
	IsPlaying(): boolean;
}

interface ICommandQueue extends NativeComponent
{
	/** Runs a command at the start of the next tick. */
	PushLocalCommand(player: number, command: any): void;
}

interface IDecay extends NativeComponent
{
}

interface IFootprint extends NativeComponent
{
	/** `{type, radius, height}` for a circle, or `{type, width, depth, height}` for a square. */
	GetShape(): any;
	/** A free place beside it, from the middle of its front outward. With none, all is -1. */
	PickSpawnPoint(entity: number): Vector3;
	/** As `PickSpawnPoint`, on ground that both can cross. */
	PickSpawnPointBothPass(entity: number): Vector3;
}

interface IMinimap extends NativeComponent
{
	/** Does nothing here. */
	UpdateColor(...ignored: unknown[]): void;
}

interface IObstruction extends NativeComponent
{
	/** The radius of a circle around it. */
	GetSize(): number;
	/** `success`, `fail_obstructs_foundation`, `fail_terrain_class` or `fail_no_obstruction`. */
	CheckFoundation(className: string, onlyCentre?: boolean): string;
	/** Whether there is water in front and land behind. */
	CheckShorePlacement(): boolean;
	/** Whether it overlaps none of the same control groups. */
	CheckDuplicateFoundation(): boolean;
	/** Those that overlap it and have `BlockConstruction`. */
	GetEntitiesBlockingConstruction(): number[];
	/** Those that overlap it and have `DeleteUponConstruction`. */
	GetEntitiesDeletedUponConstruction(): number[];
	/** Those that overlap it and have `BlockMovement`. */
	GetEntitiesBlockingMovement(): number[];
	/** One that is not active obstructs nothing. */
	SetActive(active?: boolean): void;
	/** Parts count from 0 by name; -1 is all. */
	SetDisableBlockMovementPathfinding(movement?: boolean, pathfinding?: boolean, part?: number): void;
	/** Makes it a gate that only those players' units pass. */
	SetOpenFor(players: number[]): void;
	/** Whether it blocks movement now, or by its template. */
	GetBlockMovementFlag(templateOnly?: boolean): boolean;
	/** Those that share a group do not obstruct each other. At first it is the entity's id. */
	GetControlGroup(): number;
	/** Sets the first group. */
	SetControlGroup(group: number): void;
	/** The second group, or 0. */
	GetControlGroup2(): number;
	/** Sets the second group. */
	SetControlGroup2(group: number): void;
}

interface IObstructionManager extends NativeComponent
{
	/** From its edge; -1 if it is out of the world. */
	DistanceToPoint(entity: number, x: number, z: number): number;
	/** From edge to edge; -1 if either is out of the world. */
	DistanceToTarget(entity: number, target: number): number;
	/** From its centre; -1 if it is out of the world. */
	MaxDistanceToPoint(entity: number, x: number, z: number): number;
	/** Between their farthest points; -1 if either is out of the world. */
	MaxDistanceToTarget(entity: number, target: number): number;
	/** A `max` of -1 is no limit. */
	IsPointInPointRange(x: number, z: number, toX: number, toZ: number, min?: number, max?: number): boolean;
	/** A `max` of -1 is no limit. With `opposite`, `min` counts from the far edge. */
	IsInPointRange(entity: number, x: number, z: number, min?: number, max?: number, opposite?: boolean): boolean;
	/** As `IsInPointRange`, for an entity. */
	IsInTargetRange(entity: number, target: number, min?: number, max?: number, opposite?: boolean): boolean;
	/** As `IsInTargetRange`, for a shot that flies farther downhill. */
	IsInTargetParabolicRange(entity: number, target: number, min: number | undefined, max: number | undefined, yOrigin: number, opposite?: boolean): boolean;
	/** Makes the world round. */
	SetPassabilityCircular(circular?: boolean): void;
	/** Does nothing here. */
	SetDebugOverlay(...ignored: unknown[]): void;
}

interface IOverlayRenderer extends NativeComponent
{
	/** Does nothing here. */
	Reset(...ignored: unknown[]): void;
	/** Does nothing here. */
	AddSprite(...ignored: unknown[]): void;
}

interface IOwnership extends NativeComponent
{
	/** The player; -1 for none, and 0 for nature. */
	GetOwner(): number;
	/** Posts OwnershipChanged. */
	SetOwner(player: number): void;
	/** As `SetOwner`, with no message. */
	SetOwnerQuiet(player: number): void;
}

interface IPathfinder extends NativeComponent
{
	/** The class's bit, in order of name. */
	GetPassabilityClass(name: string): number;
	/** Of the class with that bit. */
	GetClearance(mask: number): number;
	/** With `player`, that player's gates are open. */
	IsPassable(className: string, x: number, z: number, player?: number): boolean;
	/** Whether there is a route, found with no search. */
	IsReachable(className: string, x0: number, z0: number, x1: number, z1: number, player?: number): boolean;
	/** As `Obstruction.CheckFoundation`, with no entity. */
	CheckPlacement(className: string, x: number, z: number, angle: number, width: number, depth: number): string;
	/** A place for each unit, in rings around a point, such that their ways cross little. It ignores obstacles. */
	DistributeAround(units: number[], x: number, z: number): Vector2[];
	/** Does nothing: grids are always up to date. */
	UpdateGrid(...ignored: unknown[]): void;
	/** Does nothing here. */
	SetDebugOverlay(...ignored: unknown[]): void;
	/** Does nothing here. */
	SetHierDebugOverlay(...ignored: unknown[]): void;
}

interface IPosition extends NativeComponent
{
	/** False until the first `JumpTo` or `MoveTo`. */
	IsInWorld(): boolean;
	/** Takes away its place. */
	MoveOutOfWorld(...ignored: unknown[]): void;
	/** Puts it there, and has it drawn there at once. */
	JumpTo(x: number, z: number): void;
	/** Moves it, and has it drawn on its way. For `PositionBallistic`, starts a flight. */
	MoveTo(x: number, z: number): void;
	/** `y` is up. Out of the world, a logged error and zeros. */
	GetPosition(): Vector3;
	/** Its place on the ground, with z as `y`. Out of the world, a logged error and zeros. */
	GetPosition2D(): Vector2;
	/** Where it was at the start of the last tick. */
	GetPreviousPosition(): Vector3;
	/** As `GetPreviousPosition`, on the ground, with z as `y`. */
	GetPreviousPosition2D(): Vector2;
	/** Radians about each axis. */
	GetRotation(): Vector3;
	/** Radians; 0 faces +z. */
	SetYRotation(angle: number): void;
	/** The same as `SetYRotation`. */
	TurnTo(angle: number): void;
	/** Tilts it. */
	SetXZRotation(x: number, z: number): void;
	/** Radians a second. */
	GetTurnRate(): number;
	/** Above the ground, or the water if it floats. */
	GetHeightOffset(): number;
	/** Sets its height above the ground or the water. */
	SetHeightOffset(offset: number): void;
	/** From now on its height does not follow the ground. */
	SetHeightFixed(y: number): void;
	/** Whether its height follows the ground. */
	IsHeightRelative(): boolean;
	/** Chooses that, and keeps its present height. */
	SetHeightRelative(relative?: boolean): void;
	/** Whether its template has it float. */
	CanFloat(): boolean;
	/** The height that it would have there. */
	GetHeightAt(x: number, z: number): number;
	/** `MoveTo` and `TurnTo`, with one message. */
	MoveAndTurnTo(x: number, z: number, angle: number): void;
	/** Makes it ride on another entity; 0 ends that. */
	SetTurretParent(parent: number, offset: Point3): void;
	/** The entity that it rides on, or 0. */
	GetTurretParent(): number;
	/** Does nothing here. */
	SetConstructionProgress(...ignored: unknown[]): void;
}

interface IProjectileManager extends NativeComponent
{
	/** Emits the event `projectile`, and gives its id. Scripts work out the hit. */
	LaunchProjectileAtPoint(from: Point3, to: Point3, speed: number, gravity: number, actor?: string): number;
	/** Emits the event `projectileRemoved`. */
	RemoveProjectile(id: number): void;
}

interface IRallyPointRenderer extends NativeComponent
{
	/** Whether it has a position. */
	IsSet(): boolean;
	/** Makes `IsSet` false. */
	Reset(...ignored: unknown[]): void;
	/** Makes `IsSet` true. */
	SetPosition(...ignored: unknown[]): void;
	/** Makes `IsSet` true. */
	AddPosition(...ignored: unknown[]): void;
	/** Does nothing here. */
	UpdatePosition(...ignored: unknown[]): void;
	/** Does nothing here. */
	SetDisplayed(...ignored: unknown[]): void;
	/** Does nothing here. */
	UpdateColor(...ignored: unknown[]): void;
}

interface IRangeManager extends NativeComponent
{
	/** Those in range, nearest first. An `iid` of 0 is any, and a `max` of -1 is no limit. */
	ExecuteQuery(source: number, min: number | undefined, max: number | undefined, owners: number[], iid?: number, countSize?: boolean): number[];
	/** As `ExecuteQuery`, around a place. */
	ExecuteQueryAroundPos(position: Point2, min: number | undefined, max: number | undefined, owners: number[], iid?: number, countSize?: boolean): number[];
	/** A standing query's tag. Once enabled, it posts RangeUpdate to its source. */
	CreateActiveQuery(source: number, min: number | undefined, max: number | undefined, owners: number[], iid: number | undefined, flags: number, countSize?: boolean): number;
	/** As `CreateActiveQuery`, for a shot that flies farther downhill. */
	CreateActiveParabolicQuery(source: number, min: number | undefined, max: number | undefined, yOrigin: number, owners: number[], iid: number | undefined, flags: number): number;
	/** A query also ends with its source. */
	DestroyActiveQuery(tag: number): void;
	/** It runs from the next tick on. */
	EnableActiveQuery(tag: number): void;
	/** It keeps its matches. */
	DisableActiveQuery(tag: number): void;
	/** False for an unknown tag. */
	IsActiveQueryEnabled(tag: number): boolean;
	/** Enables it, and gives its matches. */
	ResetActiveQuery(tag: number): number[];
	/** The flags are `normal` and `injured`. */
	SetEntityFlag(entity: number, flag: string, value?: boolean): void;
	/** For the `flags` of a standing query. */
	GetEntityFlagMask(flag: string): number;
	/** Ids, ascending. */
	GetEntitiesByPlayer(player: number): number[];
	/** Those of players from 1 up. */
	GetNonGaiaEntities(): number[];
	/** Those of players from 0 up. */
	GetGaiaAndNonGaiaEntities(): number[];
	/** How far a shot flies to the target's height; -2 if it cannot. */
	GetEffectiveParabolicRange(source: number, target: number, range: number | undefined, yOrigin: number): number;
	/** The mean reach of a shot over the ground in that sector. */
	GetElevationAdaptedRange(position: Point3, rotation: Point3, range: number, yOrigin: number, angle: number): number;
	/** `hidden`, `fogged` or `visible`. */
	GetLosVisibility(entity: number, player: number): string;
	/** `hidden`, `fogged` or `visible`, for a place. */
	GetLosVisibilityPosition(x: number, z: number, player: number): string;
	/** Lets its script for IID_Visibility decide. */
	ActivateScriptedVisibility(entity: number, active?: boolean): void;
	/** Has its script for IID_Visibility asked again. */
	RequestVisibilityUpdate(entity: number): void;
	/** Those whose sight the player has. */
	SetSharedLos(player: number, players: number[]): void;
	/** Shows the player the whole map. */
	SetLosRevealAll(player: number, revealed?: boolean): void;
	/** Whether the player sees the whole map. */
	GetLosRevealAll(player: number): boolean;
	/** Makes the world round, for sight. */
	SetLosCircular(circular?: boolean): void;
	/** Whether the world is round, for sight. */
	GetLosCircular(): boolean;
	/** Marks all as explored. */
	ExploreMap(player: number): void;
	/** Marks each player's land as explored. */
	ExploreTerritories(...ignored: unknown[]): void;
	/** From 0 to 100. */
	GetPercentMapExplored(player: number): number;
	/** From 0 to 100, by any of them. */
	GetUnionPercentMapExplored(players: number[]): number;
	/** Does nothing here. */
	SetDebugOverlay(...ignored: unknown[]): void;
}

interface IRangeOverlayRenderer extends NativeComponent
{
	/** Does nothing here. */
	ResetRangeOverlays(...ignored: unknown[]): void;
	/** Does nothing here. */
	AddRangeOverlay(...ignored: unknown[]): void;
	/** Does nothing here. */
	UpdateColor(...ignored: unknown[]): void;
}

interface ISelectable extends NativeComponent
{
	/** Does nothing here. */
	SetSelectionHighlight(...ignored: unknown[]): void;
	/** Does nothing here. */
	UpdateColor(...ignored: unknown[]): void;
}

interface ISoundManager extends NativeComponent
{
	/** Emits the event `soundGroup`. */
	PlaySoundGroup(name: string, entity: number): void;
	/** Emits the event `soundGroup`, for a place. */
	PlaySoundGroupAtPosition(name: string, position: Point3): void;
	/** Emits the event `soundGroup`, for one player. */
	PlaySoundGroupForPlayer(name: string, player: number): void;
	/** Does nothing here. */
	StopMusic(...ignored: unknown[]): void;
}

interface ITemplateManager extends NativeComponent
{
	/** The checked, frozen template. For an unknown name, a logged error and `undefined`. */
	GetTemplate(name: string): any;
	/** As `GetTemplate`, with no check against the schemas. */
	GetTemplateWithoutValidation(name: string): any;
	/** Whether the part after the last bar is a file at exactly that path. */
	TemplateExists(name: string): boolean;
	/** The name that it was made from; empty for an unknown entity. */
	GetCurrentTemplateName(entity: number): string;
	/** Ids, ascending. */
	GetEntitiesUsingTemplate(name: string): number[];
	/** All names but `template_*`, `special/` and `mixins/`. */
	FindAllTemplates(withActors?: boolean): string[];
}

interface ITerrain extends NativeComponent
{
	/** Metres. */
	GetGroundLevel(x: number, z: number): number;
	/** The direction that is upright on the ground there. */
	CalcNormal(x: number, z: number): Vector3;
	/** The name of the tile's kind. */
	GetKind(x: number, z: number): string;
	/** Metres a side; 0 with no map. */
	GetMapSize(): number;
	/** A tile is 4 m. */
	GetTilesPerSide(): number;
}

interface ITerritoryInfluence extends NativeComponent
{
	/** Land that is joined to a root is connected. */
	IsRoot(): boolean;
	/** Of its claim, at its centre. */
	GetWeight(): number;
	/** Where its claim falls to 0. */
	GetRadius(): number;
}

interface ITerritoryManager extends NativeComponent
{
	/** 0 for land that nobody holds. */
	GetOwner(x: number, z: number): number;
	/** Whether that land is joined to a root. */
	IsConnected(x: number, z: number): boolean;
	/** By player, the squares that border on that region. */
	GetNeighbours(x: number, z: number, connectedOnly?: boolean): number[];
	/** Marks that region, until the borders are next worked out. */
	SetTerritoryBlinking(x: number, z: number, blinks?: boolean): void;
	/** Whether that region is marked. */
	IsTerritoryBlinking(x: number, z: number): boolean;
	/** Its connected share of the passable land. */
	GetTerritoryPercentage(player: number): number;
	/** False if the `VisibilityStatus` of `territorymanager.xml` is `hidden`. */
	IsVisible(): boolean;
	/** Does nothing here. */
	UpdateColors(...ignored: unknown[]): void;
}

interface IUnitMotion extends NativeComponent
{
	/** Walks until it is in that range. False if it is out of the world. */
	MoveToPointRange(x: number, z: number, min?: number, max?: number): boolean;
	/** Walks until it is in that range of an entity. False if either is out of the world. */
	MoveToTargetRange(target: number, min?: number, max?: number): boolean;
	/** Follows a place in the leader's frame, at up to running speed. */
	MoveToFormationOffset(leader: number, x: number, z: number): void;
	/** Whether a route leads into that range. */
	IsTargetRangeReachable(target: number, min?: number, max?: number): boolean;
	/** 0 for none. */
	SetMemberOfFormation(leader: number): void;
	/** Ends the request. */
	StopMoving(...ignored: unknown[]): void;
	/** A request lasts until it is stopped or replaced. */
	IsMoveRequested(): boolean;
	/** Whether it has a request and is in range already. False while its formation's leader is under way. */
	PossiblyAtDestination(): boolean;
	/** Turns at once. */
	FaceTowardsPoint(x: number, z: number): void;
	/** Whether `StopMoving` turns it toward its goal. */
	SetFacePointAfterMove(faces?: boolean): void;
	/** Whether `StopMoving` turns it toward its goal. */
	GetFacePointAfterMove(): boolean;
	/** Of its walking speed, up to `RunMultiplier`. */
	SetSpeedMultiplier(multiplier: number): void;
	/** 1 at first. */
	GetSpeedMultiplier(): number;
	/** With technologies. */
	GetRunMultiplier(): number;
	/** Metres a second, with technologies. */
	GetWalkSpeed(): number;
	/** The speed that it is set to: its walking speed, times its multiplier. */
	GetSpeed(): number;
	/** The clearance of its passability class. */
	GetUnitClearance(): number;
	/** Metres a second. */
	GetCurrentSpeed(): number;
	/** Metres a second, in each second. */
	GetAcceleration(): number;
	/** Replaces that of its template. */
	SetAcceleration(acceleration: number): void;
	/** A class of `simulation/data/pathfinder.xml`. */
	GetPassabilityClassName(): string;
	/** Replaces that of its template. */
	SetPassabilityClassName(name: string): void;
	/** Along its route, at its present speed. */
	EstimateFuturePosition(seconds: number): Vector2;
	/** Does nothing here. */
	SetDebugOverlay(...ignored: unknown[]): void;
}

interface IVision extends NativeComponent
{
	/** Metres, with technologies. */
	GetRange(): number;
}

interface IVisual extends NativeComponent
{
	/** Keeps the name and the tick, for `World.Survey`. The rest is ignored. */
	SelectAnimation(name: string, once?: any, speed?: any): void;
	/** `idle` at first. */
	GetAnimationName(): string;
	/** Keeps the value of the key `look`, for `World.Survey`. */
	SetVariant(key: string, value: any): void;
	/** The entity's id, until it is set. */
	GetActorSeed(): number;
	/** Keeps a number from which to vary its looks. */
	SetActorSeed(seed: number): void;
	/** Whether its template has `ConstructionPreview`. */
	HasConstructionPreview(): boolean;
	/** Always empty here. */
	GetProjectileActor(): string;
	/** Always zeros here. */
	GetProjectileLaunchPoint(): Vector3;
	/** Does nothing here. */
	SetVariable(...ignored: unknown[]): void;
	/** Does nothing here. */
	SetAnimationSyncRepeat(...ignored: unknown[]): void;
	/** Does nothing here. */
	SetAnimationSyncOffset(...ignored: unknown[]): void;
	/** Does nothing here. */
	SetShadingColor(...ignored: unknown[]): void;
	/** Does nothing here. */
	RecomputeActorName(...ignored: unknown[]): void;
}

interface IWaterManager extends NativeComponent
{
	/** Metres; the same everywhere. */
	GetWaterLevel(x: number, z: number): number;
	/** Broadcasts WaterChanged. */
	SetWaterLevel(level: number): void;
	/** Does nothing here. */
	RecomputeWaterData(...ignored: unknown[]): void;
}

/** Broadcast first in each tick, before the commands. */
interface TurnStartMessage { }
/** Broadcast first in each tick, before the commands. */
declare const MT_TurnStart: MessageType<TurnStartMessage>;

/** Broadcast in each tick. `turnLength` is in seconds, in fixed point. */
interface UpdateMessage { turnLength: number }
/** Broadcast in each tick. `turnLength` is in seconds, in fixed point. */
declare const MT_Update: MessageType<UpdateMessage>;

/** Broadcast in each tick, once formations have moved. */
interface Update_MotionFormationMessage { turnLength: number }
/** Broadcast in each tick, once formations have moved. */
declare const MT_Update_MotionFormation: MessageType<Update_MotionFormationMessage>;

/** Broadcast in each tick, once units have moved. */
interface Update_MotionUnitMessage { turnLength: number }
/** Broadcast in each tick, once units have moved. */
declare const MT_Update_MotionUnit: MessageType<Update_MotionUnitMessage>;

/** Broadcast last in each tick, before doomed entities go. */
interface Update_FinalMessage { turnLength: number }
/** Broadcast last in each tick, before doomed entities go. */
declare const MT_Update_Final: MessageType<Update_FinalMessage>;

/** Only scripts send it. */
interface InterpolateMessage { }
/** Only scripts send it. */
declare const MT_Interpolate: MessageType<InterpolateMessage>;

/** Only scripts send it. */
interface RenderSubmitMessage { }
/** Only scripts send it. */
declare const MT_RenderSubmit: MessageType<RenderSubmitMessage>;

/** Only scripts send it. */
interface ProgressiveLoadMessage { }
/** Only scripts send it. */
declare const MT_ProgressiveLoad: MessageType<ProgressiveLoadMessage>;

/** Broadcast after a load. A handler may rebuild caches, but must leave saved state as it is. */
interface DeserializedMessage { }
/** Broadcast after a load. A handler may rebuild caches, but must leave saved state as it is. */
declare const MT_Deserialized: MessageType<DeserializedMessage>;

/** Posted to a new entity, after each Init. */
interface CreateMessage { entity: number }
/** Posted to a new entity, after each Init. */
declare const MT_Create: MessageType<CreateMessage>;

/** Posted to an entity before it goes, while all of its components are still there. */
interface DestroyMessage { entity: number }
/** Posted to an entity before it goes, while all of its components are still there. */
declare const MT_Destroy: MessageType<DestroyMessage>;

/** Posted to the entity; also just before Destroy, with `to` -1. */
interface OwnershipChangedMessage { entity: number, from: number, to: number }
/** Posted to the entity; also just before Destroy, with `to` -1. */
declare const MT_OwnershipChanged: MessageType<OwnershipChangedMessage>;

/** Posted to the entity on each move or turn. All but `entity` are zero when it is out of the world. */
interface PositionChangedMessage { entity: number, inWorld: boolean, x: number, z: number, a: number }
/** Posted to the entity on each move or turn. All but `entity` are zero when it is out of the world. */
declare const MT_PositionChanged: MessageType<PositionChangedMessage>;

/** Only scripts send it. */
interface InterpolatedPositionChangedMessage { }
/** Only scripts send it. */
declare const MT_InterpolatedPositionChanged: MessageType<InterpolatedPositionChangedMessage>;

/** Posted to an entity whose ground has another owner, at the end of the tick. */
interface TerritoryPositionChangedMessage { entity: number, newTerritory: number }
/** Posted to an entity whose ground has another owner, at the end of the tick. */
declare const MT_TerritoryPositionChanged: MessageType<TerritoryPositionChangedMessage>;

/** Posted to a unit under way. A script sends it as `{updateString: "obstructed"}`. */
interface MotionUpdateMessage { likelySuccess?: true, likelyFailure?: true, obstructed?: true, veryObstructed?: true }
/** Posted to a unit under way. A script sends it as `{updateString: "obstructed"}`. */
declare const MT_MotionUpdate: MessageType<{ updateString: unknown }>;

/** Posted to the source of a standing query. `added` is nearest first. */
interface RangeUpdateMessage { tag: number, added: number[], removed: number[] }
/** Posted to the source of a standing query. `added` is nearest first. */
declare const MT_RangeUpdate: MessageType<RangeUpdateMessage>;

/** Broadcast when a map is set up, with the corners of the changed tiles. */
interface TerrainChangedMessage { i0: number, j0: number, i1: number, j1: number }
/** Broadcast when a map is set up, with the corners of the changed tiles. */
declare const MT_TerrainChanged: MessageType<TerrainChangedMessage>;

/** Posted to the entity. 0 is hidden, 1 fogged and 2 visible. */
interface VisibilityChangedMessage { player: number, ent: number, oldVisibility: number, newVisibility: number }
/** Posted to the entity. 0 is hidden, 1 fogged and 2 visible. */
declare const MT_VisibilityChanged: MessageType<VisibilityChangedMessage>;

/** Broadcast when the water level is set. */
interface WaterChangedMessage { }
/** Broadcast when the water level is set. */
declare const MT_WaterChanged: MessageType<WaterChangedMessage>;

/** Posted to an entity whose obstruction is switched on or off. */
interface MovementObstructionChangedMessage { }
/** Posted to an entity whose obstruction is switched on or off. */
declare const MT_MovementObstructionChanged: MessageType<MovementObstructionChangedMessage>;

/** Broadcast when the world turns round or square. */
interface ObstructionMapShapeChangedMessage { }
/** Broadcast when the world turns round or square. */
declare const MT_ObstructionMapShapeChanged: MessageType<ObstructionMapShapeChangedMessage>;

/** Broadcast at the end of a tick in which a border may have moved. */
interface TerritoriesChangedMessage { }
/** Broadcast at the end of a tick in which a border may have moved. */
declare const MT_TerritoriesChanged: MessageType<TerritoriesChangedMessage>;

/** Only scripts send it. */
interface PathResultMessage { }
/** Only scripts send it. */
declare const MT_PathResult: MessageType<PathResultMessage>;

/** Scripts send it to have native components ask for those values again. */
interface ValueModificationMessage { entities: number[], component: string, valueNames: string[] }
/** Scripts send it to have native components ask for those values again. */
declare const MT_ValueModification: MessageType<ValueModificationMessage>;

/** Only scripts send it. */
interface TemplateModificationMessage { player: number, component: string, valueNames: string[] }
/** Only scripts send it. */
declare const MT_TemplateModification: MessageType<TemplateModificationMessage>;

/** Posted to the entity. */
interface VisionRangeChangedMessage { entity: number, oldRange: number, newRange: number }
/** Posted to the entity. */
declare const MT_VisionRangeChanged: MessageType<VisionRangeChangedMessage>;

/** Only scripts send it. */
interface VisionSharingChangedMessage { entity: number, player: number, add: boolean }
/** Only scripts send it. */
declare const MT_VisionSharingChanged: MessageType<VisionSharingChangedMessage>;

/** Only scripts send it. */
interface MinimapPingMessage { }
/** Only scripts send it. */
declare const MT_MinimapPing: MessageType<MinimapPingMessage>;

/** Broadcast by CinemaManager. */
interface CinemaPathEndedMessage { name: string }
/** Broadcast by CinemaManager. */
declare const MT_CinemaPathEnded: MessageType<CinemaPathEndedMessage>;

/** Broadcast by CinemaManager. */
interface CinemaQueueEndedMessage { }
/** Broadcast by CinemaManager. */
declare const MT_CinemaQueueEnded: MessageType<CinemaQueueEndedMessage>;

/** Only scripts send it. */
interface PlayerColorChangedMessage { player: number }
/** Only scripts send it. */
declare const MT_PlayerColorChanged: MessageType<PlayerColorChangedMessage>;

/** Broadcast after a reload. A handler may set the fields that its component has gained. */
interface HotloadedMessage { }
/** Broadcast after a reload. A handler may set the fields that its component has gained. */
declare const MT_Hotloaded: MessageType<HotloadedMessage>;
