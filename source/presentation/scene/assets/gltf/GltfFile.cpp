#include "presentation/scene/assets/gltf/GltfFile.h"

#include "core/Text.h"
#include "files/Json.h"
#include "files/Limits.h"
#include "files/PlainText.h"

#include <charconv>
#include <cstring>

namespace maniple::scene
{
namespace
{

/// The JSON chunk of a binary file.
std::string_view FindGlbText(std::string_view bytes)
{
	std::array<std::uint32_t, 5> header{};
	std::memcpy(header.data(), bytes.data(), std::min(bytes.size(), sizeof header));
	const auto [magic, version, length, textLength, textType] = header;
	if (bytes.size() >= sizeof header && version != 2)
		throw Error("it is glTF {}; export it as glTF 2.0", version);
	if (bytes.size() < sizeof header || length > bytes.size() || textLength > bytes.size() - sizeof header)
		throw Error("it is cut short; copy or export it again");
	return bytes.substr(sizeof header, textLength);
}

/// Our own parser goes first, because it gives a line, and bounds the depth to which tinygltf will recurse.
void CheckGltfText(std::string_view text, const SourcePosition& start)
{
	constexpr std::array<std::string_view, 6> Understood{"KHR_lights_punctual", "KHR_materials_emissive_strength",
		"KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"};
	if (text.size() > limits::TextBytes)
		throw Error("its text is over {} MiB; export it as .glb", limits::TextBytes >> 20);
	const json::value root = ParseJson(text, start);
	const auto find = [](const json::value* object, const char* key) {
		return object && object->is_object() ? object->get_object().if_contains(key) : nullptr;
	};
	const json::value* version = find(find(&root, "asset"), "version");
	if (!version)
		throw Error("it names no version of glTF; export it as glTF 2.0");
	if (!version->is_string() || !version->get_string().starts_with("2."))
		throw Error("it is glTF {}; export it as glTF 2.0", SerializeJson(*version));
	if (const json::value* required = find(&root, "extensionsRequired"); required && required->is_array())
		for (const json::value& name : required->get_array())
			if (!name.is_string() || std::ranges::count(Understood, std::string_view(name.get_string())) == 0)
				throw Error("it needs the extension {}; export it without that", SerializeJson(name));
}

std::string DecodePercents(std::string_view uri)
{
	std::string decoded;
	for (std::size_t i = 0; i < uri.size(); ++i)
	{
		unsigned char byte = 0;
		const bool isEscape = uri[i] == '%' && i + 2 < uri.size() &&
			std::from_chars(&uri[i + 1], &uri[i + 1] + 2, byte, 16).ptr == &uri[i + 1] + 2;
		decoded += isEscape ? static_cast<char>(byte) : uri[i];
		i += isEscape ? 2 : 0;
	}
	return decoded;
}

/// What tinygltf's callbacks act on. They never touch the disk.
struct GltfCallbackData
{
	std::function<std::optional<std::string>(const std::string&)> read;
	std::size_t bytesRead = 0;
};

/// Newer versions of tinygltf ask for a file's size, to refuse a large one. The mods' file system does that.
template<class Callbacks>
void AnswerFileSizes(Callbacks& callbacks)
{
	if constexpr (requires { callbacks.GetFileSizeInBytes; })
		callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
			*size = 1;
			return true;
		};
}

tinygltf::FsCallbacks MakeGltfCallbacks(GltfCallbackData& data)
{
	tinygltf::FsCallbacks callbacks{};
	callbacks.FileExists = [](const std::string&, void*) { return true; };
	callbacks.ExpandFilePath = [](const std::string& name, void*) { return name; };
	callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
		return false;
	};
	callbacks.ReadWholeFile = [](std::vector<unsigned char>* out, std::string* problem, const std::string& name,
								  void* user) {
		GltfCallbackData& given = *static_cast<GltfCallbackData*>(user);
		const std::optional<std::string> bytes = given.read(name);
		if (!bytes)
		{
			*problem = "no loaded mod has this file";
			return false;
		}
		if ((given.bytesRead += bytes->size()) > limits::FileBytes)
			throw Error("the files that it refers to have over {} MiB", limits::FileBytes >> 20);
		out->assign(bytes->begin(), bytes->end());
		return true;
	};
	callbacks.user_data = &data;
	AnswerFileSizes(callbacks);
	return callbacks;
}

