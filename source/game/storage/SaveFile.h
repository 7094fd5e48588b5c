#pragma once

#include "game/match/Snapshot.h"

namespace maniple
{

/// It touches no world, so it can run on another thread.
std::string EncodeSave(const Snapshot& snapshot);

enum class SaveParts
{
	All,
	Summary ///< With no state, computer players' states, reloaded files or manifest.
};

Snapshot DecodeSave(std::string_view bytes, SaveParts parts = SaveParts::All);

/// Errors name the file.
Snapshot ReadSave(const std::filesystem::path& path, SaveParts parts = SaveParts::All);

/// Every kind of save is written by this. A failure leaves the previous file whole.
void WriteSave(const std::filesystem::path& path, const Snapshot& snapshot);

/// The same contents, for a keyframe, which is compressed against the one before: not compressed, and with no manifest
/// or thumbnail.
std::string EncodeKeyframe(const Snapshot& snapshot);
Snapshot DecodeKeyframe(std::string_view bytes);

/// The computer players' states, as in a save.
void WriteComputerStates(ByteWriter& out, const ComputerStates& states);
ComputerStates ReadComputerStates(ByteReader& in);

json::object SeatsToJson(const ComputerSeats& seats);

/// Nothing for null. Throws `DamagedData`.
std::optional<ComputerSeats> SeatsFromJson(const json::value& value);

} // namespace maniple
