#include "presentation/scene/assets/gltf/GltfSkeleton.h"

#include "core/Text.h"

#include <glm/gtc/type_ptr.hpp>

namespace maniple::scene
{

/// The keys of one property of one node.
struct GltfSkeleton::Track
{
	glm::vec4 Sample(float time) const
	{
		const auto after = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
		const std::size_t key = std::max<std::size_t>(after, 1) - 1;
		// A cubic track has three values for each key: the slope before it, its own, and the slope after it.
		const auto valueOf = [&](std::size_t number, std::size_t part = 1) {
			return glm::make_vec4(&values[4 * (isCubic ? 3 * number + part : number)]);
		};
		if (after == 0 || after == times.size() || isStepped)
			return valueOf(key);
		const float span = times[after] - times[key];
		const float t = (time - times[key]) / span;
		const glm::vec4 from = valueOf(key);
		const glm::vec4 to = valueOf(after);
		if (isCubic)
			return glm::mix(from, to, t * t * (3 - 2 * t)) +
				span * t * (1 - t) * ((1 - t) * valueOf(key, 2) - t * valueOf(after, 0));
		if (property != "rotation")
			return glm::mix(from, to, t);
		const glm::quat turn = glm::slerp(ToRotation(from), ToRotation(to), t);
		return {turn.x, turn.y, turn.z, turn.w};
	}

	void Apply(float time, Local& local) const
	{
		const glm::vec4 value = Sample(time);
		local.matrix.reset();
		if (property == "rotation")
			local.rotation = ToRotation(value);
		else
			(property == "scale" ? local.scale : local.translation) = glm::vec3(value);
	}

	static glm::quat ToRotation(glm::vec4 value)
	{
		return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
	}

	static bool MovesNode(const tinygltf::AnimationChannel& channel)
	{
		const std::string& path = channel.target_path;
		return channel.target_node >= 0 && (path == "translation" || path == "rotation" || path == "scale");
	}

