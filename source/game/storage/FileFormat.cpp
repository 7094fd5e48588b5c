#include "game/storage/FileFormat.h"

namespace maniple
{

void WritePreamble(ByteWriter& out, const FileFormat& format)
{
	out.PutBytes(format.magic);
	out.Put(format.version);
}

std::uint32_t ReadPreamble(ByteReader& in, const FileFormat& format)
{
	const std::string_view bytes = in.Rest();
	if (bytes.empty())
		throw Error("this file is empty, and so no {}", format.noun);
	for (const FileFormat& other : {SaveFormat, ReplayFormat})
		if (other.magic != format.magic && bytes.starts_with(other.magic))
			throw Error("this is a {}, not a {}; open it with `{}`", other.noun, format.noun, other.openedBy);
	if (!bytes.starts_with(format.magic.substr(0, bytes.size())))
		throw Error("this is no Maniple {}", format.noun);
	if (bytes.size() < format.magic.size() + sizeof format.version)
		throw Error("this {} is cut short; copy it again, or use an earlier one", format.noun);
	in.GetBytes(format.magic.size());
	const auto version = in.Get<std::uint32_t>();
	if (version < OldestFormatVersion || version > format.version)
		throw Error("this {} has format version {}, and this release reads {} to {}; it is damaged, or {}", format.noun,
			version, OldestFormatVersion, format.version,
			version > format.version ? "needs a later Maniple" : "comes from a build before the first release");
	return version;
}

json::object ReadHeader(std::string_view text)
{
	json::value header = ParseJson(text, {});
	if (!header.is_object())
		throw DamagedData("the header is no object");
	return std::move(header.get_object());
}

} // namespace maniple
