#include "presentation/scene/frame/ActorPlacer.h"

#include "presentation/scene/frame/Decals.h"

namespace maniple::scene
{

ActorPlacer::ActorPlacer(DrawList& target, Particles& alive) :
	list(target), particles(alive),
	shadowStretch(list.settings->sun.shadowSize < 1 ? 1 : 1 / std::max(std::sin(list.settings->sun.elevation), 0.25F))
{
}

ActorPlacer::Sample ActorPlacer::SampleAnimation(const Actor& actor, const Playing& playing)
{
	static const std::string idle = "idle";
	const std::vector<Affine>& rest = actor.model->restPose;
	const Animation* animation = playing.name ? actor.FindAnimation(*playing.name) : nullptr;
	animation = animation ? animation : actor.FindAnimation(idle);
	if (!animation)
		return {rest.data(), rest.data(), 0};
	const Clip& clip = *animation->clip;
	const double seconds = animation->speed *
		(animation->pace > 0 && playing.travelled >= 0 ? playing.travelled / animation->pace : playing.age);
	const double loops = clip.seconds > 0 ? seconds / clip.seconds : 0;
	const double frame = (animation->loops ? loops - std::floor(loops) : std::clamp(loops, 0.0, 1.0)) *
		static_cast<double>(clip.frames - 1);
	const auto first = static_cast<std::size_t>(frame);
	return {&clip.poses[first * rest.size()], &clip.poses[std::min(first + 1, clip.frames - 1) * rest.size()],
		static_cast<float>(frame - static_cast<double>(first))};
}

std::uint32_t ActorPlacer::AddPose(const Actor& actor, const Placement& placement)
{
	// Past this many bones in a picture, copies share their poses.
	constexpr std::size_t MaxOwnPoses = 1'000'000;
	const std::size_t bones = actor.model->restPose.size();
	const auto start = static_cast<std::uint32_t>(list.poses.size());
	const Sample now = SampleAnimation(actor, placement.playing);
	if (placement.snapsToFrames || start > MaxOwnPoses || (now.share == 0 && placement.previousShare <= 0))
	{
		const auto [shared, isNew] = sharedPoses.try_emplace(now.from, start);
		if (isNew)
			list.poses.insert(list.poses.end(), now.from, now.from + bones);
		return shared->second;
	}
	list.poses.insert(list.poses.end(), now.from, now.from + bones);
	Affine* pose = &list.poses[start];
	for (std::size_t i = 0; i < bones; ++i)
		pose[i] = Affine::Mix(pose[i], now.to[i], now.share);
	if (placement.previousShare > 0)
	{
		const Affine* before = SampleAnimation(actor, placement.previous).from;
		for (std::size_t i = 0; i < bones; ++i)
			pose[i] = Affine::Mix(pose[i], before[i], placement.previousShare);
	}
	return start;
}

void ActorPlacer::Place(const Actor& actor, const Placement& placement)
{
	const Affine& place = placement.instance.transform;
	if (!Matters(place.GetPlace(), actor.reach * place.GetScale()))
		return;
	emitterCount = 0;
	hasModel = false;
	AddPart(actor, place, placement);
}

void ActorPlacer::AddPart(const Actor& whole, const Affine& place, const Placement& placement)
{
	const Actor* chosen = &whole;
	for (const Actor::Detail& detail : whole.details)
		if (glm::distance(place.GetPlace(), list.view.eye) >= detail.beyond)
			chosen = detail.actor.get();
	const Actor& actor = *chosen;

	Instance instance = placement.instance;
	instance.transform = place * actor.transform;
	if (actor.model)
	{
		instance.pose = actor.model->restPose.empty() ? 0 : AddPose(actor, placement);
		const bool isOutlined = instance.outline.a > 0;
		const bool isFaded = instance.tint.a < 255;
		const auto [batch, isNew] = batches.try_emplace({&actor, 2 * isOutlined + isFaded}, list.models.size());
		if (isNew)
			list.models.push_back({actor.model, actor.shader, actor.castsShadow, isOutlined, isFaded});
		list.models[batch->second].instances.push_back(instance);
		if (placement.entity != InvalidEntity)
			list.pickables.push_back({placement.entity, placement.owner, actor.model.get(), instance.transform,
				instance.pose, !std::exchange(hasModel, true)});
	}
	for (const auto& [point, attached] : actor.attachments)
		AddPart(*attached,
			instance.transform * (point.bone ? list.poses[instance.pose + *point.bone] * point.offset : point.offset),
			placement);
	for (const std::shared_ptr<const Emitter>& emitter : actor.emitters)
		particles.Run(emitter, place, std::uint64_t{++emitterCount} << 32 | placement.source);
	for (Decal decal : actor.decals)
	{
		const glm::vec3 centre = place.Apply({decal.place.x, 0, decal.place.y});
		decal.place = {centre.x, centre.z};
		decal.size *= place.GetScale();
		decal.angle += std::atan2(place.rows[0].z, place.rows[2].z);
		DrapeDecal(list, decal);
	}
}

} // namespace maniple::scene
