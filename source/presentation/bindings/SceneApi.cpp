#include "presentation/bindings/SceneApi.h"

#include "game/view/ScenePublisher.h"
#include "presentation/scene/Scene.h"
#include "presentation/scene/assets/JsonFields.h"
#include "presentation/scene/drawing/SceneRenderer.h"
#include "presentation/scene/frame/Picking.h"

namespace maniple
{

struct SceneApiContext::Parts
{
	/// Reads the world only when a script uses the scene, so that a game in two dimensions pays nothing for it.
	const scene::Ground& UpdateGround()
	{
		view.ground.map = publisher.PublishGround(viewed.Require());
		view.ground.waterLevel = publisher.GetWaterLevel();
		return view.ground;
	}

	/// What the camera sees now, in the area that the scene last had in the window.
	scene::View MakeView() { return {view.camera, UpdateGround(), area.value_or(GetWholeArea())}; }

	scene::Area GetWholeArea() const { return {{0, 0}, {canvas.GetSize().x, canvas.GetSize().y}}; }

	Canvas& canvas;
	scene::Scene view;
	ScenePublisher publisher;
	ViewedWorld viewed;
	std::optional<scene::Area> area; ///< Nothing for the whole window.
	std::shared_ptr<scene::SceneRenderer> renderer; ///< Made for the first picture.
};

namespace
{

constexpr const char* SceneTypes = R"(
interface Point3D { x: number, y: number, z: number }

/** Without `y`, it is on the ground. Angles are radians, and 0 faces +z. */
interface ScenePlace { x: number, z: number, y?: number, angle?: number, scale?: number }

/** It looks at `x`, `y`, `z` from `distance` away. At a `yaw` of 0, x runs to the right and z down the screen. */
interface SceneCamera { x: number, z: number, y: number | null, distance: number, yaw: number, pitch: number, fieldOfView: number, mirrored: boolean }

interface GroundLook { image?: string, colour?: string, size?: number, angle?: number }

interface SceneSettings
{
	sun?: { angle?: number, elevation?: number, colour?: string, ambient?: string, shadowSize?: number };
	sky?: false | { zenith?: string, horizon?: string, below?: string, image?: string };
	ground?: false | GroundLook & { kinds?: Record<string, GroundLook>, shader?: string };
	water?: false | { colour?: string, clarity?: number, waves?: number, shader?: string };
	/** The metres at which half of a colour is haze. */
	haze?: number;
	/** From player 1 on. */
	playerColours?: string[];
	neutralColour?: string;
}

interface SceneDecal { x: number, z: number, width: number, depth?: number, angle?: number, image?: string, colour?: string, round?: boolean, thickness?: number }

/** `x`, `z`, `kind`, `velocityX`, `velocityZ` and `target` name packed fields, as "Type.field". */
interface SceneCrowd
{
	x: string;
	z: string;
	/** The fields' units in a metre. */
	perMetre?: number;
	/** The field whose value picks one of `kinds`. */
	kind?: string;
	kinds: { model: string, colour?: string, angle?: number }[];
	/** The distance covered in a tick. */
	velocityX?: string;
	velocityZ?: string;
	/** The entity that it faces and attacks when it stands. */
	target?: string;
	/** Metres from the camera, past which it is a dot. */
	modelRange?: number;
	mostModels?: number;
}

type CameraAction = "left" | "right" | "forward" | "back" | "turnLeft" | "turnRight" | "zoomIn" | "zoomOut" | "drag";

interface CameraControls
{
	nearest?: number;
	farthest?: number;
	speed?: number;
	/** Whether the mouse moves it at the window's edges. */
	edges?: boolean;
	/** x0, z0, x1, z1 of where it may look; the map by default. */
	box?: number[];
	/** Actions of gui/game.json to use in place of the usual keys. */
	actions?: Partial<Record<CameraAction, string>>;
}
)";

constexpr const char* SceneFields = R"(
/** Moves the camera by the keys and the mouse, as in a strategy game. Call it in each frame. */
ControlCamera(controls?: CameraControls): void;
)";

/// Reads the members of an object that a script passes in each frame.
struct SceneOptions
{
	explicit SceneOptions(const ScriptValue& given) : object(given)
	{
		if (!object.IsUndefined() && !object.IsObject())
			throw Error("the options must be an object, not {}", object.Describe());
	}