/// Keeps an image that came as a data URI, to be decoded if it is used. The range of a buffer view is not checked yet.
bool KeepGltfImage(
	tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes, int size, void*)
{
	if (image->bufferView < 0 && image->uri.empty())
		image->image.assign(bytes, bytes + size);
	return true;
}

template<class Visit>
void WithGltfComponent(int type, const Visit& visit)
{
	switch (type)
	{
	case TINYGLTF_COMPONENT_TYPE_BYTE: // NOLINT(bugprone-branch-clone): the types differ.
		return visit(std::int8_t());
	case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
		return visit(std::uint8_t());
	case TINYGLTF_COMPONENT_TYPE_SHORT:
		return visit(std::int16_t());
	case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
		return visit(std::uint16_t());
	case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
		return visit(std::uint32_t());
	case TINYGLTF_COMPONENT_TYPE_FLOAT:
		return visit(float());
	default:
		throw Error("an accessor has the unknown component type {}", type);
	}
}

} // namespace

GltfFile::GltfFile(const std::string& filePath, const std::string& bytes, SceneAssets& source) :
	path(filePath), assets(source)
{
	if (bytes.starts_with("glTF"))
	{
		CheckGltfText(FindGlbText(bytes), {});
		Parse(bytes, true);
	}
	else if (ToLowerCase(path).ends_with(".glb"))
		throw Error("it does not start with \"glTF\", as a .glb file does");
	else
	{
		std::string text = NormaliseText(bytes);
		CheckGltfText(text, {path, 1, 1});
		Parse(std::move(text), false);
	}
}

void GltfFile::Parse(std::string bytes, bool isBinary)
{
	const auto size = static_cast<unsigned>(bytes.size());
	// tinygltf 2.7 lets the binary chunk end up to 8 bytes past the file.
	bytes.append(8, '\0');
	GltfCallbackData data{[&](const std::string& name) { return assets.TryRead(Resolve(name)); }};
	tinygltf::TinyGLTF parser;
	parser.SetFsCallbacks(MakeGltfCallbacks(data));
	parser.SetImageLoader(&KeepGltfImage, nullptr);
	std::string problem;
	std::string warning;
	try
	{
		if (isBinary ? parser.LoadBinaryFromMemory(
						   &parsed, &problem, &warning, reinterpret_cast<const unsigned char*>(bytes.data()), size)
					 : parser.LoadASCIIFromString(&parsed, &problem, &warning, bytes.data(), size, ""))
			return;
	}
	catch (const Error&)
	{
		throw;
	}
	catch (const std::exception& failure)
	{
		problem = failure.what();
	}
	constexpr std::size_t MaxShown = 200;
	problem = Trim(std::string_view(problem).substr(0, std::min(problem.find('\n'), MaxShown)));
	throw Error("{}", problem.empty() ? "it is not valid glTF" : problem);
}

std::string GltfFile::Resolve(std::string_view reference) const
{
	std::string relative = ComposeAccents(std::string(reference));
	std::ranges::replace(relative, '\\', '/');
	return (std::filesystem::path(path).parent_path() / relative).lexically_normal().generic_string();
}

void GltfFile::Spend(std::size_t steps)
{
	constexpr std::size_t MaxSteps = 100'000'000;
	if (steps > MaxSteps || (spent += steps) > MaxSteps)
		throw Error("its meshes and animations come to over 100 million numbers");
}

std::string_view GltfFile::ReadView(int view) const
{
	const tinygltf::BufferView& range = At(parsed.bufferViews, view, "buffer view");
	const std::vector<unsigned char>& data = At(parsed.buffers, range.buffer, "buffer").data;
	if (range.byteOffset > data.size() || range.byteLength > data.size() - range.byteOffset)
		throw Error("buffer view {} reaches past the end of its buffer", view);
	return {reinterpret_cast<const char*>(data.data()) + range.byteOffset, range.byteLength};
}

