#pragma once

#include "core/Stopwatch.h"
#include "files/Json.h"

#include <map>
#include <memory>
#include <optional>

namespace maniple
{

class UdpSocket;

/// Games on the local IPv4 network. A host calls out once a second, and so needs to listen nowhere but where it was
/// told. Nothing is ever answered.
class Discovery
{
public:
	/// With `listen`, for the menu that lists games. Otherwise for a host that is bound to `address`; empty for all.
	Discovery(bool listen, const std::string& address);
	~Discovery();

	/// `game` has `name`, `port`, `state` and `password`.
	void Announce(const json::object& game);

	/// Those heard in the last few seconds, with `address` in place of `port`.
	json::array List();

private:
	std::unique_ptr<UdpSocket> socket; ///< Null if it could not be opened.
	bool isLoopback = false;
	std::optional<Stopwatch> sinceAnnounced;
	std::map<std::string, std::pair<json::object, Stopwatch>> heard;
};

} // namespace maniple
