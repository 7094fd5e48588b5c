#include "presentation/scene/assets/SceneAssets.h"

#include "core/Text.h"
#include "files/PlainText.h"

namespace maniple::scene
{

std::optional<std::string> SceneAssets::TryRead(const std::string& path)
{
	// Noted first, because a file that is too large throws, and may be mended.
	std::optional<Digest>& digest = loading.back().second[path];
	std::optional<std::string> bytes = files ? files->TryRead(path) : std::nullopt;
	if (bytes)
		digest = Digest::Of(*bytes);
	return bytes;
}

void SceneAssets::SetFiles(FileSystem next)
{
	files = std::move(next);
	loading.emplace_back();
	const Sources& now = loading.back().second;
	const auto hasChanged = [&](const auto& source) {
		try
		{
			if (!now.contains(source.first))
				TryRead(source.first);
		}
		catch (const Error&)
		{
			// It counts as absent, as it did when it was first read.
			return source.second.has_value();
		}
		return now.at(source.first) != source.second;
	};
	const auto isStale = [&](const auto& entry) { return std::ranges::any_of(entry.second.second, hasChanged); };
	std::erase_if(actors, isStale);
	std::erase_if(images, isStale);
	std::erase_if(shaders, isStale);
	loading.pop_back();
}

template<class Asset, class Make, class Substitute>
const std::shared_ptr<const Asset>& SceneAssets::Get(
	Cache<Asset>& cache, const std::string& path, const Make& make, const Substitute& substitute)
{
	auto entry = cache.find(path);
	if (entry == cache.end())
	{
		constexpr std::size_t MaxDepth = 16;
		if (std::ranges::any_of(loading, [&](const auto& outer) { return outer.first == path; }))
			throw Error("it names {}, which leads back to it", Quote(path));
		if (loading.size() >= MaxDepth)
			throw Error("it lies within {} other models, which is the limit", MaxDepth - 1);
		loading.emplace_back(path, Sources());
		std::shared_ptr<const Asset> asset;
		try
		{
			if (const std::optional<std::string> bytes = TryRead(path); !bytes)
				log.Warn({path},
					"no loaded mod has this file, so a placeholder is used" +
						(files ? Suggest(path, files->List(path.substr(0, path.find('/') + 1), "", true)) : ""));
			else if (bytes->empty())
				throw Error("it is empty");
			else
				asset = std::make_shared<const Asset>(make(*bytes));
		}
		catch (const Error& error)
		{
			const Diagnostic& cause = error.GetDiagnostic();
			log.Warn(cause.where.file.empty() ? SourcePosition{path} : cause.where,
				fmt::format("this file cannot be loaded ({}); a placeholder is used", cause.message));
		}
		entry = cache.try_emplace(path, asset ? asset : substitute(), std::move(loading.back().second)).first;
		loading.pop_back();
	}
	if (!loading.empty())
		loading.back().second.insert(entry->second.second.begin(), entry->second.second.end());
	return entry->second.first;
}

const ActorPtr& SceneAssets::GetActor(const std::string& path)
{
	const auto load = [&](const std::string& bytes) {
		std::vector<std::string> endings;
		for (const auto& [ending, loader] : loaders)
		{
			if (ToLowerCase(path).ends_with(ending))
				return loader(path, bytes, *this);
			endings.push_back(ending);
		}
		throw Error("a model's name ends in one of {}; export it as glTF 2.0", Join(endings, ", "));
	};
	return Get(actors, path, load, [&] { return std::make_shared<const Actor>(Actor::Of(placeholder)); });
}

BitmapPtr SceneAssets::MakePlaceholderImage()
{
	return std::make_shared<const Bitmap>(Bitmap{1, 1, {255, 0, 255, 255}});
}

const BitmapPtr& SceneAssets::GetImage(const std::string& path)
{
	return Get(images, path, &Bitmap::Decode, &MakePlaceholderImage);
}

const SurfaceShaderPtr& SceneAssets::GetShader(const std::string& path)
{
	const auto read = [&](const std::string& bytes) {
		constexpr std::size_t MaxBytes = 64 << 10;
		if (bytes.size() > MaxBytes)
			throw Error("a shader has at most {} KiB", MaxBytes >> 10);
		return SurfaceShader{path, NormaliseText(bytes)};
	};
	return Get(shaders, path, read, [&] { return std::make_shared<const SurfaceShader>(SurfaceShader{path}); });
}

} // namespace maniple::scene