void GltfFile::ReadNumbers(
	int view, std::size_t offset, std::size_t stride, int type, std::size_t width, std::span<float> numbers) const
{
	const std::string_view bytes = ReadView(view);
	WithGltfComponent(type, [&](auto cell) {
		const std::size_t size = width * sizeof cell;
		const std::size_t step = stride == 0 ? size : stride;
		const std::size_t count = numbers.size() / width;
		if (count > 0 &&
			(offset > bytes.size() || size > bytes.size() - offset ||
				count - 1 > (bytes.size() - offset - size) / step))
			throw Error("an accessor reaches past the end of buffer view {}", view);
		for (std::size_t element = 0; element < count; ++element)
			for (std::size_t i = 0; i < width; ++i)
			{
				std::memcpy(&cell, bytes.data() + offset + element * step + i * sizeof cell, sizeof cell);
				numbers[element * width + i] = static_cast<float>(cell);
			}
	});
}

std::vector<float> GltfFile::ReadFloats(int accessor, std::size_t width)
{
	const tinygltf::Accessor& from = At(parsed.accessors, accessor, "accessor");
	const auto stored =
		static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(from.type)));
	if (stored != width && (stored != 3 || width != 4))
		throw Error("accessor {} has {} numbers for each element, where {} are needed", accessor, stored, width);
	Spend(from.count);
	Spend(from.count * (width - 1));
	std::vector<float> numbers(from.count * stored);
	if (from.bufferView >= 0)
		ReadNumbers(from.bufferView, from.byteOffset, At(parsed.bufferViews, from.bufferView, "buffer view").byteStride,
			from.componentType, stored, numbers);
	if (const auto& sparse = from.sparse; sparse.isSparse)
	{
		std::vector<float> places(std::min(static_cast<std::size_t>(sparse.count), from.count));
		std::vector<float> values(places.size() * stored);
		ReadNumbers(sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), 0,
			sparse.indices.componentType, 1, places);
		ReadNumbers(sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), 0, from.componentType,
			stored, values);
		for (std::size_t i = 0; i < places.size(); ++i)
		{
			if (!(places[i] >= 0 && static_cast<double>(places[i]) < static_cast<double>(from.count)))
				throw Error("the sparse accessor {} has an index past its end", accessor);
			std::copy_n(&values[i * stored], stored, &numbers[static_cast<std::size_t>(places[i]) * stored]);
		}
	}
	if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
		throw Error("accessor {} holds a number that is not finite", accessor);
	if (from.normalized && from.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT)
		WithGltfComponent(from.componentType, [&](auto cell) {
			for (float& number : numbers)
				number = std::max(number / static_cast<float>(std::numeric_limits<decltype(cell)>::max()), -1.F);
		});
	if (stored == width)
		return numbers;
	std::vector<float> filled(from.count * width, 1);
	for (std::size_t element = 0; element < from.count; ++element)
		std::copy_n(&numbers[element * stored], stored, &filled[element * width]);
	return filled;
}

BitmapPtr GltfFile::GetImage(int texture)
{
	const int index = texture < 0 ? -1 : At(parsed.textures, texture, "texture").source;
	if (index < 0)
		return nullptr;
	const tinygltf::Image& image = At(parsed.images, index, "image");
	BitmapPtr& decoded = images[index];
	if (decoded)
		return decoded;
	try
	{
		decoded = !image.uri.empty()
			? assets.GetImage(Resolve(DecodePercents(image.uri)))
			: std::make_shared<const Bitmap>(Bitmap::Decode(image.bufferView >= 0
					  ? ReadView(image.bufferView)
					  : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size())));
	}
	catch (const Error& error)
	{
		assets.log.Warn({path},
			fmt::format(
				"its image {} cannot be decoded ({}); a placeholder is used", index, error.GetDiagnostic().message));
		decoded = SceneAssets::MakePlaceholderImage();
	}
	constexpr std::size_t MaxPixels = 128 << 20;
	if ((pixels += decoded->rgba.size() / 4) > MaxPixels)
		throw Error("its images have over {} million pixels in all; make them smaller", MaxPixels >> 20);
	return decoded;
}

} // namespace maniple::scene
