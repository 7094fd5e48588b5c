#include "core/Text.h"
#include "presentation/scene/assets/Loaders.h"
#include "presentation/scene/assets/gltf/GltfSkeleton.h"

#include <glm/gtc/type_ptr.hpp>
#include <numeric>

namespace maniple::scene
{
namespace
{

/// glTF's colours are linear, and the scene's are as the screen shows them.
glm::vec4 ToScreenColour(glm::vec4 linear)
{
	return {glm::pow(glm::max(glm::vec3(linear), 0.F), glm::vec3(1 / 2.2F)), linear.a};
}

/// A member of an object in a file's extensions or extras; null if there is none.
const tinygltf::Value* FindGltfMember(const tinygltf::Value* object, const std::string& key)
{
	return object && object->IsObject() && object->Has(key) ? &object->Get(key) : nullptr;
}

const tinygltf::Value* FindGltfExtension(const tinygltf::ExtensionMap& extensions, const std::string& name)
{
	return extensions.contains(name) ? &extensions.at(name) : nullptr;
}

/// A number, or the numbers of an array. What is absent comes from `fallback`.
glm::vec4 ReadGltfNumbers(const tinygltf::Value* value, glm::vec4 fallback)
{
	if (value && value->IsNumber())
		fallback.x = static_cast<float>(value->GetNumberAsDouble());
	for (int i = 0; value && value->IsArray() && i < 4 && static_cast<std::size_t>(i) < value->ArrayLen(); ++i)
		if (const tinygltf::Value& element = value->Get(i); element.IsNumber())
			fallback[i] = static_cast<float>(element.GetNumberAsDouble());
	return fallback;
}

class GltfMeshReader
{
public:
	explicit GltfMeshReader(GltfFile& source) : file(source), skeleton(source) {}

	Model Read()
	{
		for (std::size_t i = 0; i < file.parsed.nodes.size(); ++i)
			if (const tinygltf::Node& node = file.parsed.nodes[i]; node.mesh >= 0 && skeleton.GetNodes()[i].isShown)
				for (const tinygltf::Primitive& primitive :
					GltfFile::At(file.parsed.meshes, node.mesh, "mesh").primitives)
					AddPrimitive(primitive, node.skin, skeleton.GetNodes()[i]);
		for (const auto& [key, group] : groups)
		{
			model.meshes.push_back({ReadMaterial(key.first), static_cast<std::uint32_t>(model.indices.size()),
				static_cast<std::uint32_t>(group.indices.size()), group.influences});
			model.indices.insert(model.indices.end(), group.indices.begin(), group.indices.end());
		}
		skeleton.Finish(model);
		model.Finish();
		return std::move(model);
	}

private:
	/// The triangles that become one mesh.
	struct Group
	{
		std::vector<std::uint32_t> indices;
		int influences = 0;
	};

	const tinygltf::Material* FindMaterial(int index) const
	{
		return index < 0 ? nullptr : &GltfFile::At(file.parsed.materials, index, "material");
	}

	Material ReadMaterial(int index)
	{
		Material material;
		const tinygltf::Material* given = FindMaterial(index);
		if (!given)
			return material;
		const tinygltf::PbrMetallicRoughness& base = given->pbrMetallicRoughness;
		const tinygltf::Value* older = FindGltfExtension(given->extensions, "KHR_materials_pbrSpecularGlossiness");
		if (base.baseColorFactor.size() == 4)
			material.colour = glm::make_vec4(base.baseColorFactor.data());
		material.colour = ToScreenColour(ReadGltfNumbers(FindGltfMember(older, "diffuseFactor"), material.colour));
		if (given->emissiveFactor.size() == 3)
			material.glow = ToScreenColour(glm::vec4(glm::make_vec3(given->emissiveFactor.data()), 1));
		material.roughness = static_cast<float>(std::clamp(base.roughnessFactor, 0.0, 1.0));
		material.cutoff = static_cast<float>(given->alphaCutoff);
		const tinygltf::Value* diffuse = FindGltfMember(FindGltfMember(older, "diffuseTexture"), "index");
		const int texture = diffuse && diffuse->IsInt() ? diffuse->GetNumberAsInt() : base.baseColorTexture.index;
		material.image = file.GetImage(texture);
		material.normalMap = file.GetImage(given->normalTexture.index);
		material.glowMap = file.GetImage(given->emissiveTexture.index);
		if (const int number = texture < 0 ? -1 : GltfFile::At(file.parsed.textures, texture, "texture").sampler;
			number >= 0)
		{
			const tinygltf::Sampler& sampler = GltfFile::At(file.parsed.samplers, number, "sampler");
			material.repeats = sampler.wrapS != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE ||
				sampler.wrapT != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
			material.isSmooth = sampler.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
		}
		if (given->alphaMode != "OPAQUE")
			material.opacity = given->alphaMode == "MASK" ? Material::Opacity::Masked : Material::Opacity::Blended;
		if (ToLowerCase(given->name).starts_with("player"))
			material.playerColour =
				material.image && material.opacity == Material::Opacity::Solid && HasClearPixels(*material.image)
				? Material::PlayerColour::WhereClear
				: Material::PlayerColour::Everywhere;
		material.isDoubleSided = given->doubleSided;
		material.isUnlit = given->extensions.contains("KHR_materials_unlit");
		return material;
	}

