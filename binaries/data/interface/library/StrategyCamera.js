// Defines Scene3D.ControlCamera. The engine's menus have no scene.
if (typeof Scene3D !== "undefined")
{
	/** @type {Record<CameraAction, string[]>} */
	const usualKeys = {
		"left": ["Left", "A"], "right": ["Right", "D"], "forward": ["Up", "W"], "back": ["Down", "S"],
		"turnLeft": ["Q"], "turnRight": ["E"], "zoomIn": ["Z"], "zoomOut": ["X"], "drag": ["Mouse Middle"]
	};

	/** @type {(value: number, least: number, most: number) => number} */
	const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

	/** The logarithm of the change in distance that is still to be eased in. */
	let zoomLeft = 0;

	/** @type {{ x: number, y: number } | null} Where the mouse was in the last frame, while it drags the ground. */
	let draggedFrom = null;

	/**
	 * Moves the camera so that the ground at one point of the window comes to lie at another.
	 * @param {Point3D | null} ground
	 * @param {{ x: number, y: number }} to
	 */
	const pin = (ground, to) =>
	{
		const now = Scene3D.PickGround(to.x, to.y);
		const { x, z, distance } = Scene3D.GetCamera();
		// Near the horizon, a pixel is too many metres.
		if (ground && now && Math.hypot(now.x - x, now.z - z) < 4 * distance)
			Scene3D.SetCamera({ "x": x + ground.x - now.x, "z": z + ground.z - now.z });
	};

	Scene3D.ControlCamera = ({ nearest = 8, farthest = 200, speed = 1, edges = false, box, actions } = {}) =>
	{
		/** @type {(move: CameraAction) => number} 1 while it is held, and else 0. */
		const held = move => Number(actions?.[move] ? Actions.IsHeld(actions[move] ?? "") :
			!Ui.isTyping && usualKeys[move].some(name => Gui.frame.held.includes(name)));
		const { width, height, mouse, wheel } = Gui.frame;
		const seconds = Math.min(Gui.frame.seconds, 0.25);
		if (draggedFrom)
			pin(Scene3D.PickGround(draggedFrom.x, draggedFrom.y), mouse);
		draggedFrom = held("drag") ? mouse : null;

		zoomLeft += 2 * seconds * (held("zoomOut") - held("zoomIn")) - 0.25 * wheel;
		const zoom = Math.abs(zoomLeft) < 0.002 ? zoomLeft : zoomLeft * Math.min(10 * seconds, 1);
		zoomLeft -= zoom;
		const pointed = zoom !== 0 && mouse.inside && !held("zoomIn") && !held("zoomOut") ? Scene3D.PickGround(mouse.x, mouse.y) : null;
		Scene3D.SetCamera({ "distance": clamp(Scene3D.GetCamera().distance * Math.exp(zoom), nearest, farthest) });
		pin(pointed, mouse);

		const { x, z, distance, yaw, mirrored } = Scene3D.GetCamera();
		const push = (/** @type {number} */ at, /** @type {number} */ size) => edges && mouse.inside ? Number(at > size - 4) - Number(at < 4) : 0;
		const hand = mirrored ? -1 : 1;
		const step = speed * distance * seconds;
		const right = hand * step * (held("right") - held("left") + push(mouse.x, width));
		const back = step * (held("back") - held("forward") + push(mouse.y, height));
		const size = Scene3D.GetMapSize();
		const [x0, z0, x1, z1] = box ?? (size > 0 ? [0, 0, size, size] : [-Infinity, -Infinity, Infinity, Infinity]);
		Scene3D.SetCamera({
			"x": clamp(x + right * Math.cos(yaw) + back * Math.sin(yaw), x0, x1),
			"z": clamp(z - right * Math.sin(yaw) + back * Math.cos(yaw), z0, z1),
			"yaw": yaw + 2 * hand * seconds * (held("turnLeft") - held("turnRight"))
		});
	};
}