	ScriptValue Get(const char* key) const { return object.IsObject() ? object.Get(key) : ScriptValue(); }
	bool Has(const char* key) const { return !Get(key).IsUndefined() && !Get(key).IsNull(); }
	float Require(const char* key) const { return std::clamp(FromScript<float>(Get(key), key), -1e6F, 1e6F); }
	float Number(const char* key, float fallback) const { return Has(key) ? Require(key) : fallback; }
	std::string Text(const char* key) const { return Has(key) ? FromScript<std::string>(Get(key), key) : ""; }
	glm::vec4 Colour(const char* key, glm::vec4 fallback) const
	{
		return Has(key) ? scene::ParseColourVector(Text(key)) : fallback;
	}

	scene::Affine Place(const scene::Ground& ground) const
	{
		const glm::vec2 place(Require("x"), Require("z"));
		return scene::Affine::At({place.x, Number("y", ground.GetHeight(place)), place.y}, Number("angle", 0),
			std::max(Number("scale", 1), 0.F));
	}

	const ScriptValue& object;
};

ScriptValue MakeNumbersObject(Realm& realm, std::initializer_list<std::pair<const char*, float>> members)
{
	ScriptValue object = realm.NewObject();
	for (const auto& [key, number] : members)
		object.Define(key, ScriptValue::Number(number));
	return object;
}

void DrawScene(
	SceneApiContext::Parts& parts, const std::shared_ptr<const scene::Settings>& settings, const SceneOptions& options)
{
	Canvas& canvas = parts.canvas;
	std::optional<scene::Area> given;
	if (const ScriptValue box = options.Get("area"); options.Has("area"))
	{
		const SceneOptions sides(box);
		given = {{sides.Require("x"), sides.Require("y")},
			glm::clamp({sides.Require("width"), sides.Require("height")}, glm::vec2(1), glm::vec2(8192))};
	}
	parts.area = given;
	const scene::Area area = given.value_or(parts.GetWholeArea());
	parts.UpdateGround();
	const auto player = static_cast<std::int32_t>(options.Number("player", -1));
	const std::shared_ptr<const scene::DrawList> list = parts.view.Build(
		parts.publisher.Publish(parts.viewed.Require(), player), parts.viewed.progress, settings, area);
	for (const scene::Pickable& pickable : list->pickables)
		if (const std::optional<scene::Area> shown =
				pickable.isMain ? FindOnScreen(list->view, pickable) : std::nullopt)
			canvas.Mark(pickable.entity, {shown->corner.x, shown->corner.y, shown->size.x, shown->size.y});
	if (!parts.renderer)
		parts.renderer = std::make_shared<scene::SceneRenderer>(parts.view.assets.log, canvas.stats);
	const SDL_Rect pixels = canvas.ToPixels({area.corner.x, area.corner.y, area.size.x, area.size.y});
	canvas.DrawCustom([renderer = parts.renderer, list, pixels, clip = canvas.GetSettings().clip.value_or(pixels)] {
		renderer->Draw(*list, pixels, clip);
	});
}

scene::Crowd ReadSceneCrowd(SceneApiContext::Parts& parts, const SceneOptions& options)
{
	constexpr std::uint32_t MaxKinds = 4096;
	scene::Crowd crowd{PackedCrowd(parts.viewed.Require(),
		{options.Text("x"), options.Text("z"), options.Text("kind"), options.Text("velocityX"),
			options.Text("velocityZ"), options.Text("target"), std::max(options.Number("perMetre", 1), 1e-6F)})};
	const ScriptValue kinds = options.Get("kinds");
	if (!kinds.IsArray() || kinds.Length() < 1 || kinds.Length() > MaxKinds)
		throw Error("kinds must be an array of 1 to {} objects, each with a model", MaxKinds);
	for (const ScriptValue& each : FromScript<std::vector<ScriptValue>>(kinds))
	{
		const SceneOptions kind(each);
		crowd.kinds.push_back({parts.view.assets.GetActor(FromScript<std::string>(kind.Get("model"), "a kind's model")),
			scene::PackColour(kind.Colour("colour", glm::vec4(1))), kind.Number("angle", 0)});
	}
	crowd.modelRange = options.Number("modelRange", crowd.modelRange);
	crowd.mostModels = static_cast<std::size_t>(std::clamp(
		options.Number("mostModels", static_cast<float>(crowd.mostModels)), 0.F, float{scene::Crowd::MaxModels}));
	return crowd;
}

