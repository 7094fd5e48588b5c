#pragma once

#include "network/DesyncSearch.h"
#include "network/Protocol.h"
#include "network/Transport.h"

namespace maniple
{

/// Lets so many things through in a second, and five seconds' worth at once.
class RateLimit
{
public:
	explicit RateLimit(double perSecond) : rate(perSecond), tokens(5 * rate) {}

	bool Allow()
	{
		tokens = std::min(tokens + std::exchange(watch, {}).Seconds() * rate, 5 * rate) - 1;
		return tokens >= 0;
	}

private:
	double rate;
	double tokens;
	Stopwatch watch;
};

/// The host's inquiry into a tick at which a guest's state and its own differ.
struct Inquiry
{
	std::shared_ptr<PastState> own;
	DesyncSearch search;
	Digest theirHash;
	std::string verdict; ///< Who is in the minority, if enough machines have a say.
	bool hostIsWrong = false;
	bool isUploading = false;
	std::string received;
};

/// A connected machine, as the host knows it.
struct Guest
{
	/// In the order that it goes through them.
	enum class Stage
	{
		Greeting,
		Asking,
		Comparing,
		Queuing,
		Lobby,
		Loading,
		Playing,
		Suspect
	};

	PeerId id = 0;
	Stage stage = Stage::Greeting;
	std::string name;
	PlayerId seat = 0; ///< 0 for an observer.
	std::string challenge;
	std::vector<std::string> keys;
	bool observes = false;
	bool insists = false; ///< It was given its key by hand, so it takes the seat even from a live connection.
	Stopwatch sinceProgress;
	RateLimit orders{limits::CommandsASecond};
	RateLimit remarks{limits::RemarksASecond};
	std::size_t ordersWaiting = 0;

	std::uint32_t epoch = 0;
	std::uint32_t checked = 0; ///< The last tick whose hash was right.
	std::uint32_t toldChecked = 0;
	std::deque<Digest> hashes; ///< Of the ticks after that.
	bool isAwaited = false; ///< Whether a tick needs its hash to be agreed.
	std::optional<Inquiry> inquiry;
	std::vector<std::uint32_t> desyncs; ///< Their ticks.

	bool IsAdmitted() const { return stage >= Stage::Lobby; }
	bool IsInMatch() const { return stage >= Stage::Loading; }
	std::string Describe() const { return seat > 0 ? DescribeSeat(seat) : "observer " + name; }
};

} // namespace maniple
