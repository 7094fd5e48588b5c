#pragma once

#include "presentation/scene/assets/Model.h"

namespace maniple::scene
{

struct Actor;
using ActorPtr = std::shared_ptr<const Actor>;

/// A mod's GLSL function `surface`, which can change what each pixel is made of before it is lit.
struct SurfaceShader
{
	std::string path;
	std::optional<std::string> source; ///< Nothing if the file could not be read.
};
using SurfaceShaderPtr = std::shared_ptr<const SurfaceShader>;

/// A way of playing a clip.
struct Animation
{
	const Clip* clip = nullptr; ///< It belongs to the actor's model.
	float speed = 1;
	float pace = 0; ///< If not 0, the clip keeps step with the distance walked: one second for this many metres.
	bool loops = true;
};

/// A source of particles. Each pair is a range to pick from, unless it says otherwise.
struct Emitter
{
	static constexpr float MaxLife = 60;

	BitmapPtr image; ///< Null for a soft dot.
	float rate = 0; ///< Particles a second.
	float burst = 0; ///< Particles for `Scene::Emit`.
	glm::vec2 life{1}; ///< Seconds.
	glm::vec2 speed{1};
	glm::vec3 offset{0};
	float radius = 0; ///< Of the disc on which they start.
	glm::vec3 direction{0, 1, 0};
	float spread = 0.3F; ///< The most radians off the direction.
	glm::vec3 force{0}; ///< Metres a second squared.
	glm::vec2 size{0.5F}; ///< At birth and at death.
	glm::vec4 colour{1};
	glm::vec4 lastColour{1, 1, 1, 0};
	float spin = 0; ///< The most radians a second.
	bool isAdditive = false;
};

/// A picture or a shape that is draped over the ground.
struct Decal
{
	enum class Shape : std::uint8_t
	{
		Box,
		Disc
	};

	static constexpr float MaxSide = 2048;

	BitmapPtr image; ///< With one, it is lit as the ground is. Without, it is a plain mark that floats on water.
	Shape shape = Shape::Box;
	glm::vec2 place{0};
	glm::vec2 size{1};
	float angle = 0;
	float thickness = 0; ///< If not 0, only an edge of this many metres is drawn.
	glm::vec4 colour{1};
};

/// All that is drawn for one thing: a model with its animations, and whatever hangs on it. Each loader makes these.
struct Actor
{
	static constexpr std::size_t MaxParts = 256;

	struct Attachment
	{
		AttachmentPoint point;
		ActorPtr actor;
	};

	/// What is drawn in the actor's place, from some distance on.
	struct Detail
	{
		float beyond = 0;
		ActorPtr actor;
	};

	/// An actor of this model alone, with an animation for each clip.
	static Actor Of(std::shared_ptr<const Model> shown);

	/// A loader calls this last. It sets `reach` and `parts`, and throws if there are too many parts.
	void Finish();

	/// The animation of that name in any letter case, or else null.
	const Animation* FindAnimation(const std::string& name) const;

	std::shared_ptr<const Model> model; ///< May be null.
	Affine transform; ///< Of the model and its attachments.
	std::map<std::string, Animation> animations; ///< By name, in lower case.
	std::vector<Attachment> attachments;
	std::vector<std::shared_ptr<const Emitter>> emitters;
	std::vector<Decal> decals;
	std::vector<Detail> details; ///< By rising distance.
	std::map<std::string, ActorPtr> looks; ///< What is drawn in its place for each value of the variant `look`.
	SurfaceShaderPtr shader; ///< May be null.
	bool castsShadow = true;
	float reach = 0; ///< Nothing of it is drawn farther from its origin.
	std::size_t parts = 1; ///< Itself, and all that hangs on it, however deeply.
};

} // namespace maniple::scene
