#include "presentation/scene/assets/Model.h"

namespace maniple::scene
{

Model Model::MakePlaceholder()
{
	Model box;
	for (int face = 0; face < 6; ++face)
	{
		glm::vec3 normal(0), across(0);
		normal[face / 2] = face % 2 == 0 ? 1 : -1;
		across[(face / 2 + 1) % 3] = 1;
		const glm::vec3 up = glm::cross(normal, across);
		for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
			box.indices.push_back(static_cast<std::uint32_t>(box.vertices.size()) + corner);
		for (const glm::vec3& corner : {-across - up, across - up, across + up, up - across})
			box.vertices.push_back({(normal + corner + glm::vec3(0, 1, 0)) / 2.F, normal});
	}
	box.meshes.push_back({{.colour = {1, 0, 1, 1}}, 0, static_cast<std::uint32_t>(box.indices.size())});
	box.Finish();
	return box;
}

glm::vec3 Model::Skin(const Mesh& mesh, const Vertex& vertex, const Affine* pose)
{
	if (mesh.influences == 0)
		return vertex.position;
	glm::vec3 sum(0);
	for (int i = 0; i < mesh.influences; ++i)
		sum += pose[vertex.bones[i]].Apply(vertex.position) * (static_cast<float>(vertex.weights[i]) / 255);
	return sum;
}

void Model::Finish()
{
	if (indices.empty())
		throw Error("it has no triangles, and points and lines are not drawn");
	const auto reachTo = [&](float distance) {
		constexpr float MaxReach = 1e6;
		if (!(distance <= MaxReach))
			throw Error("a vertex lies over 1,000 km from its origin; check its scale");
		reach = std::max(reach, distance);
	};
	std::vector<Bounds> ofBones(restPose.size());
	for (const Mesh& mesh : meshes)
		for (const std::uint32_t index : std::span(indices).subspan(mesh.firstIndex, mesh.indexCount))
		{
			const Vertex& vertex = vertices[index];
			const glm::vec3 place = Skin(mesh, vertex, restPose.data());
			bounds.Add(place);
			reachTo(glm::length(place));
			for (int i = 0; i < mesh.influences && vertex.weights[i] > 0; ++i)
				ofBones[vertex.bones[i]].Add(vertex.position);
		}
	for (const auto& [name, clip] : clips)
		for (std::size_t i = 0; i < clip.poses.size(); ++i)
			if (const Bounds& moved = ofBones[i % ofBones.size()]; !moved.IsEmpty())
				reachTo(
					glm::length(clip.poses[i].Apply(moved.GetCentre())) + moved.GetRadius() * clip.poses[i].GetScale());
}

} // namespace maniple::scene
