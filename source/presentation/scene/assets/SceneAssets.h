#pragma once

#include "core/Log.h"
#include "files/FileSystem.h"
#include "presentation/scene/assets/Actor.h"

namespace maniple::scene
{

/// Actors, images and shaders by their paths in the mods, loaded on first use. One that is missing or broken gives a
/// placeholder and one warning. Each remembers all the files that went into it, so that it hotloads with any of them.
class SceneAssets
{
public:
	/// Makes an actor from the bytes of the file at `path`, and throws an `Error` with the cause if it cannot. It must
	/// get any other file through `assets`.
	using Loader = std::function<Actor(const std::string& path, const std::string& bytes, SceneAssets& assets)>;

	explicit SceneAssets(Log reports) : log(std::move(reports)) {}

	/// Has `loader` read the actors whose paths have this ending, such as ".glb".
	void AddLoader(const std::string& ending, Loader loader) { loaders[ending] = std::move(loader); }

	/// Switches to other files, and drops each asset that was made from one that differs there.
	void SetFiles(FileSystem next);

	const ActorPtr& GetActor(const std::string& path);
	const BitmapPtr& GetImage(const std::string& path);
	const SurfaceShaderPtr& GetShader(const std::string& path);

	/// For loaders. It notes the file as a source of what is being loaded, and gives nothing if no mod has it.
	std::optional<std::string> TryRead(const std::string& path);

	/// What `GetImage` gives for a missing or broken image.
	static BitmapPtr MakePlaceholderImage();

	/// What `GetActor` gives as the model of one that is missing or broken.
	const std::shared_ptr<const Model> placeholder = std::make_shared<const Model>(Model::MakePlaceholder());
	const Log log;

private:
	/// The digest of each file that was asked for, or nothing if it was not there.
	using Sources = std::map<std::string, std::optional<Digest>>;

	template<class Asset>
	using Cache = std::map<std::string, std::pair<std::shared_ptr<const Asset>, Sources>>;

	/// `make` takes the file's bytes.
	template<class Asset, class Make, class Substitute>
	const std::shared_ptr<const Asset>& Get(
		Cache<Asset>& cache, const std::string& path, const Make& make, const Substitute& substitute);

	std::optional<FileSystem> files;
	std::map<std::string, Loader> loaders;
	Cache<Actor> actors;
	Cache<Bitmap> images;
	Cache<SurfaceShader> shaders;
	std::vector<std::pair<std::string, Sources>> loading; ///< The assets that are being made, the outermost first.
};

} // namespace maniple::scene
