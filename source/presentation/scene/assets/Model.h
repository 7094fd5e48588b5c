#pragma once

#include "presentation/Bitmap.h"
#include "presentation/scene/Geometry.h"

#include <map>
#include <string>

/// A model as the scene holds it, whatever format it came from. It is right-handed, and faces +z.
namespace maniple::scene
{

using BitmapPtr = std::shared_ptr<const Bitmap>;

struct Vertex
{
	glm::vec3 position{};
	glm::vec3 normal{0, 1, 0};
	glm::vec2 uv{}; ///< From the image's top left corner.
	PackedColour colour{255};
	glm::vec<4, std::uint8_t> bones{0}; ///< The heaviest comes first.
	glm::vec<4, std::uint8_t> weights{255, 0, 0, 0}; ///< They add up to 255.
};

/// Its colours are as the screen shows them, and not linear.
struct Material
{
	enum class Opacity : std::uint8_t
	{
		Solid,
		Masked, ///< What has an alpha below `cutoff` is left out.
		Blended
	};

	/// Where the owner's colour multiplies the material's.
	enum class PlayerColour : std::uint8_t
	{
		Nowhere,
		Everywhere,
		WhereClear ///< As far as the image's alpha is below 1.
	};

	glm::vec4 colour{1};
	glm::vec3 glow{0};
	float roughness = 1;
	float cutoff = 0.5F;
	BitmapPtr image, normalMap, glowMap; ///< Each may be null.
	Opacity opacity = Opacity::Solid;
	PlayerColour playerColour = PlayerColour::Nowhere;
	bool isDoubleSided = false;
	bool isUnlit = false;
	bool repeats = true;
	bool isSmooth = true;
};

/// The triangles of a model that are one draw call. They face the side from which they run counter-clockwise.
struct Mesh
{
	Material material;
	std::uint32_t firstIndex = 0;
	std::uint32_t indexCount = 0;
	int influences = 0; ///< The bones that move each vertex: 0, 1 or 4.
};

/// An animation, sampled at even steps from its start to its end, so that playing it costs only a mix of two frames.
struct Clip
{
	float seconds = 0;
	std::size_t frames = 1;

	/// Frame by frame, for each bone, the transform from where a vertex is stored to where it is shown.
	std::vector<Affine> poses;
};

/// A place at which other things can be attached.
struct AttachmentPoint
{
	std::optional<std::uint8_t> bone;
	Affine offset; ///< Applied before the bone's pose.
};

struct Model
{
	static constexpr std::size_t MaxVertices = 1'000'000;
	static constexpr std::size_t MaxTriangles = 2'000'000;
	static constexpr std::size_t MaxMeshes = 256;
	static constexpr std::size_t MaxBones = 256;
	static constexpr std::size_t MaxPoses = 2'000'000; ///< Bones times frames, over all clips.

	/// A magenta box, a metre a side, which stands for a model that is missing or broken.
	static Model MakePlaceholder();

	/// A loader calls this last. It sets the bounds, and throws if the model is empty or its size is not finite.
	void Finish();

	/// Where a vertex of a mesh is in a pose.
	static glm::vec3 Skin(const Mesh& mesh, const Vertex& vertex, const Affine* pose);

	std::vector<Vertex> vertices;
	std::vector<std::uint32_t> indices;
	std::vector<Mesh> meshes;
	std::vector<Affine> restPose; ///< As a frame of a clip. It is empty if the model has no bones.
	std::map<std::string, Clip> clips; ///< By name, in lower case.
	std::map<std::string, AttachmentPoint> points;
	Bounds bounds; ///< In the rest pose.
	float reach = 0; ///< No pose puts a vertex farther from the origin.
};

} // namespace maniple::scene
