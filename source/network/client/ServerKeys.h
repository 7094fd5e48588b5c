#pragma once

#include "game/storage/UserFiles.h"
#include "network/transport/Transport.h"

namespace maniple
{

/// The server at an address shows a different key from the one remembered for it.
class ChangedServerKey : public Error
{
public:
	using Error::Error;
};

/// Trust on first use: remembers the key of a new address, and throws `ChangedServerKey` if a known address shows
/// another. With `replaces`, the new key is remembered instead.
void CheckServerKey(
	const UserFiles& files, const Log& log, const Address& address, const std::string& key, bool replaces);

} // namespace maniple