void DefineSceneDrawing(Realm& realm, const ScriptValue& api, SceneApiContext::Parts* parts)
{
	// The settings belong to the scripts that gave them, so that a reload starts from the defaults.
	const auto settings =
		std::make_shared<std::shared_ptr<const scene::Settings>>(std::make_shared<const scene::Settings>());
	DefineApi(realm, api, "Configure",
		{"(settings: SceneSettings): void",
			"Sets the sun, the sky, the ground, the water and the players' colours. What is left out stays as it is."},
		[settings](const ScriptValue& given) {
			*settings = std::make_shared<const scene::Settings>((*settings)->With(given.ToJson()));
		});
	DefineApi(realm, api, "Draw",
		{"(options?: { player?: number, area?: { x: number, y: number, width: number, height: number } }): void",
			"Draws the world, with all that has been added in this frame. With a `player`, it has that player's fog of war."},
		[parts, settings](const ScriptValue& options) { DrawScene(*parts, *settings, SceneOptions(options)); });
	DefineApi(realm, api, "Highlight",
		{"(entities: Iterable<number>, style: { outline?: string, ring?: string, radius?: number, tint?: string }): void",
			"Gives entities an outline, a ring on the ground or a tint, in the next `Draw`."},
		[&realm, parts](const ScriptValue& entities, const ScriptValue& style) {
			const SceneOptions options(style);
			const scene::Scene::Highlight highlight{options.Colour("outline", glm::vec4(0)),
				options.Colour("ring", glm::vec4(0)), options.Number("radius", 0),
				options.Colour("tint", glm::vec4(1))};
			if (!entities.IsObject())
				throw Error("Highlight takes an array or a Set of entities, not {}", entities.Describe());
			for (const EntityId entity : FromScript<std::vector<EntityId>>(
					 realm.Global().Get("Array").CallMethod("from", {entities}), "the entities"))
				parts->view.Add(entity, highlight);
		});
	DefineApi(realm, api, "AddModel",
		{"(path: string, options: ScenePlace & { owner?: number, tint?: string, animation?: string, time?: number }): void",
			"Adds a model that is no entity, to the next `Draw`. `time` is the seconds into its animation."},
		[parts, settings](const std::string& path, const ScriptValue& given) {
			const SceneOptions options(given);
			parts->view.Add(scene::Scene::Extra{parts->view.assets.GetActor(path), options.Place(parts->UpdateGround()),
				(*settings)->GetPlayerColour(static_cast<int>(options.Number("owner", 0))),
				options.Colour("tint", glm::vec4(1)), options.Text("animation"),
				options.Has("time") ? std::optional<double>(options.Require("time")) : std::nullopt});
		});
	DefineApi(realm, api, "AddDecal",
		{"(decal: SceneDecal): void",
			"Drapes an image or a plain shape over the ground, in the next `Draw`. With a `thickness`, only its edge is drawn."},
		[parts](const ScriptValue& given) {
			const SceneOptions options(given);
			const float width = options.Require("width");
			parts->view.Add(scene::Decal{
				options.Has("image") ? parts->view.assets.GetImage(options.Text("image")) : nullptr,
				options.Get("round").IsTruthy() ? scene::Decal::Shape::Disc : scene::Decal::Shape::Box,
				{options.Require("x"), options.Require("z")}, {width, options.Number("depth", width)},
				options.Number("angle", 0), options.Number("thickness", 0), options.Colour("colour", glm::vec4(1))});
		});
	DefineApi(realm, api, "AddCrowd",
		{"(crowd: SceneCrowd): void",
			"Adds packed entities to the next `Draw`: the nearest as models, and the rest as dots."},
		[parts](const ScriptValue& given) { parts->view.Add(ReadSceneCrowd(*parts, SceneOptions(given))); });
	DefineApi(realm, api, "Emit",
		{"(path: string, place: ScenePlace): void",
			"Starts the `burst` of the particles of an actor file, with this frame's `Draw`."},
		[parts](const std::string& path, const ScriptValue& place) {
			parts->view.Emit(parts->view.assets.GetActor(path), SceneOptions(place).Place(parts->UpdateGround()));
		});
}

