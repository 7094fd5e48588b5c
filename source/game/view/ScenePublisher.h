#pragma once

#include "game/view/SceneSnapshot.h"

#include <optional>
#include <set>

namespace maniple
{

class World;

/// Copies out of a world what a scene draws. It reads the world again only when that has changed, and otherwise gives
/// the same object as before.
class ScenePublisher
{
public:
	const std::shared_ptr<const GroundSnapshot>& PublishGround(World& world);

	/// The level of the water, in metres, as of the last `PublishGround`.
	float GetWaterLevel() const { return waterLevel; }

	/// A player below 1 sees all.
	const std::shared_ptr<const SceneSnapshot>& Publish(World& world, std::int32_t player);

private:
	/// Tells one state of a match from another.
	struct Moment
	{
		explicit Moment(World& seen);
		bool operator==(const Moment&) const = default;

		const World* world;
		std::shared_ptr<const void> rules; ///< Held, so that reloaded rules never have the same address.
		std::uint32_t tick;
		std::size_t entityCount;
	};

	const std::string* Intern(const std::string& text) { return &*texts.insert(text).first; }

	std::set<std::string> texts;
	std::optional<Moment> groundMoment;
	std::vector<std::uint16_t> rawHeights; ///< Those from which `ground` was made.
	std::shared_ptr<const GroundSnapshot> ground;
	float waterLevel = 0;
	std::optional<Moment> sceneMoment;
	std::int32_t scenePlayer = 0;
	std::shared_ptr<const SceneSnapshot> scene;
};

} // namespace maniple
