#include "network/transport/Identity.h"

#include "core/Error.h"
#include "files/Disk.h"
#include "network/transport/Tls.h"

namespace maniple
{

Identity MakeIdentity()
{
	const std::string secret = GenerateSecretKey();
	return {secret, TlsCredentials(secret).GetKey()};
}

Identity LoadIdentity(const std::filesystem::path& path)
{
	using std::filesystem::perms;
	constexpr std::uintmax_t MaxFileBytes = 16 << 10;
	const SourcePosition where{path.string()};
	const auto damaged = [&] {
		return Error(where,
			"this key file is damaged; put back a copy of it, or delete it to get a new key, by which nobody knows you");
	};

	std::error_code code;
	// Two programs that start together must end up with the same key.
	if (!std::filesystem::exists(path, code))
		CreatePrivateFile(path, GenerateSecretKey());
	const std::filesystem::file_status status = std::filesystem::status(path, code);
	if (code)
		throw Error(where, "cannot read this file: {}", code.message());
	if (!std::filesystem::is_regular_file(status) || std::filesystem::file_size(path, code) > MaxFileBytes)
		throw damaged();
	if ((status.permissions() & (perms::group_all | perms::others_all)) != perms::none)
		throw Error(where, "this key file is open to other users; run chmod 600 on it");

	const std::string secret = ReadFile(path);
	try
	{
		return {secret, TlsCredentials(secret).GetKey()};
	}
	catch (const Error&)
	{
		throw damaged();
	}
}

} // namespace maniple
