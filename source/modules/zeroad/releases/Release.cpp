#include "modules/zeroad/releases/Release.h"

#include "modules/zeroad/content/Content.h"

#include <array>

namespace maniple
{
namespace
{

struct KnownRelease
{
	Release release;
	const char* name;
	const char* first; ///< Its versions are from this one, up to but not including `end`.
	const char* end;
};

/// Oldest first. The numbering went from 0.0.26 to 0.27.0.
constexpr std::array<KnownRelease, 3> KnownReleases{{{Release::Alpha26, "0.0.26", "0.0.26", "0.0.27"},
	{Release::Alpha27, "0.27", "0.27.0", "0.28.0"}, {Release::Release28, "Release 28", "0.28.0", "0.29.0"}}};

bool IsVersionBefore(const std::string& version, const char* limit)
{
	return Dependency{.relation = "<", .version = limit}.Accepts(version);
}

const KnownRelease& FindNearestRelease(const std::string& version)
{
	for (const KnownRelease& known : KnownReleases)
		if (IsVersionBefore(version, known.end))
			return known;
	return KnownReleases.back();
}

} // namespace

Release FindRelease(const FileSystem& files)
{
	const Mod* content = FindZeroAdMod(files);
	return content ? FindNearestRelease(content->version).release : Release::Alpha26;
}

std::string DescribeUnknownRelease(const FileSystem& files)
{
	const Mod* content = FindZeroAdMod(files);
	if (!content)
		return {};
	const KnownRelease& nearest = FindNearestRelease(content->version);
	if (!IsVersionBefore(content->version, nearest.first) && IsVersionBefore(content->version, nearest.end))
		return {};
	return fmt::format(
		"0 A.D. {} is a release that this engine does not know; trying it as {}", content->version, nearest.name);
}

} // namespace maniple
