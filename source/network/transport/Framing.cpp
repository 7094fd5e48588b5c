#include "network/transport/Framing.h"

#include "serialization/Bytes.h"

#include <algorithm>
#include <utility>

namespace maniple
{
namespace
{

constexpr unsigned LengthDigitBits = 7;
constexpr unsigned LengthContinues = 1 << LengthDigitBits;
constexpr std::size_t WriterBlockBytes = 8 << 10;

} // namespace

void MessageWriter::Push(std::string message)
{
	ByteWriter length;
	length.PutVarint(message.size());
	const std::string_view header = length.View();
	unsent += header.size() + message.size();
	unacknowledged += header.size() + message.size();

	constexpr std::size_t LongestCopied = 64 << 10;
	Append(header);
	if (message.size() <= LongestCopied)
		return Append(message);
	pieces.push_back(std::move(message));
	StartBlock();
}

void MessageWriter::StartBlock()
{
	pieces.emplace_back().reserve(WriterBlockBytes);
}

void MessageWriter::Append(std::string_view bytes)
{
	while (!bytes.empty())
	{
		if (pieces.empty() || pieces.back().size() == WriterBlockBytes)
			StartBlock();
		const std::string_view fitting = bytes.substr(0, WriterBlockBytes - pieces.back().size());
		pieces.back() += fitting;
		bytes.remove_prefix(fitting.size());
	}
}

std::string_view MessageWriter::PeekUnsent() const
{
	if (!HasUnsent())
		return {};
	return sendOffset < pieces[sendPiece].size() ? std::string_view(pieces[sendPiece]).substr(sendOffset)
												 : std::string_view(pieces[sendPiece + 1]);
}

void MessageWriter::MarkSent(std::size_t bytes)
{
	unsent -= bytes;
	for (sendOffset += bytes; sendPiece + 1 < pieces.size() && sendOffset >= pieces[sendPiece].size(); ++sendPiece)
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
