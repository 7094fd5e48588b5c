#include "core/ByteChannel.h"

#include "core/Platform.h"
#include "core/linux/Descriptors.h"
#include "core/linux/FileCalls.h"
#include "core/linux/NativeAddress.h"

#include <cerrno>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace maniple
{

struct ByteChannel::Native
{
	Native(int from, int to) :
		input(platform::CheckCall(fcntl(from, F_DUPFD_CLOEXEC, 0))),
		output(platform::CheckCall(fcntl(to, F_DUPFD_CLOEXEC, 0)))
	{
		platform::SurviveClosedPipes();
	}

	const platform::FileDescriptor input;
	const platform::FileDescriptor output;
};

ByteChannel::ByteChannel() : native(std::make_unique<Native>(STDIN_FILENO, STDOUT_FILENO))
{
	platform::CheckCall(dup2(STDERR_FILENO, STDOUT_FILENO));
}

ByteChannel::ByteChannel(std::uint16_t port, const std::function<void(std::uint16_t)>& onListening)
{
	const int yes = 1;
	platform::NativeAddress address(SocketAddress::FromIPv4(INADDR_LOOPBACK, port), AF_INET);
	const platform::FileDescriptor listener(platform::CheckCall(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)));
	setsockopt(listener.Get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
	platform::CheckCall(bind(listener.Get(), &address.both.any, address.size));
	platform::CheckCall(listen(listener.Get(), 1));
	platform::CheckCall(getsockname(listener.Get(), &address.both.any, &address.size));
	onListening(platform::FromNative(address.both.any).port);
	const platform::FileDescriptor client(accept4(listener.Get(), nullptr, nullptr, SOCK_CLOEXEC));
	setsockopt(client.Get(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
	native = std::make_unique<Native>(client.Get(), client.Get());
}

ByteChannel::~ByteChannel() = default;

std::optional<std::string> ByteChannel::Read(std::chrono::milliseconds timeout) const
{
	return platform::ReadWithin(native->input.Get(), timeout);
}

void ByteChannel::Write(std::string_view bytes) const
{
	while (!bytes.empty())
		if (const ssize_t size = write(native->output.Get(), bytes.data(), bytes.size()); size >= 0)
			bytes.remove_prefix(static_cast<std::size_t>(size));
		else if (errno == EAGAIN)
			platform::AwaitDescriptor(native->output.Get(), POLLOUT, std::chrono::seconds(1));
		else if (errno != EINTR)
			return;
}

} // namespace maniple
