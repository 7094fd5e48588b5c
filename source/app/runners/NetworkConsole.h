#pragma once

#include "network/match/NetworkSession.h"

namespace maniple
{

/// The request for a line typed at the `--console` of `host` or `join`, such as "kick Green". The line must not be
/// blank. Throws, listing the valid forms, if it has none of them.
protocol::Request ParseConsoleLine(const std::string& line);

} // namespace maniple
