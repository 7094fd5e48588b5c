#include "presentation/bindings/DrawScopes.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

std::function<void()> ReadDrawCallback(const ScriptValue& callback)
{
	if (!callback.IsFunction())
		throw Error("this needs a function that draws, such as () => {{ … }}, and not {}", callback.Describe());
	return [&callback] { callback.Call(); };
}

Camera2D ReadCamera2D(const ScriptValue& given)
{
	if (!given.IsObject())
		throw Error("a camera is {{ x, y, zoom, angle }}, and not {}", given.Describe());
	const Camera2D camera{
		{FromScript<float>(given.Get("x"), "the camera's x"), FromScript<float>(given.Get("y"), "the camera's y")},
		FromScript<std::optional<float>>(given.Get("zoom"), "the camera's zoom").value_or(1),
		FromScript<std::optional<float>>(given.Get("angle"), "the camera's angle").value_or(0)};
	constexpr float MaxZoom = 1e6F;
	if (camera.zoom < 1 / MaxZoom || camera.zoom > MaxZoom)
		throw Error("the camera's zoom must be from a millionth to a million, and not {}", camera.zoom);
	return camera;
}

ScriptValue MakeNumberObject(Realm& realm, std::initializer_list<std::pair<const char*, float>> fields)
{
	ScriptValue object = realm.NewObject();
	for (const auto& [key, number] : fields)
		object.Define(key, ScriptValue::Number(number));
	return object;
}

/// Adds the numbers of a uniform's value: a number, a boolean, a colour, or an array of those.
void ReadUniformNumbers(
	const ScriptValue& value, const std::string& name, const Shader::Uniform& uniform, std::vector<float>& numbers)
{
	const std::size_t each = uniform.CountNumbers();
	const std::size_t most = each * static_cast<std::size_t>(uniform.length);
	const auto add = [&](const ScriptValue& part) {
		if (part.IsString() && each >= 3)
		{
			const SDL_Color colour = ParseColour(part.ToText());
			for (const std::array parts{colour.r, colour.g, colour.b, colour.a};
				 const Uint8 channel : std::span(parts).first(std::min(each, parts.size())))
				numbers.push_back(static_cast<float>(channel) / 255);
		}
		else
			numbers.push_back(part.IsBoolean() ? static_cast<float>(part.IsTruthy()) : FromScript<float>(part, name));
	};
	const bool isList = value.IsObject() && value.Get("length").IsNumber();
	const std::uint32_t length = isList ? FromScript<std::uint32_t>(value.Get("length"), "a length") : 1;
	// A driver may shorten an array whose last elements the shader never reads, so more numbers are no mistake there.
	for (std::uint32_t i = 0; i < length && numbers.size() < most + each; ++i)
		add(isList ? value.At(i) : value);
	if (numbers.size() % each != 0 || (uniform.length == 1 && numbers.empty()))
		throw Error("the uniform {} takes {} {}{}", Quote(name), each, each == 1 ? "number" : "numbers",
			uniform.length > 1 ? " for each element" : "");
}

/// `warned` has the mistakes that were reported before, since they recur in every frame.
std::shared_ptr<const Effect> ReadEffect(
	Canvas& canvas, const std::string& path, const ScriptValue& uniforms, std::set<std::string>& warned)
{
	Effect effect{canvas.FindShader(path)};
	if (!canvas.shaders.Get(path) || !uniforms.IsObject())
		return std::make_shared<const Effect>(std::move(effect));
	const auto& declared = effect.shader->program.GetUniforms();
	for (const std::string& name : uniforms.Keys())
	{
		if (EffectShader::IsBuiltIn(name))
			throw Error("the engine sets the uniform {}; give yours another name", Quote(name));
		const auto found = declared.find(name);
		const ScriptValue value = uniforms.Get(name);
		if (found == declared.end())
		{
			// Only a warning, because a script and its shader are saved one after the other.
			const std::set<std::string>& words = effect.shader->words;
			if (!words.contains(name.substr(0, name.find_first_of(".["))) &&
				warned.insert(fmt::format("{}\n{}", path, name)).second)
				canvas.GetLog().Warn({path},
					fmt::format("this shader has no uniform {}{}", Quote(name),
						Suggest(name, std::vector<std::string>(words.begin(), words.end()))));
		}
		else if (found->second.type != GL_SAMPLER_2D)
			ReadUniformNumbers(value, name, found->second, effect.numbers[name]);
		else
		{
			const ImagePtr& image = canvas.FindImage(FromScript<std::string>(value, name));
			effect.images.emplace(name, image ? image : canvas.GetPlaceholder());
		}
	}
	return std::make_shared<const Effect>(std::move(effect));
}

