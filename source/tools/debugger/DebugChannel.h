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
	/// `interruptScripts` is called repeatedly, on another thread, while a message waits or the channel is closed.
	DebugChannel(std::optional<std::uint16_t> port, const Log& log, std::function<void()> interruptScripts);
	DebugChannel(const DebugChannel&) = delete;
	DebugChannel& operator=(const DebugChannel&) = delete;
	~DebugChannel();

	/// Does nothing if the client has gone.
	void Send(std::string_view body) const;

	/// The next message, if one has come. With `wait`, it blocks until one comes or the channel closes.
	std::optional<std::string> Take(bool wait);

	/// Drops the waiting messages, and accepts no more.
	void Close();

	/// Whether no more will come: the client has gone, has sent a malformed message, or a signal asks to stop.
	bool IsClosed() const;

	/// Throws if the client has sent a malformed message.
	void Check() const;

	/// While this is set, scripts are interrupted even if no message waits.
	std::atomic<bool> keepsInterrupting = false;

private:
	void Read();

	const ByteChannel client;
	const std::function<void()> interrupt;
	mutable std::mutex mutex;
	std::condition_variable arrived;
	std::deque<std::string> messages;
	bool ended = false;
	std::string fault;
	std::atomic<bool> quit = false;
	std::thread reader;
};

} // namespace maniple
