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
	/// `std::system_error`.
	ByteChannel();

	/// Waits for one TCP client on 127.0.0.1. Port 0 is any free port; `onListening` gets the port before the wait.
	/// Throws `std::system_error`.
	ByteChannel(std::uint16_t port, const std::function<void(std::uint16_t)>& onListening);

	~ByteChannel();

	/// The bytes that arrive before the timeout, which may be none. Returns nothing once the other end has closed.
	std::optional<std::string> Read(std::chrono::milliseconds timeout) const;

	/// Waits until all the bytes are written, or the other end has closed.
	void Write(std::string_view bytes) const;

private:
	struct Native;

	std::unique_ptr<Native> native;
};

} // namespace maniple