void DefineCamera2D(Realm& realm, const ScriptValue& draw, Canvas* canvas)
{
	DefineApi(realm, draw, "WithCamera",
		{"(camera: Camera2D | null, draw: () => void): void",
			"Calls `draw`, in which places and sizes are the world's, as the camera sees it. With `null` they are the "
			"window's again."},
		[canvas](const ScriptValue& camera, const ScriptValue& callback) {
			Canvas::Settings settings = canvas->GetSettings();
			settings.camera = camera.IsNull() ? std::nullopt : std::optional(ReadCamera2D(camera));
			canvas->DrawWith(std::move(settings), ReadDrawCallback(callback));
		});
	DefineApi(realm, draw, "ToWorld",
		{"(camera: Camera2D, x: number, y: number): { x: number, y: number }",
			"The point of the world that a camera shows at a point of the window, such as the mouse."},
		[canvas, &realm](const ScriptValue& camera, float x, float y) {
			const SDL_FPoint point = ReadCamera2D(camera).ToSurface(canvas->GetSize()).Inverse().Apply({x, y});
			return MakeNumberObject(realm, {{"x", point.x}, {"y", point.y}});
		});
	DefineApi(realm, draw, "ToWindow",
		{"(camera: Camera2D, x: number, y: number): { x: number, y: number }",
			"Where in the window a camera shows a point of the world."},
		[canvas, &realm](const ScriptValue& camera, float x, float y) {
			const SDL_FPoint point = ReadCamera2D(camera).ToSurface(canvas->GetSize()).Apply({x, y});
			return MakeNumberObject(realm, {{"x", point.x}, {"y", point.y}});
		});
	DefineApi(realm, draw, "GetVisibleArea",
		{"(): { x: number, y: number, width: number, height: number }",
			"The least rectangle that holds all that is in view, with the present camera and render target."},
		[canvas, &realm] {
			const auto [x, y, width, height] = canvas->GetVisibleArea();
			return MakeNumberObject(realm, {{"x", x}, {"y", y}, {"width", width}, {"height", height}});
		});
}

} // namespace

Canvas::Settings WithDrawLayer(Canvas::Settings settings, const ScriptValue& layer)
{
	if (!layer.IsNumber() || std::isnan(layer.AsNumber()))
		throw Error("a layer must be a number, and not {}", layer.Describe());
	settings.layer = layer.AsNumber();
	return settings;
}

void DefineDrawScopes(Realm& realm, const ScriptValue& draw, Canvas* canvas)
{
	DefineCamera2D(realm, draw, canvas);
	DefineApi(realm, draw, "WithLayer",
		{"(layer: number, draw: () => void): void",
			"Calls `draw`, whose drawing covers all lower layers, whenever in the frame those are drawn. The usual "
			"layer is 0."},
		[canvas](const ScriptValue& layer, const ScriptValue& callback) {
			canvas->DrawWith(WithDrawLayer(canvas->GetSettings(), layer), ReadDrawCallback(callback));
		});
	DefineApi(realm, draw, "WithBlend",
		{R"((mode: "alpha" | "add" | "multiply" | "replace", draw: () => void): void)",
			"Calls `draw`, whose drawing covers what is there as usual, brightens it, darkens it, or replaces it with "
			"its alpha."},
		[canvas](const std::string& mode, const ScriptValue& callback) {
			const std::vector<std::string> modes{"alpha", "add", "multiply", "replace"}; // In the order of `Blend`.
			const auto found = std::ranges::find(modes, mode);
			if (found == modes.end())
				throw Error("there is no blend mode {}; choose from {}", Quote(mode), Join(modes, ", "));
			Canvas::Settings settings = canvas->GetSettings();
			settings.blend = static_cast<Blend>(found - modes.begin());
			canvas->DrawWith(std::move(settings), ReadDrawCallback(callback));
		});
	DefineApi(realm, draw, "WithShader",
		{"(path: string | null, uniforms: Record<string, number | boolean | string | ArrayLike<number | string>>, "
		 "draw: () => void): void",
			"Calls `draw`, whose pixels get their colour from a GLSL file. A missing or broken file gives a placeholder "
			"and one warning."},
		[canvas, warned = std::make_shared<std::set<std::string>>()](
			const ScriptValue& path, const ScriptValue& uniforms, const ScriptValue& callback) {
			Canvas::Settings settings = canvas->GetSettings();
			settings.effect = path.IsNull()
				? nullptr
				: ReadEffect(*canvas, FromScript<std::string>(path, "the shader's path"), uniforms, *warned);
			canvas->DrawWith(std::move(settings), ReadDrawCallback(callback));
		});
	DefineApi(realm, draw, "Into",
		{"(name: string, width: number, height: number, background: string | null, draw: () => void): void",
			"Calls `draw`, whose drawing goes into an image of up to 4096 pixels a side. `name` then serves as its "
			"path. The image is first filled with `background`, or with `null` keeps what it had."},
		[canvas](const std::string& name, double width, double height, const ScriptValue& background,
			const ScriptValue& callback) {
			// The window's size in units is often no whole number.
			const auto toPixels = [](double side) {
				return side > 0 ? static_cast<int>(std::ceil(std::min(side, 1e9))) : 0;
			};
			std::optional<SDL_Color> clear;
			if (!background.IsNull())
				clear = ParseColour(FromScript<std::string>(background, "the background"));
			canvas->DrawInto(name, {toPixels(width), toPixels(height)}, clear, ReadDrawCallback(callback));
		});
}

} // namespace maniple
