#pragma once

#include "network/protocol/Messages.h"
#include "network/transport/Transport.h"

namespace maniple
{

/// Asks a server what it is playing, without joining. Returns its answer and its key. Blocks until the answer comes,
/// and throws if none does.
std::pair<protocol::Info, std::string> QueryServer(Network& network, const Address& address);

/// The error text for a server that cannot be reached. `cause` is the transport's reason, and may be empty.
std::string DescribeNoAnswer(const Address& address, const std::string& cause);

} // namespace maniple
