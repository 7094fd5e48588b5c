#pragma once

#include "core/ByteChannel.h"
#include "core/Log.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace maniple
{

/// The connection to one debugging client: messages, each after a `Content-Length` header.
class DebugChannel
{
public:
	/// With no port it takes over stdin and stdout, and whatever else is written to stdout goes to stderr. With one, it
	/// waits for a client on the loopback address; 0 is any free port, and the log is told which.
	/// `nudge` is called, on another thread, again and again while there is something that has not been taken.
	DebugChannel(std::optional<std::uint16_t> port, const Log& log, std::function<void()> nudgeScripts);
	DebugChannel(const DebugChannel&) = delete;
	DebugChannel& operator=(const DebugChannel&) = delete;
	~DebugChannel();

	/// To a client that has gone, it sends nothing.
	void Send(std::string_view body) const;

	/// Nothing if no message has come, or, with `wait`, if the channel has closed.
	std::optional<std::string> Take(bool wait);

	/// Takes no more from the client.
	void Close();

	/// Whether no more will come: the client has gone, has sent what is no message, or a signal asks to stop.
	bool IsClosed() const;

	/// Throws if the client has sent what is no message.
	void Check() const;

	/// Keeps the nudges coming though every message is taken.
	std::atomic<bool> wantsNudges = false;

private:
	void Read();

	const ByteChannel client;
	const std::function<void()> nudge;
	mutable std::mutex mutex;
	std::condition_variable arrived;
	std::deque<std::string> messages;
	bool ended = false;
	std::string fault;
	std::atomic<bool> quit = false;
	std::thread reader;
};

} // namespace maniple