	std::size_t node;
	std::string property;
	bool isStepped;
	bool isCubic;
	std::vector<float> times;
	std::vector<float> values; ///< Four numbers each.
};

glm::mat4 GltfSkeleton::Local::ToMatrix() const
{
	if (matrix)
		return *matrix;
	const glm::mat3 turn = glm::mat3_cast(rotation);
	return {glm::vec4(turn[0] * scale.x, 0), glm::vec4(turn[1] * scale.y, 0), glm::vec4(turn[2] * scale.z, 0),
		glm::vec4(translation, 1)};
}

GltfSkeleton::GltfSkeleton(GltfFile& source) : file(source), nodes(file.parsed.nodes.size()), locals(nodes.size())
{
	const tinygltf::Model& parsed = file.parsed;
	const auto nodeAt = [&](int index) -> Node& {
		GltfFile::At(nodes, index, "node");
		return nodes[static_cast<std::size_t>(index)];
	};
	for (std::size_t i = 0; i < nodes.size(); ++i)
	{
		const tinygltf::Node& given = parsed.nodes[i];
		if (given.matrix.size() == 16)
			locals[i].matrix = glm::mat4(glm::make_mat4(given.matrix.data()));
		if (given.translation.size() == 3)
			locals[i].translation = glm::make_vec3(given.translation.data());
		if (given.rotation.size() == 4)
			locals[i].rotation = Track::ToRotation(glm::make_vec4(given.rotation.data()));
		if (given.scale.size() == 3)
			locals[i].scale = glm::make_vec3(given.scale.data());
		for (const int child : given.children)
			if (std::exchange(nodeAt(child).parent, static_cast<int>(i)) >= 0)
				throw Error("node {} is a child twice", child);
	}
	for (const tinygltf::Animation& animation : parsed.animations)
		for (const tinygltf::AnimationChannel& channel : animation.channels)
			if (Track::MovesNode(channel))
				nodeAt(channel.target_node).anchor = channel.target_node;
	if (!parsed.scenes.empty())
		for (const int root : GltfFile::At(parsed.scenes, std::max(parsed.defaultScene, 0), "scene").nodes)
			nodeAt(root).isShown = true;

	for (std::size_t i = 0; i < nodes.size(); ++i)
		if (nodes[i].parent < 0)
			order.push_back(i);
	for (std::size_t next = 0; next < order.size(); ++next)
	{
		const std::size_t index = order[next];
		Node& node = nodes[index];
		const Node parent = node.parent < 0 ? Node{.isShown = parsed.scenes.empty()} : nodeAt(node.parent);
		node.isShown = node.isShown || parent.isShown;
		if (node.anchor < 0)
		{
			node.anchor = parent.anchor;
			node.fromAnchor = parent.fromAnchor * locals[index].ToMatrix();
		}
		order.insert(order.end(), parsed.nodes[index].children.begin(), parsed.nodes[index].children.end());
	}
	if (order.size() < nodes.size())
		throw Error("a node is among its own children");
}

std::uint8_t GltfSkeleton::AddBone(const Bone& bone)
{
	GltfFile::At(nodes, bone.node, "node");
	if (bones.size() == Model::MaxBones)
		throw Error("it has over {} bones and moving parts; export only the bones that deform it", Model::MaxBones);
	bones.push_back(bone);
	return static_cast<std::uint8_t>(bones.size() - 1);
}

std::uint8_t GltfSkeleton::GetJointBone(int skin, std::size_t joint)
{
	if (const auto found = boneNumbers.find({skin, joint}); found != boneNumbers.end())
		return found->second;
	const tinygltf::Skin& given = GltfFile::At(file.parsed.skins, skin, "skin");
	Bone bone{GltfFile::At(given.joints, static_cast<int>(joint), "joint"), glm::mat4(1)};
	if (given.inverseBindMatrices >= 0)
	{
		const std::vector<float> matrices = file.ReadFloats(given.inverseBindMatrices, 16);
		if (matrices.size() < 16 * given.joints.size())
			throw Error("skin {} has fewer bind matrices than joints", skin);
		bone.inverseBind = glm::make_mat4(&matrices[16 * joint]);
	}
	return boneNumbers[{skin, joint}] = AddBone(bone);
}

std::uint8_t GltfSkeleton::GetNodeBone(int node)
{
	const auto [entry, isNew] = boneNumbers.try_emplace({-1, static_cast<std::size_t>(node)});
	return isNew ? entry->second = AddBone({node, glm::mat4(1)}) : entry->second;
}

AttachmentPoint GltfSkeleton::MakePoint(const Node& node)
{
	if (node.anchor < 0)
		return {std::nullopt, Affine::FromMatrix(node.fromAnchor)};
	// A bone that the anchor has already will do, once its bind pose is undone.
	for (std::size_t i = 0; i < bones.size(); ++i)
		if (bones[i].node == node.anchor && std::isnormal(glm::determinant(bones[i].inverseBind)))
			return {
				static_cast<std::uint8_t>(i), Affine::FromMatrix(glm::inverse(bones[i].inverseBind) * node.fromAnchor)};
	return {GetNodeBone(node.anchor), Affine::FromMatrix(node.fromAnchor)};
}

std::vector<GltfSkeleton::Track> GltfSkeleton::ReadTracks(const tinygltf::Animation& animation)
{
	std::vector<Track> tracks;
	for (const tinygltf::AnimationChannel& channel : animation.channels)
	{
		if (!Track::MovesNode(channel))
			continue;
		const tinygltf::AnimationSampler& sampler = GltfFile::At(animation.samplers, channel.sampler, "sampler");
		Track track{static_cast<std::size_t>(channel.target_node), channel.target_path, sampler.interpolation == "STEP",
			sampler.interpolation == "CUBICSPLINE", file.ReadFloats(sampler.input, 1),
			file.ReadFloats(sampler.output, 4)};
		if (track.times.empty() || !std::ranges::is_sorted(track.times) ||
			track.values.size() != track.times.size() * (track.isCubic ? 12 : 4))
			throw Error("the animation {} does not have rising times with a value for each", Quote(animation.name));
		tracks.push_back(std::move(track));
	}
	return tracks;
}

void GltfSkeleton::AppendPose(const std::vector<Local>& posed, std::vector<Affine>& poses)
{
	file.Spend(8 * nodes.size());
	std::vector<glm::mat4> world(nodes.size());
	for (const std::size_t i : order)
		world[i] = nodes[i].parent < 0 ? posed[i].ToMatrix()
									   : world[static_cast<std::size_t>(nodes[i].parent)] * posed[i].ToMatrix();
	for (const Bone& bone : bones)
		poses.push_back(Affine::FromMatrix(world[static_cast<std::size_t>(bone.node)] * bone.inverseBind));
}

void GltfSkeleton::Finish(Model& model)
{
	constexpr float FramesPerSecond = 30;
	// Points take only the bones that are left, so that a rig's many controls cannot get a model refused.
	for (const std::size_t i : order)
		if (const std::string& name = file.parsed.nodes[i].name;
			!name.empty() && !model.points.contains(name) && (bones.size() < Model::MaxBones || nodes[i].anchor < 0))
			model.points[name] = MakePoint(nodes[i]);
	AppendPose(locals, model.restPose);
	double poseCount = 0;
	for (std::size_t number = 0; number < file.parsed.animations.size() && !bones.empty(); ++number)
	{
		const tinygltf::Animation& animation = file.parsed.animations[number];
		const std::vector<Track> tracks = ReadTracks(animation);
		if (tracks.empty())
			continue;
		// An exporter may start at its first frame and not at 0, which would make a loop pause.
		glm::vec2 span(INFINITY, -INFINITY);
		for (const Track& track : tracks)
			span = {std::min(span.x, track.times.front()), std::max(span.y, track.times.back())};
		Clip clip{span.y - span.x};
		const double frames = std::max(std::round(clip.seconds * FramesPerSecond), 1.F) + 1;
		if (!((poseCount += frames * static_cast<double>(bones.size())) <= Model::MaxPoses))
			throw Error(
				"its bones times its frames, at 30 a second, come to over {}; shorten its animations", Model::MaxPoses);
		clip.frames = static_cast<std::size_t>(frames);
		std::vector<Local> posed = locals;
		for (std::size_t frame = 0; frame < clip.frames; ++frame)
		{
			file.Spend(8 * tracks.size());
			for (const Track& track : tracks)
				track.Apply(std::lerp(span.x, span.y, static_cast<float>(static_cast<double>(frame) / (frames - 1))),
					posed[track.node]);
			AppendPose(posed, clip.poses);
		}
		// Some exporters put the skeleton's name first, as in "Armature|Walk".
		const std::string name = ToLowerCase(animation.name.substr(animation.name.rfind('|') + 1));
		model.clips.emplace(
			name.empty() || model.clips.contains(name) ? std::to_string(number) : name, std::move(clip));
	}
}

} // namespace maniple::scene