	static bool HasClearPixels(const Bitmap& image)
	{
		for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4)
			if (image.rgba[alpha] < 255)
				return true;
		return false;
	}

	/// Gives each vertex its element of an attribute, and returns whether the primitive has that attribute.
	template<int Width, class Store>
	bool ReadAttribute(const tinygltf::Primitive& primitive, const std::string& name, std::vector<Vertex>& vertices,
		const Store& store)
	{
		const auto found = primitive.attributes.find(name);
		if (found == primitive.attributes.end())
			return false;
		const std::vector<float> numbers = file.ReadFloats(found->second, Width);
		if (numbers.size() != Width * vertices.size())
			throw Error("a mesh has {} vertices, but {} of {}", vertices.size(), numbers.size() / Width, name);
		for (std::size_t i = 0; i < vertices.size(); ++i)
		{
			glm::vec<Width, float> value{};
			std::copy_n(&numbers[Width * i], Width, glm::value_ptr(value));
			store(vertices[i], value);
		}
		return true;
	}

	void ReadTextureCoordinates(const tinygltf::Primitive& primitive, std::vector<Vertex>& vertices)
	{
		const tinygltf::Material* material = FindMaterial(primitive.material);
		const tinygltf::TextureInfo* use = material ? &material->pbrMetallicRoughness.baseColorTexture : nullptr;
		const tinygltf::Value* moved = use ? FindGltfExtension(use->extensions, "KHR_texture_transform") : nullptr;
		const glm::vec2 offset = ReadGltfNumbers(FindGltfMember(moved, "offset"), glm::vec4(0));
		const glm::vec2 scale = ReadGltfNumbers(FindGltfMember(moved, "scale"), glm::vec4(1));
		const float angle = ReadGltfNumbers(FindGltfMember(moved, "rotation"), glm::vec4(0)).x;
		const glm::mat2 turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
		ReadAttribute<2>(primitive, fmt::format("TEXCOORD_{}", use ? use->texCoord : 0), vertices,
			[&](Vertex& vertex, glm::vec2 uv) { vertex.uv = offset + turn * (scale * uv); });
	}

	/// Returns the influences that the vertices need, or 0 if the primitive has no weights.
	int ReadWeights(const tinygltf::Primitive& primitive, int skin, std::vector<Vertex>& vertices)
	{
		std::vector<glm::vec4> joints;
		if (!ReadAttribute<4>(
				primitive, "JOINTS_0", vertices, [&](Vertex&, glm::vec4 each) { joints.push_back(each); }))
			return 0;
		int influences = 0;
		std::size_t next = 0;
		ReadAttribute<4>(primitive, "WEIGHTS_0", vertices, [&](Vertex& vertex, glm::vec4 given) {
			const glm::vec4 own = glm::clamp(joints[next++], 0.F, 65535.F);
			const glm::vec4 weights = glm::clamp(given, 0.F, 1.F);
			const float sum = std::max(weights.x + weights.y + weights.z + weights.w, 1e-20F);
			std::array ranks{0, 1, 2, 3};
			std::ranges::sort(ranks, std::greater(), [&](int i) { return weights[i]; });
			// The heaviest takes what rounding leaves of the whole.
			int rest = 255;
			for (int i = 3; i >= 0; --i)
			{
				const int from = ranks[static_cast<std::size_t>(i)];
				const int weight = i == 0 ? rest : static_cast<int>(std::lround(255 * weights[from] / sum));
				rest -= weight;
				vertex.weights[i] = static_cast<std::uint8_t>(weight);
				if (weight > 0)
					vertex.bones[i] = skeleton.GetJointBone(skin, static_cast<std::size_t>(own[from]));
			}
			influences = std::max(influences, vertex.weights[1] > 0 ? 4 : 1);
		});
		return influences;
	}

