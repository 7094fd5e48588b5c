#pragma once

#include "core/Stopwatch.h"
#include "files/Json.h"

#include <map>
#include <memory>
#include <optional>

namespace maniple
{

class UdpSocket;

/// Finds games on the local IPv4 network. A host broadcasts once a second and nothing replies, so the host needs no
/// second listening port.
class Discovery
{
public:
	/// With `listen`, it receives announcements at `address`, for the menu. Otherwise it announces a host that is bound
	/// to `address`. An empty address means all.
	Discovery(bool listen, const std::string& address);
	~Discovery();

	/// Broadcasts `game`, at most once a second. It has `name`, `port`, `state` and `password`.
	void Announce(const json::object& game);

	/// The games announced in the last few seconds, each with `address` in place of `port`.
	json::array List();

private:
	std::unique_ptr<UdpSocket> socket; ///< Null if it could not be opened.
	bool isLoopback = false;
	std::optional<Stopwatch> sinceAnnounced;
	std::map<std::string, std::pair<json::object, Stopwatch>> heard;
};

} // namespace maniple
