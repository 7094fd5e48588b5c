#include "game/storage/SaveFile.h"

#include "files/Disk.h"
#include "game/storage/FileFormat.h"
#include "serialization/Compression.h"
#include "simulation/Players.h"
#include "simulation/commands/TickInput.h"

#include <charconv>

namespace maniple
{
namespace
{

template<class Integer>
Integer ReadHeaderNumber(const json::value& value)
{
	json::error_code wrong;
	const auto number = value.to_number<Integer>(wrong);
	if (wrong)
		throw DamagedData("the header is incomplete");
	return number;
}

json::array HoldersToJson(const SeatHolders& holders)
{
	json::array list;
	for (const auto& [player, holder] : holders)
		list.push_back(
			{{"player", player}, {"name", holder.name}, {"key", holder.key}, {"tokenHash", holder.tokenHash}});
	return list;
}

SeatHolders HoldersFromJson(json::array& list)
{
	SeatHolders holders;
	for (json::value& entry : list)
	{
		json::object& fields = entry.is_object() ? entry.get_object() : entry.emplace_object();
		const auto read = [&](const char* key) {
			if (!fields[key].is_string())
				throw DamagedData(fmt::format("the holder of a seat has no {}", key));
			return std::string(fields[key].get_string());
		};
		const auto player = ReadHeaderNumber<PlayerId>(fields["player"]);
		if (player < 1 || player > MaxPlayers)
			throw DamagedData("a seat is out of range");
		holders[player] = {read("name"), read("key"), read("tokenHash")};
	}
	return holders;
}

void WriteSaveHeader(ByteWriter& out, const Snapshot& snapshot)
{
	json::object header{
		{"engine", snapshot.engineVersion}, {"mods", ModReferencesToJson(snapshot.mods)}, {"tick", snapshot.tick}};
	if (snapshot.computers.seats)
		header["computers"] = SeatsToJson(*snapshot.computers.seats);
	if (snapshot.holders)
		header["holders"] = HoldersToJson(*snapshot.holders);
	if (const std::optional<MatchResult>& result = snapshot.result)
		header["result"] = {
			{"tick", result->tick}, {"winners", json::array(result->winners.begin(), result->winners.end())}};
	if (snapshot.attributes)
		header["attributes"] = *snapshot.attributes;
	if (!snapshot.slots.empty())
	{
		json::array& names = header["slots"].emplace_array();
		for (const auto& [name, slot] : snapshot.slots)
			names.emplace_back(name);
	}
	out.PutText(SerializeJson(header));
}

Snapshot ReadSaveHeader(ByteReader& in)
{
	json::object header = ReadHeader(in.GetText());
	if (!header["engine"].is_string())
		throw DamagedData("the header is incomplete");
	Snapshot snapshot{.engineVersion = std::string(header["engine"].get_string()),
		.mods = ModReferencesFromJson(header["mods"]),
		.tick = ReadHeaderNumber<std::uint32_t>(header["tick"]),
		.computers = {SeatsFromJson(header["computers"]), {}}};
	if (json::array* holders = header["holders"].if_array())
		snapshot.holders = std::make_shared<const SeatHolders>(HoldersFromJson(*holders));
	if (json::object* ended = header["result"].if_object())
	{
		MatchResult& result = snapshot.result.emplace();
		result.tick = ReadHeaderNumber<std::uint32_t>((*ended)["tick"]);
		if (!(*ended)["winners"].is_array())
			throw DamagedData("the header is incomplete");
		for (const json::value& player : ended->at("winners").get_array())
			result.winners.push_back(ReadHeaderNumber<PlayerId>(player));
	}
	if (json::object* attributes = header["attributes"].if_object())
		snapshot.attributes = std::make_shared<const json::object>(std::move(*attributes));
	if (const json::array* names = header["slots"].if_array())
		for (const json::value& name : *names)
			if (!name.is_string() || !snapshot.slots.emplace(name.get_string(), nullptr).second)
				throw DamagedData("a saved game has no name of its own");
	return snapshot;
}

void WriteSlots(ByteWriter& out, const SaveSlots& slots)
{
	for (const auto& [name, slot] : slots)
		out.PutText(EncodeKeyframe(*slot));
}

/// Fills the slots that the header has named.
void ReadSlots(ByteReader& in, SaveSlots& slots)
{
	for (auto& [name, slot] : slots)
	{
		const std::string_view bytes = in.GetText();
		if (ByteReader header(bytes); !ReadSaveHeader(header).slots.empty())
			throw DamagedData("a saved game holds other saved games");
		slot = std::make_shared<const Snapshot>(DecodeKeyframe(bytes));
	}
}

/// Format 2 keeps the thumbnail among the computer players' states, and has no manifest.
void ReadFormat2(ByteReader& in, Snapshot& snapshot, SaveParts parts)
{
	snapshot.computers.states = ReadComputerStates(in);
	if (auto thumbnail = snapshot.computers.states.extract("thumbnail"))
		snapshot.thumbnail = std::move(thumbnail.mapped());
	if (parts == SaveParts::Summary)
		return;
	const std::string reloaded = Decompress(in.GetText());
	ByteReader changes(reloaded);
	snapshot.reloaded = ReadChanges(changes);
}

void ReadFormat3(ByteReader& in, Snapshot& snapshot, SaveParts parts)
{
	snapshot.thumbnail = in.GetText();
	if (parts == SaveParts::Summary)
		return;
	const std::string bytes = Decompress(in.GetText());
	ByteReader rest(bytes);
	snapshot.reloaded = ReadChanges(rest);
	snapshot.computers.states = ReadComputerStates(rest);
	ReadSlots(rest, snapshot.slots);
	if (!rest.Rest().empty())
		snapshot.manifest = std::make_shared<const Manifest>(Manifest::Read(rest));
}

} // namespace

json::object SeatsToJson(const ComputerSeats& seats)
{
	json::object names;
	for (const auto& [player, name] : seats)
		names[std::to_string(player)] = name;
	return names;
}

std::optional<ComputerSeats> SeatsFromJson(const json::value& value)
{
	if (!value.is_object())
		return std::nullopt;
	ComputerSeats seats;
	for (const auto& [seat, name] : value.get_object())
	{
		PlayerId player = 0;
		std::from_chars(seat.data(), seat.data() + seat.size(), player);
		if (player < 1 || !name.is_string())
			throw DamagedData("a computer player has no seat or no name");
		seats[player] = name.get_string();
	}
	return seats;
}

void WriteComputerStates(ByteWriter& out, const ComputerStates& states)
{
	out.PutVarint(states.size());
	for (const auto& [name, bytes] : states)
	{
		out.PutText(name);
		out.PutText(bytes);
	}
}

ComputerStates ReadComputerStates(ByteReader& in)
{
	ComputerStates states;
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
	{
		std::string& state = states[std::string(in.GetText())];
		state = in.GetText();
	}
	return states;
}

std::string EncodeKeyframe(const Snapshot& snapshot)
{
	ByteWriter out;
	WriteSaveHeader(out, snapshot);
	WriteChanges(out, snapshot.reloaded);
	WriteComputerStates(out, snapshot.computers.states);
	WriteSlots(out, snapshot.slots);
	return std::string(out.View()) + snapshot.state.Join();
}

Snapshot DecodeKeyframe(std::string_view bytes)
{
	ByteReader in(bytes);
	Snapshot snapshot = ReadSaveHeader(in);
	snapshot.reloaded = ReadChanges(in);
	snapshot.computers.states = ReadComputerStates(in);
	ReadSlots(in, snapshot.slots);
	snapshot.state = StateSnapshot(std::string(in.Rest()));
	return snapshot;
}

std::string EncodeSave(const Snapshot& snapshot)
{
	ByteWriter rest;
	WriteChanges(rest, snapshot.reloaded);
	WriteComputerStates(rest, snapshot.computers.states);
	WriteSlots(rest, snapshot.slots);
	if (snapshot.manifest)
		snapshot.manifest->Write(rest);

	ByteWriter body;
	WriteSaveHeader(body, snapshot);
	body.PutText(snapshot.thumbnail);
	body.PutText(Compress(rest.View()));
	body.PutText(Compress(snapshot.state.Join()));

	ByteWriter out;
	WritePreamble(out, SaveFormat);
	out.Put<std::uint64_t>(body.View().size());
	out.Put(Digest::Of(body.View()));
	out.PutBytes(body.View());
	return std::string(out.View());
}

Snapshot DecodeSave(std::string_view bytes, SaveParts parts)
{
	ByteReader in(bytes);
	const std::uint32_t version = ReadPreamble(in, SaveFormat);
	if (in.Rest().size() < sizeof(std::uint64_t) + sizeof(Digest))
		throw Error("this save is cut short; copy it again, or use an earlier one");
	const auto length = in.Get<std::uint64_t>();
	const auto checksum = in.Get<Digest>();
	if (in.Rest().size() < length && Digest::Of(in.Rest()) != checksum)
		throw Error("this save is cut short: {} bytes are missing; copy it again, or use an earlier one",
			length - in.Rest().size());
	if (in.Rest().size() != length || Digest::Of(in.Rest()) != checksum)
		throw Error(
			"this save is damaged or has been altered: its checksum does not match; copy it again, or use an earlier one");

	Snapshot snapshot = ReadSaveHeader(in);
	if (version < 3 || parts == SaveParts::Summary)
		snapshot.slots.clear();
	(version < 3 ? ReadFormat2 : ReadFormat3)(in, snapshot, parts);
	if (parts == SaveParts::All)
		snapshot.state = StateSnapshot(Decompress(in.GetText()));
	return snapshot;
}

Snapshot ReadSave(const std::filesystem::path& path, SaveParts parts)
{
	return DecodeSaveFile(ReadFile(path), path, parts);
}

Snapshot DecodeSaveFile(std::string_view bytes, const std::filesystem::path& path, SaveParts parts)
{
	try
	{
		return DecodeSave(bytes, parts);
	}
	catch (const Error& error)
	{
		throw Error({path.string()}, "{}", error.GetDiagnostic().message);
	}
}

void WriteSave(const std::filesystem::path& path, const Snapshot& snapshot)
{
	WriteFileAtomically(path, EncodeSave(snapshot));
}

} // namespace maniple
