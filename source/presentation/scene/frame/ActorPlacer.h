#pragma once

#include "presentation/scene/frame/Particles.h"

namespace maniple::scene
{

/// An animation at one moment.
struct Playing
{
	const std::string* name = nullptr; ///< An actor that lacks it plays `idle`, or else keeps its rest pose.
	double age = 0; ///< Seconds.
	double travelled = -1; ///< Metres, for an animation that keeps step with walking. Negative if nobody counts them.
};

/// Where and how one actor is to be drawn.
struct Placement
{
	Instance instance;
	Playing playing;
	Playing previous; ///< What `playing` is taking over from.
	float previousShare = 0;
	bool snapsToFrames = false; ///< Shows whole frames, which all copies can share, and no mix of two.
	EntityId entity = InvalidEntity; ///< Without one it cannot be picked.
	std::int32_t owner = -1;
	std::uint32_t source = 0; ///< Tells it from all others that emit particles, from frame to frame.
};

/// Adds actors to a draw list: it leaves out what is not in view, chooses the detail, poses the bones, and goes on to
/// the attachments, decals and particles.
class ActorPlacer
{
public:
	ActorPlacer(DrawList& target, Particles& alive);

	void Place(const Actor& actor, const Placement& placement);

	/// Whether an actor at a place, with this reach, can show or cast a shadow into the picture.
	bool Matters(glm::vec3 place, float reach) const { return list.view.Sees(place, reach * shadowStretch); }

private:
	/// Two frames of a clip, and the share of the second.
	struct Sample
	{
		const Affine* from;
		const Affine* to;
		float share;
	};

	static Sample SampleAnimation(const Actor& actor, const Playing& playing);

	/// Returns where the pose starts among the list's.
	std::uint32_t AddPose(const Actor& actor, const Placement& placement);
	void AddPart(const Actor& whole, const Affine& place, const Placement& placement);

	DrawList& list;
	Particles& particles;
	float shadowStretch;
	boost::unordered_flat_map<std::pair<const Actor*, int>, std::size_t> batches; ///< By actor, outline and fading.
	boost::unordered_flat_map<const Affine*, std::uint32_t> sharedPoses; ///< By the clip's frame.
	std::uint32_t emitterCount = 0; ///< Within the actor that is being placed, as is the next.
	bool hasModel = false;
};

} // namespace maniple::scene
