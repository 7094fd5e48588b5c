#include "network/client/ServerKeys.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "network/transport/Address.h"

namespace maniple
{

void CheckServerKey(
	const UserFiles& files, const Log& log, const Address& address, const std::string& key, bool replaces)
{
	const std::filesystem::path path = files.PathOf("keys/servers", fmt::format("{}-{}", address.host, address.port));
	if (std::error_code ignored; std::filesystem::exists(path, ignored))
	{
		if (Trim(ReadFile(path)) == key)
			return;
		if (!replaces)
			throw ChangedServerKey(
				"the key of the server at {} has changed, to {}, so someone else may be answering there; if you expect that, join with --trust-new-key",
				ShowAddress(address), key);
	}
	try
	{
		WriteFileAtomically(path, key + "\n");
	}
	catch (const Error& error)
	{
		log.Warn(error.GetDiagnostic().where, error.GetDiagnostic().message + "; the server's key is not remembered");
	}
}

} // namespace maniple
