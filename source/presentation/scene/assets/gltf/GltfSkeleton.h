#pragma once

#include "presentation/scene/assets/gltf/GltfFile.h"

#include <glm/gtc/quaternion.hpp>

namespace maniple::scene
{

/// Turns the nodes of a glTF file into bones, clips and attachment points. A joint of a skin is a bone, and so is an
/// animated node that carries a mesh. Nodes that never move cost nothing: their transforms go into the vertices.
class GltfSkeleton
{
public:
	struct Node
	{
		int parent = -1;
		bool isShown = false; ///< Whether it is in the file's scene.
		int anchor = -1; ///< The nearest node that an animation moves, from itself up.
		glm::mat4 fromAnchor{1}; ///< Its transform within the anchor, or within the model if it has none.
	};

	/// Throws unless the nodes form trees.
	explicit GltfSkeleton(GltfFile& source);

	const std::vector<Node>& GetNodes() const { return nodes; }

	/// The bone of a skin's joint, or that which follows a node. Each is made on first use.
	std::uint8_t GetJointBone(int skin, std::size_t joint);
	std::uint8_t GetNodeBone(int node);

	/// Gives the model its points, its rest pose and its clips. Call it after all meshes have asked for their bones.
	void Finish(Model& model);

private:
	/// A node's transform within its parent.
	struct Local
	{
		glm::mat4 ToMatrix() const;

		std::optional<glm::mat4> matrix;
		glm::vec3 translation{0};
		glm::quat rotation{1, 0, 0, 0};
		glm::vec3 scale{1};
	};

	struct Bone
	{
		int node;
		glm::mat4 inverseBind;
	};

	struct Track;

	std::uint8_t AddBone(const Bone& bone);
	AttachmentPoint MakePoint(const Node& node);
	std::vector<Track> ReadTracks(const tinygltf::Animation& animation);
	void AppendPose(const std::vector<Local>& posed, std::vector<Affine>& poses);

	GltfFile& file;
	std::vector<Node> nodes;
	std::vector<Local> locals; ///< At rest.
	std::vector<std::size_t> order; ///< Each node comes after its parent.
	std::vector<Bone> bones;
	std::map<std::pair<int, std::size_t>, std::uint8_t> boneNumbers; ///< By skin and joint, or by -1 and node.
};

} // namespace maniple::scene
