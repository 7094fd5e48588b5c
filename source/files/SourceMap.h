#pragma once

#include "core/Error.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace maniple
{

/// A source map of version 3: which place in a source, such as a TypeScript file, each part of a script was made from.
struct SourceMap
{
	struct Source
	{
		std::string name; ///< Its path from the top of the mod. A URL or an absolute path stays as the map gives it.
		std::optional<std::string> text;
		std::filesystem::path onDisk; ///< Empty if it is in an archive or nowhere.
	};

	/// Lines and columns count from 0, as in the format.
	struct Segment
	{
		static constexpr std::int32_t NoSource = -1;

		std::int32_t line = 0;
		std::int32_t column = 0;
		std::int32_t source = NoSource;
		std::int32_t sourceLine = 0;
		std::int32_t sourceColumn = 0;
	};

	/// `path` is where the map lies in its mod, because it names its sources from there. Throws if it is broken.
	static SourceMap Parse(std::string_view text, const std::string& path);

	/// The segment for a place in the script, which counts from 1; a column of 0 is the start of the line. Null for
	/// code that has no source.
	const Segment* FindSegment(std::uint32_t line, std::uint32_t column) const;

	/// The place in the source, with a column only if one is given.
	std::optional<SourcePosition> FindOriginal(std::uint32_t line, std::uint32_t column) const;

	std::vector<Source> sources;
	std::vector<Segment> segments; ///< Sorted by their place in the script.
};

/// The value of `mappings` for some segments, with no names.
std::string EncodeMappings(const std::vector<SourceMap::Segment>& segments);

/// A script's `//# sourceMappingURL=` comment.
struct SourceMapLink
{
	/// Finds it on the script's last lines, which may hold only comments.
	static std::optional<SourceMapLink> Find(std::string_view script);

	bool IsInline() const { return url.starts_with("data:"); }

	/// The map that an inline link holds. Throws if it is badly encoded.
	std::string Decode() const;

	/// The path in the mod that the link of the script at `script` leads to.
	std::string Resolve(const std::string& script) const;

	std::string url;
	std::uint32_t line = 0;
};

} // namespace maniple
