#pragma once

#include "game/storage/UserFiles.h"
#include "network/transport/Transport.h"

namespace maniple
{

/// The server at an address has another key than it had.
class ChangedServerKey : public Error
{
public:
	using Error::Error;
};

/// Remembers the key at the first visit, or if it `replaces` the old one. Otherwise throws for one that has changed.
void CheckServerKey(
	const UserFiles& files, const Log& log, const Address& address, const std::string& key, bool replaces);

} // namespace maniple
