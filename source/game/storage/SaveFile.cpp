#include "game/storage/SaveFile.h"

#include "files/Disk.h"
#include "game/storage/FileFormat.h"
#include "serialization/Compression.h"

namespace maniple
{

std::string EncodeSave(const SaveGame& save)
{
	ByteWriter body;
	body.PutText(json::serialize(
		json::object{{"engine", save.engineVersion}, {"mods", StampsToJson(save.mods)}, {"tick", save.tick}}));
	body.PutVarint(save.attachments.size());
	for (const auto& [name, bytes] : save.attachments)
	{
		body.PutText(name);
		body.PutText(bytes);
	}
	ByteWriter reloaded;
	WriteChanges(reloaded, save.reloaded);
	body.PutText(Compress(reloaded.View()));
	body.PutText(save.state.empty() ? Compress(save.snapshot.Join()) : Compress(save.state));

	ByteWriter out;
	WritePreamble(out, SaveFormat);
	out.Put<std::uint64_t>(body.View().size());
	out.Put(Digest::Of(body.View()));
	out.PutBytes(body.View());
	return std::string(out.View());
}

SaveGame DecodeSave(std::string_view bytes, SaveParts parts)
{
	ByteReader in(bytes);
	ReadPreamble(in, SaveFormat);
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

	json::object header = ReadHeader(in.GetText());
	json::error_code wrongTick;
	SaveGame save{{}, StampsFromJson(header["mods"]), header["tick"].to_number<std::uint32_t>(wrongTick)};
	if (wrongTick || !header["engine"].is_string())
		throw DamagedData("the header is incomplete");
	save.engineVersion = header["engine"].get_string();
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
	{
		std::string& attachment = save.attachments[std::string(in.GetText())];
		attachment = in.GetText();
	}
	if (parts == SaveParts::Summary)
		return save;
	const std::string reloaded = Decompress(in.GetText());
	ByteReader changes(reloaded);
	save.reloaded = ReadChanges(changes);
	save.state = Decompress(in.GetText());
	return save;
}

SaveGame ReadSave(const std::filesystem::path& path, SaveParts parts)
{
	const std::string bytes = ReadFile(path);
	try
	{
		return DecodeSave(bytes, parts);
	}
	catch (const Error& error)
	{
		throw Error({path.string()}, "{}", error.GetDiagnostic().message);
	}
}

void WriteSave(const std::filesystem::path& path, const SaveGame& save)
{
	WriteFileAtomically(path, EncodeSave(save));
}

} // namespace maniple
