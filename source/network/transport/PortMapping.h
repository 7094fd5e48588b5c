#pragma once

#include "network/transport/Transport.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace maniple
{

/// Keeps a UDP port of the router open to this machine, by UPnP, on a thread of its own.
class PortMapping
{
public:
	struct Outcome
	{
		std::optional<Address> external; ///< Where players on the internet can join. Nothing after a failure.
		std::string text; ///< For the user: that address, or why there is none and what to do.
	};

	/// `local` is where the transport listens, with the port that it got. The router is asked for `lease` at a time, so
	/// the port closes by itself after a crash.
	explicit PortMapping(const Address& local, std::chrono::seconds lease = std::chrono::minutes(20));

	/// Closes the port, and blocks until the router has answered.
	~PortMapping();

	/// Returns the outcome once each time that it changes. It never blocks.
	std::optional<Outcome> Poll();

private:
	void Run(const Address& local, std::chrono::seconds lease);

	std::mutex mutex;
	std::condition_variable ending;
	bool isEnding = false;
	std::optional<Outcome> unreported;
	std::thread thread;
};

} // namespace maniple
