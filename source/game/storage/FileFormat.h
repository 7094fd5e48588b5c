#pragma once

#include "files/Json.h"
#include "serialization/Bytes.h"

/// What save files and replay files have in common. docs/reference/save-format.md describes both.
namespace maniple
{

struct FileFormat
{
	std::string_view magic;
	std::uint32_t version; ///< The one that this release writes. It reads back to `OldestFormatVersion`.
	std::string_view noun; ///< What messages call such a file.
	std::string_view openedBy; ///< The command that messages suggest for it.
};

/// The version that the first release wrote.
constexpr std::uint32_t OldestFormatVersion = 2;

constexpr FileFormat SaveFormat{"MNPLSAVE", 3, "save", "maniple run --load"};
constexpr FileFormat ReplayFormat{"MNPLPLAY", 3, "replay", "maniple replay"};

void WritePreamble(ByteWriter& out, const FileFormat& format);

/// Returns the file's version. Throws if it is of another kind, or of a version that this release does not read.
std::uint32_t ReadPreamble(ByteReader& in, const FileFormat& format);

/// Parses the header of a save or a replay. Throws `DamagedData` unless it is a JSON object.
json::object ReadHeader(std::string_view text);

} // namespace maniple
