#include "tools/debugger/DebugChannel.h"

#include "core/Platform.h"
#include "core/Text.h"

#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <csignal>
#include <cstring>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace maniple
{
namespace
{

constexpr int RoundMs = 20;

bool AwaitInput(int descriptor)
{
	pollfd wanted{descriptor, POLLIN, 0};
	return poll(&wanted, 1, RoundMs) > 0;
}

/// Takes the first message off the bytes, if all of it is there. Throws if they start with anything else.
std::optional<std::string> CutMessage(std::string& bytes)
{
	constexpr std::size_t LongestHeader = 1024;
	constexpr std::size_t LongestMessage = std::size_t{16} << 20;
	std::optional<std::size_t> length;
	std::size_t at = 0;
	while (true)
	{
		const std::size_t end = bytes.find('\n', at);
		if (std::min(end, bytes.size()) > LongestHeader)
			throw Error("a header of more than {} bytes", LongestHeader);
		if (end == std::string::npos)
			return std::nullopt;
		const std::string_view line = Trim(std::string_view(bytes).substr(at, end - at));
		at = end + 1;
		if (line.empty() && length)
			break;
		// No other header is allowed, which also keeps out a web page's request to the port.
		if (line.empty() || boost::istarts_with(line, "Content-Type:"))
			continue;
		if (!boost::istarts_with(line, "Content-Length:"))
			throw Error("{} in place of a Content-Length header", Quote(line.substr(0, 60)));
		const std::string_view digits = Trim(line.substr(line.find(':') + 1));
		const auto [last, problem] = std::from_chars(digits.begin(), digits.end(), length.emplace());
		if (problem != std::errc() || last != digits.end() || *length > LongestMessage)
			throw Error("the length {}, which is no number up to {}", Quote(digits), LongestMessage);
	}
	if (bytes.size() - at < *length)
		return std::nullopt;
	std::string message = bytes.substr(at, *length);
	bytes.erase(0, at + *length);
	return message;
}

} // namespace

DebugChannel::DebugChannel(std::optional<std::uint16_t> port, const Log& log, std::function<void()> nudgeScripts) :
	nudge(std::move(nudgeScripts))
{
	platform::SurviveClosedPipes();
	if (port)
		Accept(*port, log);
	else
	{
		input = dup(STDIN_FILENO);
		output = dup(STDOUT_FILENO);
		if (input < 0 || output < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
			throw Error("cannot use stdin and stdout: {}", std::strerror(errno));
	}
	platform::CatchStopRequests();
	reader = std::thread([this] { Read(); });
}

DebugChannel::~DebugChannel()
{
	quit = true;
	reader.join();
	close(input);
	if (output != input)
		close(output);
}

void DebugChannel::Accept(std::uint16_t port, const Log& log)
{
	const int yes = 1;
	sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
	auto* generic = reinterpret_cast<sockaddr*>(&address);
	socklen_t size = sizeof address;
	const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
	setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
	if (bind(listener, generic, size) == 0 && listen(listener, 1) == 0 && getsockname(listener, generic, &size) == 0)
	{
		log.Note(fmt::format("waiting for a debugger on 127.0.0.1:{}", ntohs(address.sin_port)));
		input = output = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
	}
	const int problem = errno;
	close(listener);
	if (input < 0)
		throw Error("cannot listen on 127.0.0.1:{}: {}; choose another --port, or 0 for any free one", port,
			std::strerror(problem));
	setsockopt(output, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
}

void DebugChannel::Read()
{
	std::string bytes;
	std::array<char, 16384> buffer{};
	for (bool open = true; !quit;)
	{
		ssize_t size = -1;
		// A negative descriptor is ignored, so this then only lets a round pass.
		if (AwaitInput(open ? input : -1))
		{
			size = read(input, buffer.data(), buffer.size());
			open = size > 0 || (size < 0 && (errno == EINTR || errno == EAGAIN));
		}
		bytes.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
		const std::scoped_lock lock(mutex);
		try
		{
			while (std::optional<std::string> message = ended ? std::nullopt : CutMessage(bytes))
				messages.push_back(std::move(*message));
		}
		catch (const Error& error)
		{
			fault = error.GetDiagnostic().message;
			open = false;
		}
		ended = ended || !open || platform::StopRequested();
		if (ended || !messages.empty() || wantsNudges)
		{
			arrived.notify_one();
			nudge();
		}
	}
}

void DebugChannel::Send(std::string_view body) const
{
	const std::string whole = fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
	for (std::string_view rest = whole; !rest.empty();)
		if (const ssize_t size = write(output, rest.data(), rest.size()); size >= 0)
			rest.remove_prefix(static_cast<std::size_t>(size));
		else if (pollfd wanted{output, POLLOUT, 0}; errno == EAGAIN)
			poll(&wanted, 1, RoundMs);
		else if (errno != EINTR)
			return;
}

std::optional<std::string> DebugChannel::Take(bool wait)
{
	std::unique_lock lock(mutex);
	arrived.wait(lock, [&] { return !wait || ended || !messages.empty(); });
	if (messages.empty())
		return std::nullopt;
	std::string message = std::move(messages.front());
	messages.pop_front();
	return message;
}

void DebugChannel::Close()
{
	const std::scoped_lock lock(mutex);
	ended = true;
	messages.clear();
}

bool DebugChannel::IsClosed() const
{
	const std::scoped_lock lock(mutex);
	return ended && messages.empty();
}

void DebugChannel::Check() const
{
	const std::scoped_lock lock(mutex);
	if (!fault.empty())
		throw Error(
			"the client sent {}; `maniple debug` speaks the Debug Adapter Protocol, so start it from an editor", fault);
}

} // namespace maniple
