#include "tools/debugger/DebugChannel.h"

#include "core/Platform.h"
#include "core/Text.h"

#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <system_error>

namespace maniple
{
namespace
{

ByteChannel OpenClientChannel(std::optional<std::uint16_t> port, const Log& log)
{
	try
	{
		if (!port)
			return {};
		return {*port,
			[&](std::uint16_t taken) { log.Note(fmt::format("waiting for a debugger on 127.0.0.1:{}", taken)); }};
	}
	catch (const std::system_error& error)
	{
		if (!port)
			throw Error("cannot use stdin and stdout: {}", error.code().message());
		throw Error("cannot listen on 127.0.0.1:{}: {}; choose another --port, or 0 for any free one", *port,
			error.code().message());
	}
}

/// Takes the first message off the bytes, if all of it is there. Throws if they start with anything else.
std::optional<std::string> CutMessage(std::string& bytes)
{
	constexpr std::size_t MaxHeaderBytes = 1024;
	constexpr std::size_t MaxMessageBytes = std::size_t{16} << 20;
	std::optional<std::size_t> length;
	std::size_t at = 0;
	while (true)
	{
		const std::size_t end = bytes.find('\n', at);
		if (std::min(end, bytes.size()) > MaxHeaderBytes)
			throw Error("a header of more than {} bytes", MaxHeaderBytes);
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
		if (problem != std::errc() || last != digits.end() || *length > MaxMessageBytes)
			throw Error("the length {}, which is no number up to {}", Quote(digits), MaxMessageBytes);
	}
	if (bytes.size() - at < *length)
		return std::nullopt;
	std::string message = bytes.substr(at, *length);
	bytes.erase(0, at + *length);
	return message;
}

} // namespace

DebugChannel::DebugChannel(std::optional<std::uint16_t> port, const Log& log, std::function<void()> interruptScripts) :
	client(OpenClientChannel(port, log)), interrupt(std::move(interruptScripts))
{
	platform::CatchStopRequests();
	reader = std::thread([this] { Read(); });
}

DebugChannel::~DebugChannel()
{
	quit = true;
	reader.join();
}

void DebugChannel::Read()
{
	constexpr std::chrono::milliseconds PollInterval(20);
	std::string bytes;
	for (bool open = true; !quit;)
	{
		if (!open)
			std::this_thread::sleep_for(PollInterval);
		else if (const std::optional<std::string> more = client.Read(PollInterval))
			bytes += *more;
		else
			open = false;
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
		if (ended || !messages.empty() || keepsInterrupting)
		{
			arrived.notify_one();
			interrupt();
		}
	}
}

void DebugChannel::Send(std::string_view body) const
{
	client.Write(fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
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
