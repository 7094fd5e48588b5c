#pragma once

#include "game/match/Snapshot.h"

namespace maniple
{

/// The bytes of a save file. This touches no world, so it can run on another thread.
std::string EncodeSave(const Snapshot& snapshot);

enum class SaveParts
{
	All,
	Summary ///< For lists of saves: only the header and the thumbnail.
};

Snapshot DecodeSave(std::string_view bytes, SaveParts parts = SaveParts::All);

/// As `DecodeSave`, from a file. Errors name the file.
Snapshot ReadSave(const std::filesystem::path& path, SaveParts parts = SaveParts::All);
Snapshot DecodeSaveFile(std::string_view bytes, const std::filesystem::path& path, SaveParts parts = SaveParts::All);

/// Every kind of save is written by this. A failure leaves the previous file whole.
void WriteSave(const std::filesystem::path& path, const Snapshot& snapshot);

/// A snapshot as a replay's keyframe. Unlike a save, it has no manifest or thumbnail, and is not compressed, because
/// the replay compresses it against the previous keyframe.
std::string EncodeKeyframe(const Snapshot& snapshot);
Snapshot DecodeKeyframe(std::string_view bytes);

/// The computer players' states, as in a save.
void WriteComputerStates(ByteWriter& out, const ComputerStates& states);
ComputerStates ReadComputerStates(ByteReader& in);

json::object SeatsToJson(const ComputerSeats& seats);

/// Gives nothing unless `value` is an object. Throws `DamagedData` for a bad entry.
std::optional<ComputerSeats> SeatsFromJson(const json::value& value);

} // namespace maniple
