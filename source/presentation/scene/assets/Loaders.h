#pragma once

#include "presentation/scene/assets/SceneAssets.h"

/// The formats that every mod can use. Each function is a `SceneAssets::Loader`.
namespace maniple::scene
{

/// glTF 2.0, as text or binary.
Actor LoadGltf(const std::string& path, const std::string& bytes, SceneAssets& assets);

/// An actor file: JSON that puts models, particles and decals together. docs/guides/scene.md describes it.
Actor LoadActorFile(const std::string& path, const std::string& bytes, SceneAssets& assets);

inline void AddStandardLoaders(SceneAssets& assets)
{
	assets.AddLoader(".gltf", &LoadGltf);
	assets.AddLoader(".glb", &LoadGltf);
	assets.AddLoader(".json", &LoadActorFile);
}

} // namespace maniple::scene
