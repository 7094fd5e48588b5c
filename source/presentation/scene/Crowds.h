#pragma once

#include "game/view/PackedCrowd.h"
#include "presentation/scene/frame/ActorPlacer.h"

namespace maniple::scene
{

/// Packed entities to draw. The nearest are models, and the rest are dots.
struct Crowd
{
	static constexpr std::size_t MaxModels = 100'000;

	/// The look of the entities that have one value in the field `kind`.
	struct Kind
	{
		ActorPtr actor;
		PackedColour colour; ///< The player colour of the model, and the colour of the dot.
		float angle = 0; ///< Where it faces when it first comes into view, if it stands.
	};

	PackedCrowd entities;
	std::vector<Kind> kinds;
	float modelRange = 150; ///< Metres from the camera.
	std::size_t mostModels = 4000;
};

/// Adds crowds to draw lists. A picture gets at most one dot for each few pixels, however many entities there are.
class CrowdPlacer
{
public:
	/// Call it before the crowds of each picture.
	void SetTime(double seconds);

	/// `progress` is the share of the last tick to show. `adjust` may change each model's placement.
	void Place(const Crowd& crowd, DrawList& list, ActorPlacer& placer, double progress, double tickSeconds,
		const std::function<void(const Actor&, Placement&)>& adjust);

private:
	struct Member
	{
		EntityId entity;
		std::uint32_t kind;
		glm::vec3 position;
		float depth;
	};

	/// Sorts the members in view into `near` and the list's dots.
	void Gather(const Crowd& crowd, DrawList& list);
	Placement Pose(const Crowd& crowd, const Member& member, double progress, double tickSeconds);

	double time = 0;
	float turnShare = 1; ///< How much of the way to its heading a member turns in this picture.
	boost::unordered_flat_map<EntityId, float> headings, lastHeadings;
	std::vector<Member> near;
	std::vector<std::uint8_t> taken; ///< For each cell of the picture, whether it has a dot.
};

} // namespace maniple::scene