void DefineSceneCamera(Realm& realm, const ScriptValue& api, SceneApiContext::Parts* parts)
{
	DefineApi(realm, api, "SetCamera",
		{"(camera: Partial<SceneCamera>): void",
			"Changes the values that are given. A `y` of `null` follows the ground, as it does at first."},
		[parts](const ScriptValue& given) {
			constexpr float Upright = 1.5707963F;
			const SceneOptions options(given);
			const scene::Camera old = parts->view.camera;
			parts->view.camera = {options.Number("x", old.x), options.Number("z", old.z),
				options.Has("y")                ? options.Require("y")
					: options.Get("y").IsNull() ? std::nullopt
												: old.y,
				std::clamp(options.Number("distance", old.distance), 0.1F, 100'000.F), options.Number("yaw", old.yaw),
				std::clamp(options.Number("pitch", old.pitch), -Upright, Upright),
				std::clamp(options.Number("fieldOfView", old.fieldOfView), 0.01F, 2.5F),
				options.Has("mirrored") ? options.Get("mirrored").IsTruthy() : old.isMirrored};
		});
	DefineApi(realm, api, "GetCamera", {"(): SceneCamera", "The camera. It stays as it is when the scripts reload."},
		[&realm, parts] {
			const scene::Camera& camera = parts->view.camera;
			ScriptValue object = MakeNumbersObject(realm,
				{{"x", camera.x}, {"z", camera.z}, {"distance", camera.distance}, {"yaw", camera.yaw},
					{"pitch", camera.pitch}, {"fieldOfView", camera.fieldOfView}});
			object.Define("y", camera.y ? ScriptValue::Number(*camera.y) : ScriptValue::Null());
			object.Define("mirrored", ScriptValue::Boolean(camera.isMirrored));
			return object;
		});
	DefineApi(realm, api, "GetHeight", {"(x: number, z: number): number", "The height of the ground as it is drawn."},
		[parts](float x, float z) {
			return parts->UpdateGround().GetHeight({x, z});
		});
	DefineApi(realm, api, "GetMapSize", {"(): number", "Metres a side; 0 with no map."},
		[parts] { return parts->UpdateGround().GetSize(); });
	DefineApi(realm, api, "Project",
		{"(x: number, y: number, z: number): { x: number, y: number } | null",
			"Where a point is in the window, or `null` if it is behind the camera."},
		[&realm, parts](float x, float y, float z) {
			const std::optional<glm::vec2> at = parts->MakeView().Project({x, y, z});
			return at ? MakeNumbersObject(realm, {{"x", at->x}, {"y", at->y}}) : ScriptValue::Null();
		});
	DefineApi(realm, api, "PickGround",
		{"(x: number, y: number): Point3D | null",
			"The point of the ground or the water under a point of the window, or `null`."},
		[&realm, parts](float x, float y) {
			const scene::Ray ray = parts->MakeView().CastThrough(glm::clamp(glm::vec2(x, y), -1e6F, 1e6F));
			const std::optional<float> distance = parts->view.ground.Meet(ray);
			const glm::vec3 point = ray.At(distance.value_or(0));
			return distance ? MakeNumbersObject(realm, {{"x", point.x}, {"y", point.y}, {"z", point.z}})
							: ScriptValue::Null();
		});
	DefineApi(realm, api, "Pick",
		{"(x: number, y: number): number", "The entity that the last `Draw` showed at a point of the window, or 0."},
		[parts](float x, float y) {
			const scene::DrawList* list = parts->view.GetLastPicture();
			return list ? PickEntity(*list, glm::clamp(glm::vec2(x, y), -1e6F, 1e6F)) : InvalidEntity;
		});
	DefineApi(realm, api, "PickBox",
		{"(x0: number, y0: number, x1: number, y1: number, owner?: number): number[]",
			"The entities whose middle the last `Draw` showed between two corners, by rising id."},
		[parts](float x0, float y0, float x1, float y1, std::optional<std::int32_t> owner) {
			const scene::DrawList* list = parts->view.GetLastPicture();
			return list ? PickEntities(*list, {x0, y0}, {x1, y1}, owner) : std::vector<EntityId>();
		});
}

} // namespace

SceneApiContext::SceneApiContext(Canvas& target, const Log& log) : parts(new Parts{target, scene::Scene(log)}) {}

SceneApiContext::~SceneApiContext() = default;

void SceneApiContext::SetFiles(const FileSystem& files)
{
	parts->view.assets.SetFiles(files);
}

void SceneApiContext::WithWorld(World& world, double progress, const std::function<void()>& frame)
{
	// A crowd that was added, but not drawn, points into the world.
	const auto leave = [](Parts* left) {
		left->viewed = {};
		left->view.Discard();
	};
	const std::unique_ptr<Parts, decltype(leave)> leaving(parts.get(), leave);
	parts->viewed = {&world, progress};
	frame();
}

void DefineSceneApi(Realm& realm, SceneApiContext* context)
{
	const ScriptValue api = DefineApiObject(realm, "Scene3D",
		{"The world in three dimensions. Lengths are metres, and points of the window are in its units.", SceneTypes,
			SceneFields});
	DefineSceneDrawing(realm, api, context ? context->parts.get() : nullptr);
	DefineSceneCamera(realm, api, context ? context->parts.get() : nullptr);
}

} // namespace maniple