	/// Three indices for each triangle of a list, a strip or a fan.
	std::vector<std::uint32_t> ReadTriangles(const tinygltf::Primitive& primitive, std::size_t vertexCount)
	{
		std::vector<std::uint32_t> given;
		if (primitive.indices < 0)
		{
			given.resize(vertexCount);
			std::iota(given.begin(), given.end(), 0);
		}
		else
			for (const float index : file.ReadFloats(primitive.indices, 1))
			{
				if (index < 0 || index >= static_cast<float>(vertexCount))
					throw Error("a mesh has the index {}, but only {} vertices", index, vertexCount);
				given.push_back(static_cast<std::uint32_t>(index));
			}
		const bool isList = primitive.mode == TINYGLTF_MODE_TRIANGLES;
		if ((triangleCount += isList ? given.size() / 3 : given.size()) > Model::MaxTriangles)
			throw Error("it has over {} triangles; simplify it", Model::MaxTriangles);
		std::vector<std::uint32_t> corners;
		for (std::size_t i = 0; i + 2 < given.size(); i += isList ? 3 : 1)
			if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN)
				corners.insert(corners.end(), {given[0], given[i + 1], given[i + 2]});
			else if (isList || i % 2 == 0)
				corners.insert(corners.end(), {given[i], given[i + 1], given[i + 2]});
			else
				corners.insert(corners.end(), {given[i], given[i + 2], given[i + 1]});
		return corners;
	}

	static glm::vec3 ToUnitNormal(glm::vec3 normal)
	{
		return std::isnormal(glm::dot(normal, normal)) ? glm::normalize(normal) : glm::vec3(0, 1, 0);
	}

	/// Gives each triangle vertices of its own, with its normal, as glTF asks for a mesh that has none.
	static void MakeFlat(std::vector<Vertex>& vertices, std::vector<std::uint32_t>& corners)
	{
		std::vector<Vertex> flat;
		for (const std::uint32_t corner : corners)
			flat.push_back(vertices[corner]);
		for (std::size_t i = 0; i < flat.size(); i += 3)
			flat[i].normal = flat[i + 1].normal = flat[i + 2].normal = ToUnitNormal(
				glm::cross(flat[i + 1].position - flat[i].position, flat[i + 2].position - flat[i].position));
		std::iota(corners.begin(), corners.end(), 0);
		vertices = std::move(flat);
	}

	void RequireRoom(std::size_t vertices) const
	{
		if (vertices > Model::MaxVertices - model.vertices.size())
			throw Error("it has over {} vertices; simplify it", Model::MaxVertices);
	}

	void AddPrimitive(const tinygltf::Primitive& primitive, int skin, const GltfSkeleton::Node& node)
	{
		file.Spend(100);
		if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
			!primitive.attributes.contains("POSITION"))
			return;
		const std::size_t count =
			GltfFile::At(file.parsed.accessors, primitive.attributes.at("POSITION"), "accessor").count;
		RequireRoom(count);
		std::vector<Vertex> vertices(count);
		ReadAttribute<3>(
			primitive, "POSITION", vertices, [](Vertex& vertex, glm::vec3 place) { vertex.position = place; });
		ReadAttribute<4>(primitive, "COLOR_0", vertices,
			[](Vertex& vertex, glm::vec4 colour) { vertex.colour = PackColour(ToScreenColour(colour)); });
		ReadTextureCoordinates(primitive, vertices);
		int influences = skin < 0 ? 0 : ReadWeights(primitive, skin, vertices);
		std::vector<std::uint32_t> corners = ReadTriangles(primitive, count);
		if (corners.empty())
			return;
		if (!ReadAttribute<3>(primitive, "NORMAL", vertices,
				[](Vertex& vertex, glm::vec3 normal) { vertex.normal = ToUnitNormal(normal); }))
		{
			RequireRoom(corners.size());
			MakeFlat(vertices, corners);
		}
		// The joints alone place a skinned mesh. Any other goes where its node is.
		if (influences == 0)
		{
			const glm::mat3 forNormals = glm::transpose(glm::inverse(glm::mat3(node.fromAnchor)));
			influences = node.anchor < 0 ? 0 : 1;
			const std::uint8_t bone = node.anchor < 0 ? 0 : skeleton.GetNodeBone(node.anchor);
			for (Vertex& vertex : vertices)
			{
				vertex.position = node.fromAnchor * glm::vec4(vertex.position, 1);
				vertex.normal = ToUnitNormal(forNormals * vertex.normal);
				vertex.bones.x = bone;
			}
			if (glm::determinant(node.fromAnchor) < 0)
				std::ranges::reverse(corners);
		}
		Group& group = groups[{primitive.material, influences > 0}];
		if (groups.size() > Model::MaxMeshes)
			throw Error("it has over {} materials; join some", Model::MaxMeshes);
		group.influences = std::max(group.influences, influences);
		for (const std::uint32_t corner : corners)
			group.indices.push_back(static_cast<std::uint32_t>(model.vertices.size()) + corner);
		model.vertices.insert(model.vertices.end(), vertices.begin(), vertices.end());
	}

	GltfFile& file;
	GltfSkeleton skeleton;
	Model model;
	std::map<std::pair<int, bool>, Group> groups; ///< By material, and by whether bones move them.
	std::size_t triangleCount = 0;
};

} // namespace

Actor LoadGltf(const std::string& path, const std::string& bytes, SceneAssets& assets)
{
	GltfFile file(path, bytes, assets);
	return Actor::Of(std::make_shared<const Model>(GltfMeshReader(file).Read()));
}

} // namespace maniple::scene
