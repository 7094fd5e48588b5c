// The scripts of gui/ run in name order and share their names. They see copies of the world, and cannot change it.

const ZOOM = 3;
const COLOURS = ["#7fd4ff", "#ff9fc8", "#ffe27a", "#a5f08a"];

/**
 * Follows a point along one axis, and stops where the map's edge would come into view.
 * @type {(wanted: number, mapSize: number, viewSize: number) => number}
 */
const follow = (wanted, mapSize, viewSize) => mapSize < viewSize ? mapSize / 2 : Math.min(Math.max(wanted, viewSize / 2), mapSize - viewSize / 2);

/** @param {Seen} hero */
function drawHero({ entity, position, owner, state })
{
	if (!position)
		return;
	const { x, y } = World.TileToPixel(position.x, position.z);
	const isWalking = state.heading.x !== 0 || state.heading.z !== 0;
	Draw.Image("art/hero.png", x - 8, y - 11, 16, 16, {
		"frames": 2,
		"frame": isWalking ? Math.floor(World.GetTick() / 6) % 2 : 0,
		"flipX": state.facesLeft,
		"colour": COLOURS[(owner - 1) % COLOURS.length]
	});
	// Lets a click pick it, in the developer's panels (F1).
	Draw.Mark(entity, x - 8, y - 11, 16, 16);
}

Gui.OnFrame(({ width, height }) =>
{
	const map = World.GetTileMap();
	const heroes = World.Select("Hero");
	const own = (heroes.find(({ owner }) => Game.GetSeats().includes(owner)) ?? heroes[0])?.position;
	if (!map || !own)
		return;
	const { x, y } = World.TileToPixel(own.x, own.z);
	const camera = {
		"x": follow(x, map.width * map.tileWidth, width / ZOOM),
		"y": follow(y, map.height * map.tileHeight, height / ZOOM),
		"zoom": ZOOM
	};
	Draw.WithCamera(camera, () =>
	{
		// This draws the coins and the slimes too, because they are tile objects of the map.
		Draw.TileMap();
		heroes.forEach(drawHero);
	});
});
