// What random map scripts have. docs/guides/maps.md describes it.

/// <reference path="basics.d.ts" />

declare const TERRAIN_TILE_SIZE: number, MAP_BORDER_WIDTH: number;
declare const g_MapSettings: Record<string, any>;

interface ExportedMap
{
	size: number;
	height: Uint16Array | number[];
	seaLevel?: number;
	textureNames: string[];
	tileData: { index: Uint16Array | number[] };
	entities: { id?: number, templateName: string, player?: number, position: { x: number, z: number }, rotation?: { y: number } }[];
}

declare const Engine: {
	LoadLibrary(name: string): void;
	ExportMap(map: ExportedMap): void;
	/** Moves the loading screen's bar. */
	SetProgress(percent: number): void;
	GetTemplate(name: string): any;
	TemplateExists(name: string): boolean;
	FindTemplates(folder: string, recursive: boolean): string[];
	ReadJSONFile(path: string): any;
	FileExists(path: string): boolean;
	ListDirectoryFiles(folder: string, pattern?: string, recursive?: boolean): string[];
};
