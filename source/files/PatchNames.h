#pragma once

#include <optional>
#include <string>
#include <string_view>

/// The names of patches. In a mod, `X.patch.xml` patches the template `X.xml`, and `X.patch.json` the file `X.json`.
/// Many mods can have a patch at one path, so the file system knows each by an *id*, `MOD:PATH`. Errors, manifests and
/// reloads use the id where they would use a path.
namespace maniple
{

/// The patches under `optional/NAME/` apply only when the mod NAME is loaded.
constexpr std::string_view OptionalFolder = "optional/";

/// The parts of a patch's id. They point into it.
struct PatchName
{
	std::string_view mod; ///< As `EscapeModName` gives it.
	std::string_view path; ///< In that mod.
	std::string_view condition; ///< The NAME of `optional/NAME/`; empty for a patch that always applies.
	std::string_view mirror; ///< `path` without `optional/NAME/`.

	/// The path of the file that it patches.
	std::string GetTarget() const;
};

/// Nothing if the text is not the id of a patch.
std::optional<PatchName> ParsePatchId(std::string_view id);

/// Nothing if the file at that path in a mod is not a patch. The result's `mod` is empty.
std::optional<PatchName> ParsePatchPath(std::string_view path);

/// A mod's name with `%XX` in place of the characters that would make an id ambiguous.
std::string EscapeModName(std::string_view name);

std::string MakePatchId(std::string_view modName, std::string_view path);

} // namespace maniple
