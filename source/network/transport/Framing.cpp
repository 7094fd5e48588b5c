#include "network/transport/Framing.h"

#include <algorithm>
#include <utility>

namespace maniple
{
namespace
{

constexpr unsigned LengthDigitBits = 7;
constexpr unsigned LengthContinues = 1 << LengthDigitBits;

} // namespace

void MessageWriter::Push(std::string message)
{
	std::string header;
	std::size_t rest = message.size();
	for (; rest >= LengthContinues; rest >>= LengthDigitBits)
		header.push_back(static_cast<char>(rest % LengthContinues + LengthContinues));
	header.push_back(static_cast<char>(rest));
	unacknowledged += header.size() + message.size();

	// A short message is cheaper to copy than to track as a piece of its own.
	constexpr std::size_t LongestCopied = 1024;
	if (message.size() <= LongestCopied)
		pieces.push_back(header + message);
	else
	{
		pieces.push_back(std::move(header));
		pieces.push_back(std::move(message));
	}
}

std::vector<std::string_view> MessageWriter::PeekUnsent(std::size_t maxPieces) const
{
	std::vector<std::string_view> unsent;
	for (std::size_t piece = sendPiece; piece < pieces.size() && unsent.size() < maxPieces; ++piece)
		unsent.push_back(std::string_view(pieces[piece]).substr(piece == sendPiece ? sendOffset : 0));
	return unsent;
}

void MessageWriter::MarkSent(std::size_t bytes)
{
	for (sendOffset += bytes; HasUnsent() && sendOffset >= pieces[sendPiece].size(); ++sendPiece)
		sendOffset -= pieces[sendPiece].size();
}

void MessageWriter::MarkAcknowledged(std::size_t bytes)
{
	unacknowledged -= bytes;
	for (acknowledgedOffset += bytes; sendPiece > 0 && acknowledgedOffset >= pieces.front().size(); --sendPiece)
	{
		acknowledgedOffset -= pieces.front().size();
		pieces.pop_front();
	}
}

void MessageReader::Feed(std::string bytes)
{
	if (position < input.size())
		bytes.insert(0, input, position);
	input.swap(bytes);
	position = 0;
}

bool MessageReader::ReadLength(std::size_t limit)
{
	constexpr unsigned MaxLengthBits = 63;
	while (!hasLength && !isOversized && position < input.size())
	{
		const auto digit = static_cast<std::uint8_t>(input[position++]);
		length |= std::uint64_t{digit % LengthContinues} << lengthBits;
		lengthBits += LengthDigitBits;
		hasLength = digit < LengthContinues;
		isOversized = length > limit || (!hasLength && lengthBits == MaxLengthBits);
	}
	return hasLength && !isOversized;
}

std::optional<std::string> MessageReader::Next(std::size_t limit)
{
	if (!ReadLength(limit))
		return std::nullopt;
	const std::size_t taken = std::min(static_cast<std::size_t>(length) - message.size(), input.size() - position);
	message.append(input, position, taken);
	position += taken;
	if (message.size() < length)
		return std::nullopt;
	length = lengthBits = 0;
	hasLength = false;
	return std::exchange(message, {});
}

} // namespace maniple
