#include "presentation/scene/frame/Settings.h"

#include "presentation/scene/assets/JsonFields.h"

namespace maniple::scene
{
namespace
{

void ReadGroundKind(JsonFields& fields, Settings::GroundKind& kind)
{
	if (fields.Get("image", kind.image))
		kind.colour = glm::vec4(1);
	fields.GetColour("colour", kind.colour);
	fields.Get("size", kind.size, 0.01F, 100'000);
	fields.Get("angle", kind.angle, -100, 100);
}

void ReadSettings(JsonFields& all, Settings& settings)
{
	all.GetObject("sun", [&sun = settings.sun](JsonFields& fields) {
		fields.Get("angle", sun.angle, -100, 100);
		fields.Get("elevation", sun.elevation, 0, 1.571F);
		fields.GetColour("colour", sun.colour);
		fields.GetColour("ambient", sun.ambient);
		fields.Get("shadowSize", sun.shadowSize, 0, 4096);
	});
	const auto readSky = [&sky = settings.sky](JsonFields& fields) {
		fields.GetColour("zenith", sky.zenith);
		fields.GetColour("horizon", sky.horizon);
		if (glm::vec4 below(0); fields.GetColour("below", below))
			sky.below = below;
		fields.Get("image", sky.image);
	};
	const auto readGround = [&ground = settings.ground](JsonFields& fields) {
		ReadGroundKind(fields, ground.usual);
		fields.Get("shader", ground.shader);
		fields.GetTable("kinds", [&](JsonFields& table, const char* name) {
			table.GetObject(name, [&](JsonFields& kind) { ReadGroundKind(kind, ground.kinds[name]); });
		});
	};
	const auto readWater = [&water = settings.water](JsonFields& fields) {
		fields.GetColour("colour", water.colour);
		fields.Get("clarity", water.clarity, 0.001F, 1000);
		fields.Get("waves", water.waves, 0, 10);
		fields.Get("shader", water.shader);
	};
	all.GetObject("sky", readSky, &settings.sky.isOn);
	all.GetObject("ground", readGround, &settings.ground.isOn);
	all.GetObject("water", readWater, &settings.water.isOn);
	all.Get("haze", settings.haze, 0, 1e6F);
	all.GetColour("neutralColour", settings.neutralColour);
	all.GetColours("playerColours", settings.playerColours);
}

} // namespace

Settings Settings::With(std::string_view changes) const
{
	Settings settings = *this;
	JsonFields::Read(OutlineJson(changes, ""), "", [&](JsonFields& fields) { ReadSettings(fields, settings); });
	return settings;
}

} // namespace maniple::scene
