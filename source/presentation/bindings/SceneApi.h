#pragma once

#include "game/view/WorldApi.h"
#include "presentation/render/Canvas.h"

namespace maniple
{

/// What the functions of `Scene3D` act on. It outlives a reload of the scripts, and so do the camera and the assets.
class SceneApiContext
{
public:
	SceneApiContext(Canvas& target, const Log& log);
	SceneApiContext(const SceneApiContext&) = delete;
	SceneApiContext& operator=(const SceneApiContext&) = delete;
	~SceneApiContext();

	/// Switches to other files, and hotloads the models, images and shaders that differ there.
	void SetFiles(const FileSystem& files);

	/// Runs `frame`, in which scripts may draw `world`. `progress` is the share of the last tick to show.
	void WithWorld(World& world, double progress, const std::function<void()>& frame);

	/// Defined with the functions, so that the scene's headers stay out of all that includes this one.
	struct Parts;
	const std::unique_ptr<Parts> parts;
};

/// `context` is null while the functions are being listed.
void DefineSceneApi(Realm& realm, SceneApiContext* context);

} // namespace maniple
