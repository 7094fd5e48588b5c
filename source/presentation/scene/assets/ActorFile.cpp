#include "core/Text.h"
#include "presentation/scene/assets/JsonFields.h"
#include "presentation/scene/assets/Loaders.h"

namespace maniple::scene
{
namespace
{

/// A suggestion for a name that a model lacks, or else the first of the names that it has.
template<class Value>
std::string OfferNames(const std::string& wanted, const std::map<std::string, Value>& table)
{
	constexpr std::size_t MaxListed = 20;
	std::vector<std::string> names;
	for (const auto& entry : table)
		names.push_back(entry.first);
	if (std::string hint = Suggest(wanted, names); !hint.empty())
		return hint;
	names.resize(std::min(names.size(), MaxListed));
	return names.empty() ? "; it has none" : "; it has " + Join(names, ", ");
}

class ActorFileReader
{
public:
	explicit ActorFileReader(SceneAssets& source) : assets(source) {}

	Actor Read(JsonFields& fields)
	{
		if (std::string base; fields.Get("model", base))
			actor = *assets.GetActor(base);
		actor.transform = ReadTransform(fields) * actor.transform;
		fields.Get("shadow", actor.castsShadow);
		if (std::string shader; fields.Get("shader", shader))
			actor.shader = assets.GetShader(shader);
		fields.GetTable("animations", [&](JsonFields& table, const char* name) {
			table.GetObject(name, [&](JsonFields& each) { ReadAnimation(each, ToLowerCase(name)); });
		});
		fields.GetList("attachments", [&](JsonFields& each) { ReadAttachment(each); });
		fields.GetList("particles", [&](JsonFields& each) { ReadEmitter(each); });
		fields.GetList("decals", [&](JsonFields& each) { ReadDecal(each); });
		fields.GetList("details", [&](JsonFields& each) {
			Actor::Detail detail;
			if (!each.Get("beyond", detail.beyond, 0, 100'000))
				each.Refuse("", "a detail needs \"beyond\", the metres from the camera at which it starts");
			detail.actor = RequireActor(each, "model");
			actor.details.push_back(std::move(detail));
		});
		std::ranges::sort(actor.details, {}, &Actor::Detail::beyond);
		fields.GetTable(
			"looks", [&](JsonFields& table, const char* name) { actor.looks[name] = RequireActor(table, name); });
		actor.Finish();
		return std::move(actor);
	}

private:
	static Affine ReadTransform(JsonFields& fields)
	{
		glm::vec3 offset(0), rotation(0);
		float scale = 1;
		fields.GetVector("offset", offset);
		fields.GetVector("rotation", rotation);
		fields.Get("scale", scale, 0.0001F, 10'000);
		return Affine::At(offset, rotation.y, scale) * Affine::Tilted(rotation.x, rotation.z);
	}

	ActorPtr RequireActor(JsonFields& fields, const char* key)
	{
		std::string path;
		if (!fields.Get(key, path))
			fields.Refuse(key, fmt::format("this needs {}, the path of a model", Quote(key)));
		return assets.GetActor(path);
	}

	BitmapPtr ReadImage(JsonFields& fields)
	{
		std::string path;
		return fields.Get("image", path) ? assets.GetImage(path) : nullptr;
	}

	/// The named one of a model's clips or points. Null for a placeholder, which has had its warning.
	template<class Value>
	const Value* FindInModel(
		JsonFields& fields, const char* key, std::map<std::string, Value> Model::*table, const std::string& name) const
	{
		if (!actor.model)
			fields.Refuse(key, fmt::format("there is no \"model\" to have the {} {}", key, Quote(name)));
		const std::map<std::string, Value>& values = (*actor.model).*table;
		if (!values.contains(name) && actor.model != assets.placeholder)
			fields.Refuse(key, fmt::format("the model has no {} {}{}", key, Quote(name), OfferNames(name, values)));
		return values.contains(name) ? &values.at(name) : nullptr;
	}

	void ReadAnimation(JsonFields& fields, const std::string& name)
	{
		Animation animation = actor.animations.contains(name) ? actor.animations.at(name) : Animation();
		if (std::string clip = name; fields.Get("clip", clip) || !animation.clip)
			animation.clip = FindInModel(fields, "clip", &Model::clips, ToLowerCase(clip));
		fields.Get("speed", animation.speed, 0, 100);
		fields.Get("pace", animation.pace, 0.01F, 1000);
		fields.Get("loop", animation.loops);
		if (animation.clip)
			actor.animations[name] = animation;
	}

	void ReadAttachment(JsonFields& fields)
	{
		Actor::Attachment attachment{{}, RequireActor(fields, "model")};
		if (std::string name; fields.Get("point", name))
			if (const AttachmentPoint* point = FindInModel(fields, "point", &Model::points, name))
				attachment.point = *point;
		attachment.point.offset = attachment.point.offset * ReadTransform(fields);
		actor.attachments.push_back(std::move(attachment));
	}

	void ReadEmitter(JsonFields& fields)
	{
		Emitter emitter{ReadImage(fields)};
		const bool hasRate = fields.Get("rate", emitter.rate, 0, 10'000);
		if (!fields.Get("burst", emitter.burst, 0, 10'000) && !hasRate)
			emitter.rate = emitter.burst = 10;
		const auto readRange = [&](const char* key, glm::vec2& range, float least, float most) {
			fields.GetPair(key, range, least, most);
			range = {std::min(range.x, range.y), std::max(range.x, range.y)};
		};
		readRange("life", emitter.life, 0.01F, Emitter::MaxLife);
		readRange("speed", emitter.speed, 0, 1000);
		fields.GetVector("offset", emitter.offset);
		fields.Get("radius", emitter.radius, 0, 1000);
		if (fields.GetVector("direction", emitter.direction) && glm::length(emitter.direction) < 1e-6F)
			fields.Refuse(
				"direction", "\"direction\" must not be all zeros; for every direction, set \"spread\" to 3.14");
		emitter.direction = glm::normalize(emitter.direction);
		fields.Get("spread", emitter.spread, 0, 3.1416F);
		fields.GetVector("force", emitter.force);
		fields.GetPair("size", emitter.size, 0, 1000);
		fields.GetColour("colour", emitter.colour);
		emitter.lastColour = glm::vec4(glm::vec3(emitter.colour), 0);
		fields.GetColour("lastColour", emitter.lastColour);
		fields.Get("spin", emitter.spin, 0, 100);
		fields.Get("additive", emitter.isAdditive);
		actor.emitters.push_back(std::make_shared<const Emitter>(std::move(emitter)));
	}

	void ReadDecal(JsonFields& fields)
	{
		Decal decal{ReadImage(fields)};
		bool isRound = false;
		fields.Get("round", isRound);
		decal.shape = isRound ? Decal::Shape::Disc : Decal::Shape::Box;
		fields.Get("x", decal.place.x, -Decal::MaxSide, Decal::MaxSide);
		fields.Get("z", decal.place.y, -Decal::MaxSide, Decal::MaxSide);
		fields.Get("width", decal.size.x, 0, Decal::MaxSide);
		decal.size.y = decal.size.x;
		fields.Get("depth", decal.size.y, 0, Decal::MaxSide);
		fields.Get("angle", decal.angle, -100, 100);
		fields.Get("thickness", decal.thickness, 0, Decal::MaxSide);
		fields.GetColour("colour", decal.colour);
		actor.decals.push_back(std::move(decal));
	}

	SceneAssets& assets;
	Actor actor;
};

} // namespace

Actor LoadActorFile(const std::string& path, const std::string& bytes, SceneAssets& assets)
{
	Actor actor;
	JsonFields::Read(
		OutlineJson(bytes, path), path, [&](JsonFields& fields) { actor = ActorFileReader(assets).Read(fields); });
	return actor;
}

} // namespace maniple::scene
