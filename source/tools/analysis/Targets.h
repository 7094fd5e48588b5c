#pragma once

#include "simulation/templates/GameData.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// What a name in a script or template can refer to. Each `Explain` gives why there is no such thing, with a likely
/// mend, and nothing if there is one.
class Targets
{
public:
	explicit Targets(GameData& source) : data(source) {}

	std::string ExplainTemplate(const std::string& name);

	/// By its whole path.
	std::string ExplainFile(const std::string& path);

	/// By the end of its path, for where only a script knows the folder.
	std::string ExplainFileEnding(const std::string& ending);

	bool HasFileEnding(std::string_view ending);

private:
	void Index();
	std::string SuggestFile(const std::string& path, bool isWhole);

	GameData& data;
	boost::unordered_flat_map<std::string, std::vector<std::string>> byName; ///< Paths, by their last part.
};

} // namespace maniple
