#pragma once

#include "maths/Random.h"
#include "network/transport/Transport.h"

#include <deque>
#include <map>
#include <set>
#include <vector>

namespace maniple
{

/// A simulated network for tests, in one thread, whose clock moves only in `Advance`. One seed always gives one run. It
/// must outlive its transports. A machine's key also serves as its address.
class MemoryNetwork : public Network
{
public:
	struct Conditions
	{
		double delay = 0.02; ///< Seconds, one way.
		double jitter = 0; ///< Up to this many seconds more.
		double loss = 0; ///< The chance that an attempt to send is lost, and has to be repeated.
	};

	explicit MemoryNetwork(std::uint32_t seed) : random(Random::FromSeed(seed)) {}

	std::unique_ptr<Transport> Listen(const Address& local, const Identity& identity) override;
	std::unique_ptr<Transport> Connect(const Address& remote, const Identity& identity) override;
	double Now() const override { return now; }

	/// Delivers what falls due, and ends the connections that have been silent for too long.
	void Advance(double seconds);

	/// Cuts a machine off, or connects it again. If its transport is destroyed while it is cut off, its peers are not
	/// told.
	void SetCut(const std::string& key, bool isCut);

	Conditions conditions;

private:
	class Endpoint;
	struct Link;

	double DrawDelay();
	void Deliver(Link& link);

	Random random;
	double now = 0;
	std::map<std::uint16_t, Endpoint*> listeners;
	std::vector<std::shared_ptr<Link>> links;
	std::set<std::string> cut;
};

} // namespace maniple
