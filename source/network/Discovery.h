#pragma once

#include "core/Stopwatch.h"
#include "files/Json.h"

#include <map>
#include <optional>

namespace maniple
{

/// Games on the local network. A host calls out once a second, and so needs to listen nowhere but where it was told.
class Discovery
{
public:
	/// With `listen`, for the menu that lists games. Otherwise for a host that is bound to `address`.
	Discovery(bool listen, const std::string& address);
	Discovery(const Discovery&) = delete;
	Discovery& operator=(const Discovery&) = delete;
	~Discovery();

	/// `game` has `name`, `port`, `state` and `password`.
	void Announce(const json::object& game);

	/// Those heard in the last few seconds, with `address` in place of `port`.
	json::array List();

private:
	int socket;
	bool isLoopback;
	std::optional<Stopwatch> sinceAnnounced;
	std::map<std::string, std::pair<json::object, Stopwatch>> heard;
};

} // namespace maniple
