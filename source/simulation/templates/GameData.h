#pragma once

#include "files/ModSourceMaps.h"
#include "simulation/templates/Schema.h"
#include "simulation/templates/TemplateLibrary.h"

namespace maniple
{

/// The files of the mods that a world runs on, and what has been worked out from them. Worlds with the same files share
/// one.
struct GameData
{
	GameData(
		FileSystem source, const Log& log, std::shared_ptr<SchemaCache> compiled = std::make_shared<SchemaCache>()) :
		files(std::move(source)),
		templates(files, log), schemas(std::move(compiled)), sourceMaps(std::make_shared<ModSourceMaps>(files, log))
	{
	}

	std::uint32_t GetTickMs() const { return files.GetTickMs(); }

	const FileSystem files;
	TemplateLibrary templates;
	std::shared_ptr<SchemaCache> schemas;
	const std::shared_ptr<ModSourceMaps> sourceMaps;
	std::set<std::pair<const Schema*, const ParamNode*>> accepted; ///< Nodes of `templates` that fit a schema.

	/// If set, it is told of each handler for an unknown message, and the type is registered without that handler.
	std::function<void(const std::string& type, const std::string& method, const Diagnostic&)> onUnknownHandler;
};

} // namespace maniple
