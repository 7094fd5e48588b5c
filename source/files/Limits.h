#pragma once

#include "core/Error.h"

/// How large a mod may be, because a small archive can claim, or really hold, terabytes. docs/reference/reliability.md
/// states these limits.
namespace maniple::limits
{

constexpr std::uint64_t FileBytes = 512 << 20;
constexpr std::uint64_t TextBytes = 64 << 20; ///< A script, or a JSON, XML or map file.
constexpr std::uint64_t TemplateBytes = 256 << 10;
constexpr std::uint64_t RuleBytes = 256 << 20; ///< All the rule files of one folder or archive.
constexpr std::size_t Files = 500'000; ///< In one folder or archive.
constexpr std::size_t FolderLinks = 1000;
constexpr std::size_t JsonDepth = 256;
constexpr std::size_t XmlDepth = 256;
constexpr std::size_t XmlElements = 2'000'000;
constexpr std::size_t XmlAttributes = 256; ///< Of one element.

/// Throws if the file at `path` within a mod is too large for its kind. The error names `shownAs`.
void CheckFileSize(std::string_view path, std::uint64_t size, const std::string& shownAs);

/// Adds up the files of one folder or archive, and throws once they pass a limit.
class SizeCounter
{
public:
	explicit SizeCounter(std::string source) : where{std::move(source)} {}

	/// Counts a file. Only the sizes of rule files are added up.
	void Add(std::string_view path, std::uint64_t size);

private:
	SourcePosition where;
	std::size_t files = 0;
	std::uint64_t ruleBytes = 0;
};

} // namespace maniple::limits
