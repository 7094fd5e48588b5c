#include "presentation/scene/assets/Actor.h"

#include "core/Text.h"

namespace maniple::scene
{

Actor Actor::Of(std::shared_ptr<const Model> shown)
{
	Actor actor{std::move(shown)};
	for (const auto& [name, clip] : actor.model->clips)
		actor.animations[name] = {&clip};
	actor.Finish();
	return actor;
}

void Actor::Finish()
{
	const float own = model ? model->reach : 0;
	float inner = own;
	parts = 1 + emitters.size() + decals.size();
	for (const auto& [point, actor] : attachments)
	{
		inner = std::max(inner, std::max(own, glm::length(point.offset.GetPlace())) + actor->reach);
		parts += actor->parts;
	}
	reach = inner * transform.GetScale() + glm::length(transform.GetPlace());
	for (const std::shared_ptr<const Emitter>& emitter : emitters)
	{
		const float life = emitter->life.y;
		reach = std::max(reach,
			glm::length(emitter->offset) + emitter->radius + std::max(emitter->size.x, emitter->size.y) +
				life * (emitter->speed.y + glm::length(emitter->force) * life / 2));
	}
	for (const Decal& decal : decals)
		reach = std::max(reach, glm::length(decal.place) + glm::length(decal.size) / 2);
	for (const Detail& detail : details)
		parts = std::max(parts, detail.actor->parts);
	if (parts > MaxParts)
		throw Error("it has {} attachments, emitters and decals in all, and the limit is {}", parts - 1, MaxParts - 1);
}

const Animation* Actor::FindAnimation(const std::string& name) const
{
	auto found = animations.find(name);
	if (found == animations.end() && !animations.empty())
		found = animations.find(ToLowerCase(name));
	return found == animations.end() ? nullptr : &found->second;
}

} // namespace maniple::scene
