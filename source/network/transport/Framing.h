#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

/// Messages on a stream of bytes. Each follows its length, which is written in LEB128.
namespace maniple
{

/// The sending end of a stream. Bytes stay where they are until they are acknowledged, because QUIC resends from them.
/// Short messages are packed into blocks: ngtcp2 0.12 leaks a resent frame that lies in more than three pieces.
class MessageWriter
{
public:
	void Push(std::string message);

	/// The next bytes to send, as far as they are contiguous.
	std::string_view PeekUnsent() const;

	void MarkSent(std::size_t bytes);

	/// Frees the next `bytes` of the stream, which were sent.
	void MarkAcknowledged(std::size_t bytes);

	bool HasUnsent() const { return unsent > 0; }
	std::size_t CountUnacknowledged() const { return unacknowledged; }

private:
	void StartBlock();
	void Append(std::string_view bytes);

	std::deque<std::string> pieces; ///< Blocks and long messages. It ends in a block, which never reallocates.
	std::size_t acknowledgedOffset = 0; ///< In the first piece.
	std::size_t sendPiece = 0;
	std::size_t sendOffset = 0; ///< In `sendPiece`.
	std::size_t unsent = 0;
	std::size_t unacknowledged = 0;
};

/// The receiving end of a stream. It holds only bytes that have come, whatever length a message claims.
class MessageReader
{
public:
	/// Takes the next bytes of the stream.
	void Feed(std::string bytes);

	/// The next whole message. Nothing if more bytes are needed, or if it is longer than `limit`.
	std::optional<std::string> Next(std::size_t limit);

	/// Whether `Next` has met a length past its limit. No message follows that.
	bool IsOversized() const { return isOversized; }

private:
	bool ReadLength(std::size_t limit);

	std::string input;
	std::size_t position = 0; ///< In `input`.
	std::uint64_t length = 0;
	unsigned lengthBits = 0; ///< Read so far.
	bool hasLength = false;
	bool isOversized = false;
	std::string message;
};

} // namespace maniple
