#pragma once

#include "presentation/scene/Crowds.h"
#include "presentation/scene/assets/SceneAssets.h"
#include "presentation/scene/frame/EntityMotion.h"

namespace maniple::scene
{

/// A view of a match in three dimensions. It turns the simulation's snapshots, and what scripts add to them, into draw
/// lists. It uses no OpenGL: `SceneRenderer` draws the lists.
class Scene
{
public:
	/// Of each kind of addition, for one picture.
	static constexpr std::size_t MaxAdded = 200'000;

	/// A model that is no entity, such as the preview of a building.
	struct Extra
	{
		ActorPtr actor;
		Affine transform;
		glm::vec4 playerColour{1};
		glm::vec4 tint{1};
		std::string animation;
		std::optional<double> age; ///< Seconds into the animation. Without it, the match's clock plays it.
	};

	/// How an entity is marked, as when it is selected. A clear colour draws nothing, and hides no earlier one.
	struct Highlight
	{
		glm::vec4 outline{0}; ///< Around its shape.
		glm::vec4 ring{0}; ///< On the ground.
		float ringRadius = 0; ///< With 0, it fits the model.
		glm::vec4 tint{1};
	};

	explicit Scene(const Log& log);

	// Each of these is for the next picture alone. They throw past `MaxAdded`.
	void Add(Extra extra);
	void Add(Decal decal);
	void Add(Crowd crowd);
	void Add(EntityId entity, const Highlight& highlight);

	/// Starts the `burst` of each of an actor's emitters, with the next picture.
	void Emit(const ActorPtr& actor, const Affine& place);

	/// Drops what was added for a picture that has not been made.
	void Discard();

	/// Makes a picture. `progress` is the share of the snapshot's tick to show, from 0 to 1.
	std::shared_ptr<const DrawList> Build(const std::shared_ptr<const SceneSnapshot>& snapshot, double progress,
		const std::shared_ptr<const Settings>& settings, const Area& area);

	/// The last picture, in which entities are picked; null before the first.
	const DrawList* GetLastPicture() const { return lastPicture.get(); }

	SceneAssets assets;
	Camera camera;
	Ground ground;

private:
	void FindSurroundings(DrawList& list);
	void ApplyHighlight(DrawList& list, const Actor& actor, Placement& placement) const;
	void PlaceEntities(DrawList& list, ActorPlacer& placer, const SceneSnapshot& snapshot, double progress);
	void PlaceExtras(const DrawList& list, ActorPlacer& placer) const;

	EntityMotion motion;
	Particles particles;
	CrowdPlacer crowdPlacer;
	std::vector<Extra> extras;
	std::vector<Decal> decals;
	std::vector<Crowd> crowds;
	std::vector<std::pair<ActorPtr, Affine>> bursts;
	boost::unordered_flat_map<EntityId, Highlight> highlights;
	std::shared_ptr<DrawList> lastPicture;
};

} // namespace maniple::scene
