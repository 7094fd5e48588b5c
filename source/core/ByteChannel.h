#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace maniple
{

/// Bytes to and from another program on this machine. One thread may read while another writes.
class ByteChannel
{
public:
	/// Takes over stdin and stdout. Whatever else is written to stdout goes to stderr from now on. Throws
	/// `std::system_error`, as does the next.
	ByteChannel();

	/// Waits for one TCP client on 127.0.0.1. Port 0 is any free one; `onListening` is told which, before the wait.
	ByteChannel(std::uint16_t port, const std::function<void(std::uint16_t)>& onListening);

	~ByteChannel();

	/// What comes within that time, which may be no bytes. Nothing once the other end has closed.
	std::optional<std::string> Read(std::chrono::milliseconds longest) const;

	/// Waits until all of it is taken, or the other end has gone.
	void Write(std::string_view bytes) const;

private:
	struct Native;

	std::unique_ptr<Native> native;
};

} // namespace maniple
