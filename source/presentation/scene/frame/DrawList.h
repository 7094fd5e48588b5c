#pragma once

#include "presentation/scene/assets/Actor.h"
#include "presentation/scene/frame/Ground.h"
#include "presentation/scene/frame/Settings.h"
#include "presentation/scene/frame/View.h"

namespace maniple::scene
{

/// One copy of a model, as the shaders read it.
struct Instance
{
	Affine transform;
	PackedColour player{255};
	PackedColour tint{255};
	PackedColour outline{0}; ///< None while it is clear.
	std::uint32_t pose = 0; ///< Where its bones start in `DrawList::poses`.
};

/// All the copies of one actor's model. Each of its meshes is one draw call.
struct ModelBatch
{
	std::shared_ptr<const Model> model;
	SurfaceShaderPtr shader;
	bool castsShadow = true;
	bool isOutlined = false;
	bool isFaded = false; ///< Whether the tints are not opaque, so that every mesh is blended.
	std::vector<Instance> instances;
};

struct DecalVertex
{
	glm::vec3 position;
	glm::vec2 local; ///< From -1 to 1 across the decal.
	glm::vec3 shape; ///< The share of the width and of the depth that is hollow, and 1 for a disc.
	PackedColour colour;
};

struct DecalBatch
{
	BitmapPtr image; ///< Null for the plain marks.
	std::vector<DecalVertex> vertices; ///< Three for each triangle.
};

struct ParticleSprite
{
	glm::vec3 position;
	float size;
	float angle;
	PackedColour colour;
};

struct ParticleBatch
{
	BitmapPtr image; ///< Null for soft dots.
	bool isAdditive = false;
	std::vector<ParticleSprite> sprites; ///< The farthest comes first.
};

/// A member of a crowd that is too far away for a model.
struct CrowdDot
{
	glm::vec3 position; ///< Of its feet.
	float height;
	PackedColour colour;
};

/// A model of an entity that is in view.
struct Pickable
{
	glm::vec3 GetCentre() const { return transform.Apply(model->bounds.GetCentre()); }

	EntityId entity;
	std::int32_t owner;
	const Model* model; ///< One of the batches holds it.
	Affine transform;
	std::uint32_t pose;
	bool isMain; ///< Whether it is the entity's first model, and no further attachment.
};

/// All that one picture of a scene shows. It is made with no OpenGL, and drawn with no look at the world.
struct DrawList
{
	struct GroundKind
	{
		BitmapPtr image; ///< May be null.
		const Settings::GroundKind* settings;
	};

	View view;
	std::shared_ptr<const Settings> settings;
	double time = 0; ///< Seconds of the match.
	Ground ground;
	std::shared_ptr<const std::vector<std::uint8_t>> sight; ///< See `SceneSnapshot`.
	std::vector<GroundKind> groundKinds; ///< By the map's numbers. Without a map there is one.
	BitmapPtr skyImage;
	SurfaceShaderPtr groundShader, waterShader;
	std::vector<ModelBatch> models;
	std::vector<Affine> poses;
	std::vector<DecalBatch> decals;
	std::vector<ParticleBatch> particles;
	std::vector<CrowdDot> dots;
	std::vector<Pickable> pickables;
};

} // namespace maniple::scene
